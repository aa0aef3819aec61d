import json

import numpy as np
import pytest
import torch

from sar_aircraft.cli import main
from sar_aircraft.deploy import load_predictor
from sar_aircraft.engine.checkpoint import read_checkpoint
from sar_aircraft.engine.config import Settings
from sar_aircraft.engine.training import train

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


@pytest.mark.parametrize("config", ["sfefnet_sar_aircraft", "femsfnet_sadd", "yolov8s"])
def test_training_on_a_gpu_uses_fp16(config, chips, tmp_path):
    schedule = ["--epochs", "10", "--size", "128", "--batch-size", "4"]
    assert main(["train", config, "--data", str(chips), "--work-dir", str(tmp_path), *schedule]) == 0
    training = read_checkpoint(tmp_path / "last.pth")["training"]
    assert (
        training["precision"] == "float16"
        and training["history"][-1]["loss"] < training["history"][0]["loss"]
    )


def test_fp16_scores_as_fp32_does(trained, tmp_path):
    scores = []
    for flag in ("--amp", "--no-amp"):
        assert main(["test", str(trained / "best.pth"), flag, "--work-dir", str(tmp_path)]) == 0
        scores.append(json.loads((tmp_path / "metrics.json").read_text())["ap50"])
    assert scores[0] == pytest.approx(scores[1], abs=0.02)


def test_a_replayed_graph_follows_its_input(trained):
    predictor, reference = (load_predictor(trained / "best.pth") for _ in range(2))
    reference.forward = reference._forward
    for seed in range(4):
        tiles = np.random.default_rng(seed).integers(0, 64 * (seed + 1), (2, 128, 128, 3), np.uint8)
        np.testing.assert_allclose(predictor.dense(tiles)[0], reference.dense(tiles)[0], atol=0.2)
    assert len(predictor.forward._recordings) == 1


def test_a_compiled_run_learns(chips, tmp_path):
    settings = Settings(str(chips), epochs=10, batch_size=4, cfg_options={"compile_body": {"first_step": 38}})
    history = train("demo", settings, tmp_path).training["history"]
    assert history[-1]["loss"] < history[0]["loss"] and torch._dynamo.utils.counters["stats"]["unique_graphs"]


@pytest.mark.parametrize("flags", [[], ["--int8"]])
def test_a_tensorrt_engine_scores_as_its_checkpoint_does(trained, tmp_path, flags):
    pytest.importorskip("tensorrt")
    best, engine, scores = str(trained / "best.pth"), str(tmp_path / "model.engine"), []
    assert main(["export", best, "--format", "tensorrt", "--out", engine, *flags]) == 0
    for model in (engine, best):
        assert main(["test", model, "--split", "val", "--no-amp", "--work-dir", str(tmp_path)]) == 0
        scores.append(json.loads((tmp_path / "metrics.json").read_text())["ap50"])
    assert scores[0] >= scores[1] - 0.02
