import os
from pathlib import Path

import pytest
from hypothesis import settings

if "PYTEST_XDIST_WORKER" in os.environ:  # the workers already fill the cores
    os.environ["OMP_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    """Converted models stay out of the user's own cache, and out of other tests."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("SAR_AIRCRAFT_CACHE", str(folder))
    return folder


@pytest.fixture(scope="session")
def real_data():
    """The folder of real data sets and scenes that SAR_AIRCRAFT_TEST_DATA names."""
    folder = os.environ.get("SAR_AIRCRAFT_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("SAR_AIRCRAFT_TEST_DATA does not name a folder of real data")
    return Path(folder)


@pytest.fixture(scope="session")
def chips(tmp_path_factory):
    """A very small simulated VOC set with two classes."""
    from sar_aircraft.simulate import write_dataset

    folder = tmp_path_factory.mktemp("chips") / "chips"
    write_dataset(folder, {"train": 16, "val": 6, "test": 6}, size=128)
    return folder


@pytest.fixture(scope="session")
def trained(chips, tmp_path_factory):
    """The work dir of the demo's model, trained on `chips` until it finds something."""
    from sar_aircraft.cli import main

    work_dir = tmp_path_factory.mktemp("trained")
    options = [
        "--epochs",
        "30",
        "--batch-size",
        "4",
        "--spacing",
        "1.5",
        "--cfg-options",
        "train_cfg.val_interval=10",
    ]
    assert main(["train", "demo", "--data", str(chips), "--work-dir", str(work_dir), *options]) == 0
    return work_dir
