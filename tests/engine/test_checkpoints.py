import os
from pathlib import Path
from urllib.error import URLError

import pytest
import safetensors.torch
import torch

from sar_aircraft.deploy import load_predictor
from sar_aircraft.engine import pretrained
from sar_aircraft.engine.checkpoint import read_checkpoint
from sar_aircraft.engine.config import load_config
from sar_aircraft.errors import UserError


class MakesAFolder:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


def test_pickled_code_is_refused_and_not_run(tmp_path):
    torch.save({"format": "sar-aircraft", "card": MakesAFolder(tmp_path / "ran")}, tmp_path / "bad.pth")
    with pytest.raises(UserError, match="other than plain data"):
        load_predictor(tmp_path / "bad.pth")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "change",
    [
        lambda model, ran: model.update(neck=dict(type="os.mkdir", path=ran)),
        lambda model, ran: model["test_cfg"].update(nms=dict(type=f"__import__('os').mkdir({ran!r})")),
        lambda model, ran: model.update(
            neck=dict(type="CameraMotionCompensation", warp_mode=f"__import__('os').mkdir({ran!r})")
        ),
    ],
    ids=["dotted name", "evaluated NMS type", "stock part that evaluates"],
)
def test_a_checkpoints_config_runs_no_code(trained, tmp_path, change):
    checkpoint = read_checkpoint(trained / "best.pth")
    change(checkpoint["model"], str(tmp_path / "ran"))
    torch.save(checkpoint, tmp_path / "bad.pth")
    with pytest.raises(UserError, match="may not load"):
        load_predictor(tmp_path / "bad.pth")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda path, good: None, "no such file"),
        (lambda path, good: path.write_text("weights"), "damaged"),
        (lambda path, good: path.write_bytes(good.read_bytes()[:100_000]), "damaged"),
        (lambda path, good: torch.save({"state_dict": {}}, path), "not a sar-aircraft checkpoint"),
        (lambda path, good: torch.save({**read_checkpoint(good), "version": 2}, path), "Upgrade"),
    ],
)
def test_a_wrong_file_is_named(trained, tmp_path, write, message):
    write(tmp_path / "wrong.pth", trained / "best.pth")
    with pytest.raises(UserError, match=f"wrong.pth.*{message}"):
        load_predictor(tmp_path / "wrong.pth")


def test_the_wrong_config_is_refused(trained):
    with pytest.raises(UserError, match=r"does not fit.*\(demo\)"):
        load_predictor(trained / "best.pth", "yolov5s")


def unreachable(*args, **kwargs):
    raise URLError("no network")


@pytest.fixture
def resnet():
    return load_config("faster_rcnn").model.backbone


def test_imagenet_weights_are_used_where_they_can_be_had(resnet, tmp_path):
    torch.save({"conv1.weight": torch.ones(1)}, tmp_path / "weights.pth")
    resnet.init_cfg.checkpoint = str(tmp_path / "weights.pth")
    source, weights = pretrained.starting_weights(resnet)
    assert Path(source).name == "weights.pth" and list(weights) == ["backbone.conv1.weight"]
    assert resnet.frozen_stages == 1 and resnet.norm_eval


def test_a_substitute_is_marked(resnet, tmp_path, monkeypatch):
    safetensors.torch.save_file({"conv1.weight": torch.ones(1)}, tmp_path / "model.safetensors")
    monkeypatch.setattr(pretrained.CheckpointLoader, "load_checkpoint", unreachable)
    monkeypatch.setattr(
        pretrained.huggingface_hub, "hf_hub_download", lambda *names: tmp_path / "model.safetensors"
    )
    source, weights = pretrained.starting_weights(resnet)
    assert source == "timm/resnet50.tv_in1k (substitute)" and list(weights) == ["backbone.conv1.weight"]


def test_without_any_weights_nothing_stays_frozen(resnet, monkeypatch):
    monkeypatch.setattr(pretrained.CheckpointLoader, "load_checkpoint", unreachable)
    monkeypatch.setattr(pretrained.huggingface_hub, "hf_hub_download", unreachable)
    assert pretrained.starting_weights(resnet) == ("none", {})
    assert resnet.frozen_stages == -1 and not resnet.norm_eval
