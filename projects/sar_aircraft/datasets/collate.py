"""Batches that cross cheaply from a loader's workers to the process that feeds the card."""

import io
import pickle
from collections.abc import Sequence
from typing import Any

import torch
from mmengine.dataset import pseudo_collate
from mmengine.registry import FUNCTIONS


@FUNCTIONS.register_module()
def stacking_collate(samples: Sequence[dict]) -> dict:
    """MMDetection's batch, with images of one size as a single tensor."""
    batch = pseudo_collate(samples)
    if len({image.shape for image in batch["inputs"]}) == 1:
        batch["inputs"] = torch.utils.data.default_collate(batch["inputs"])
    if torch.utils.data.get_worker_info():
        batch["data_samples"] = _SentByValue(batch["data_samples"])
    return batch


class _SentByValue(list):
    """Arrives as a plain list. torch would share each small tensor through a file descriptor of its own."""

    def __reduce__(self) -> tuple:
        stream = io.BytesIO()
        _ArrayPickler(stream).dump(list(self))
        return pickle.loads, (stream.getvalue(),)


class _ArrayPickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        return (torch.from_numpy, (value.numpy(),)) if isinstance(value, torch.Tensor) else NotImplemented
