import subprocess
import sys

import numpy as np
import pytest
import torch

from sar_aircraft import Detector, simulate
from sar_aircraft.boxes import iou
from sar_aircraft.deploy import converting

pytestmark = pytest.mark.skipif(torch.cuda.is_available(), reason="on a GPU a checkpoint stays in PyTorch")


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    path = tmp_path_factory.mktemp("scene") / "airport.tif"
    simulate.write_scene(path, 640)
    return path


@pytest.fixture
def cheap_conversion(monkeypatch):
    monkeypatch.setattr(converting, "CONVERSION_SECONDS", 1e-9)


def test_a_small_job_stays_in_pytorch(trained, scene, cache):
    assert Detector(trained / "best.pth").detect(scene).detections
    assert not list(cache.iterdir())


def test_a_job_that_repays_it_converts_in_float_and_later_runs_skip_torch(
    trained, scene, cache, cheap_conversion
):
    best = trained / "best.pth"
    original = Detector(best, convert=False).detect(scene, threshold=0.1)
    assert not list(cache.iterdir())
    moved = Detector(best).detect(scene, threshold=0.1)
    (xml,) = cache.glob("*.xml")
    assert "FakeQuantize" not in xml.read_text() and moved.fingerprint == original.fingerprint
    assert np.median(iou(original.boxes[:, None], moved.boxes).max(axis=1)) > 0.95

    script = f"""
import sys
from sar_aircraft import Detector
print(Detector({str(best)!r}).detect({str(scene)!r}, threshold=0.1).detections, "torch" in sys.modules)
"""
    later = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert later.stdout == f"{moved.detections} False\n"

    xml.write_text("damaged")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(converting, "CONVERSION_SECONDS", 1e9)
        assert Detector(best).detect(scene, threshold=0.1).detections == original.detections


def test_a_cache_that_cannot_be_written_costs_only_time(
    trained, scene, tmp_path, monkeypatch, cheap_conversion, capsys
):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SAR_AIRCRAFT_CACHE", str(tmp_path / "file"))
    assert Detector(trained / "best.pth").detect(scene).detections
    assert "Staying in PyTorch" in capsys.readouterr().err
