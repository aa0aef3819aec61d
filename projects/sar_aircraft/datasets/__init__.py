"""Importing this package registers the data sets and transforms with MMDetection."""

from sar_aircraft import compat

compat.prepare()

from sar_aircraft.datasets import collate, mixing, sar_dataset, transforms  # noqa: E402

__all__ = ["collate", "mixing", "sar_dataset", "transforms"]
