import json
import os
import re
import shutil
import subprocess
import sys
import time
from functools import partial

import numpy as np
import pytest
import torch
from PIL import Image

from sar_aircraft.cli import main
from sar_aircraft.engine import hooks, training
from sar_aircraft.engine.checkpoint import read_checkpoint
from sar_aircraft.engine.config import Settings, apply_settings, load_config
from sar_aircraft.engine.training import train
from sar_aircraft.errors import UserError

on_cpu = pytest.mark.skipif(torch.cuda.is_available(), reason="runs repeat exactly only on a CPU")


def short(chips, **changes):
    return Settings(**{"data": str(chips), "epochs": 3, "size": 64, "batch_size": 8, **changes})


def same_weights(first, second, name="last.pth"):
    first, second = (read_checkpoint(folder / name)["state_dict"] for folder in (first, second))
    return all(torch.equal(first[key], second[key]) for key in first)


@pytest.fixture(scope="module")
def unbroken(chips, tmp_path_factory):
    work_dir = tmp_path_factory.mktemp("unbroken")
    train("demo", short(chips), work_dir)
    return work_dir


@on_cpu
def test_the_seed_decides_the_result_and_the_workers_do_not(chips, unbroken, tmp_path):
    train("demo", short(chips, cfg_options={"train_dataloader.num_workers": 2}), tmp_path / "again")
    train("demo", short(chips, seed=1), tmp_path / "other")
    assert same_weights(unbroken, tmp_path / "again") and not same_weights(unbroken, tmp_path / "other")


@on_cpu
@pytest.mark.parametrize("writes_before_death", [0, 1, 2, 3])
def test_a_run_that_dies_at_any_checkpoint_resumes_to_the_same_result(
    chips, unbroken, tmp_path, monkeypatch, writes_before_death
):
    lives, write = iter(range(writes_before_death)), hooks.write_checkpoint

    def dying(path, contents):
        if next(lives, None) is None:
            raise KeyboardInterrupt
        write(path, contents)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(hooks, "write_checkpoint", dying)
        train("demo", short(chips), tmp_path)
    train("demo", short(chips), tmp_path, resume=True)
    assert same_weights(unbroken, tmp_path) and same_weights(unbroken, tmp_path, "best.pth")


@on_cpu
def test_a_killed_process_resumes_with_its_own_settings(chips, unbroken, tmp_path):
    flags = [
        "--data",
        str(chips),
        "--epochs",
        "3",
        "--size",
        "64",
        "--batch-size",
        "8",
        "--work-dir",
        str(tmp_path),
    ]
    with subprocess.Popen([sys.executable, "-m", "sar_aircraft", "train", "demo", *flags]) as process:
        while not (tmp_path / "last.pth").exists() and process.poll() is None:
            time.sleep(0.005)
        process.kill()
    assert not (tmp_path / "report.html").exists()
    assert main(["train", "demo", "--work-dir", str(tmp_path), "--resume"]) == 0
    assert same_weights(unbroken, tmp_path) and (tmp_path / "report.html").exists()


def test_a_run_is_neither_overwritten_nor_resumed_as_another(chips, unbroken):
    before = (unbroken / "best.pth").read_bytes()
    with pytest.raises(UserError, match="--overwrite"):
        train("demo", short(chips), unbroken)
    with pytest.raises(UserError, match="other epochs"):
        train("demo", short(chips, epochs=4), unbroken, resume=True)
    with pytest.raises(UserError, match="other config"):
        train("yolov5s", short(chips), unbroken, resume=True)
    assert (unbroken / "best.pth").read_bytes() == before


def test_the_checkpoint_is_the_best_epoch_and_describes_its_data(trained, chips):
    best, last = (read_checkpoint(trained / name) for name in ("best.pth", "last.pth"))
    chosen, card = best["training"]["history"][-1], best["card"]
    assert chosen["ap50_95"] == max(entry.get("ap50_95", 0) for entry in last["training"]["history"])
    assert (card["classes"], card["spacing"], card["threshold"]) == (
        ["airliner", "turboprop"],
        1.5,
        chosen["threshold"],
    )
    pixels = np.concatenate([np.array(Image.open(path)).ravel() for path in chips.glob("JPEGImages/train_*")])
    assert card["brightness"] == pytest.approx(np.bincount(pixels, minlength=256) / pixels.size)


def test_spacing_is_not_claimed_for_other_data(unbroken):
    assert read_checkpoint(unbroken / "best.pth")["card"]["spacing"] is None


def test_the_schedule_follows_the_run(chips, tmp_path):
    train(
        "demo",
        short(
            chips, epochs=10, cfg_options={"default_hooks.logger.interval": 1, "train_cfg.val_interval": 10}
        ),
        tmp_path,
    )
    lines = map(json.loads, next(tmp_path.glob("*/vis_data/scalars.json")).read_text().splitlines())
    rates = np.array([line["base_lr"] for line in lines if "base_lr" in line]) / 3e-3
    # Of 20 steps, 2 warm up; the cosine is half way down 9 steps later.
    assert len(rates) == 20 and rates[[0, 1, 2, 11]] == pytest.approx([0.5, 1, 1, 0.525]) and rates[-1] < 0.06


def test_epochs_rescale_stock_schedulers():
    stock = [dict(type="MultiStepLR", begin=0, end=500, milestones=[300, 450])]
    cfg = apply_settings(load_config("retinanet", {"param_scheduler": stock}), Settings(epochs=50))
    assert cfg.param_scheduler == [dict(type="MultiStepLR", begin=0, end=50, milestones=[30, 45])]


def test_divergence_stops_the_run(chips, tmp_path):
    with pytest.raises(UserError, match="diverged"):
        train("demo", short(chips, cfg_options={"optim_wrapper.optimizer.lr": 1e30}), tmp_path)


def test_a_stock_data_set_trains(chips, tmp_path):
    assert main(["convert", str(chips), "--out", str(tmp_path / "coco")]) == 0
    load = [
        dict(type="LoadImageFromFile"),
        dict(type="Resize", scale=(128, 128)),
        dict(type="LoadAnnotations"),
    ]
    options = {
        f"{split}_dataloader.dataset": dict(
            _delete_=True,
            type="CocoDataset",
            ann_file=str(tmp_path / f"coco/{split}.json"),
            data_prefix=dict(img=str(chips / "JPEGImages")),
            metainfo=dict(classes=("airliner", "turboprop")),
            pipeline=[*load, dict(type="PackDetInputs")],
        )
        for split in ("train", "val")
    }
    run = train("demo", Settings(epochs=1, cfg_options=options), tmp_path / "run")
    assert read_checkpoint(run.best)["card"]["classes"] == ["airliner", "turboprop"]


SPY = """
import os, torch
from mmdet.registry import HOOKS
from mmengine.hooks import Hook

@HOOKS.register_module()
class Spy(Hook):
    def after_val_epoch(self, runner, metrics):
        model = runner.model.module
        weights = {k: v for k, v in model.state_dict().items() if "running" not in k}
        torch.save([weights, metrics], os.path.join(runner.work_dir, f"rank{runner.rank}.pt"))
"""


@on_cpu
def test_two_processes_agree(chips, tmp_path):
    (tmp_path / "spy.py").write_text(SPY)
    (tmp_path / "spied.py").write_text(
        '_base_ = ["sar_aircraft::demo.py"]\ncustom_imports = dict(imports=["spy"])\n'
        'custom_hooks = [*_base_.custom_hooks, dict(type="Spy", priority="HIGH")]\n'
    )
    launch = [
        sys.executable,
        "-m",
        "torch.distributed.run",
        "--nproc-per-node=2",
        "--standalone",
        "--local-addr=127.0.0.1",
    ]
    flags = [
        "--data",
        str(chips),
        "--epochs",
        "2",
        "--size",
        "64",
        "--batch-size",
        "4",
        "--work-dir",
        str(tmp_path / "run"),
    ]
    command = [*launch, "-m", "sar_aircraft", "train", str(tmp_path / "spied.py"), *flags]
    subprocess.run(command, check=True, timeout=600, env={**os.environ, "OMP_NUM_THREADS": "1"})
    (first, first_metrics), (second, second_metrics) = (
        torch.load(tmp_path / f"run/rank{rank}.pt") for rank in (0, 1)
    )
    assert any("positions" in key for key in first) and first_metrics == second_metrics
    assert [key for key in first if not torch.equal(first[key], second[key])] == []
    assert (tmp_path / "run/report.html").exists()


def test_load_from_starts_from_a_checkpoints_weights(trained, chips, tmp_path):
    options = {"load_from": str(trained / "best.pth"), "optim_wrapper.optimizer.lr": 0.0}
    run = train("demo", short(chips, epochs=1, cfg_options=options), tmp_path)
    source, started = (read_checkpoint(path)["state_dict"] for path in (trained / "best.pth", run.best))
    assert torch.equal(source["backbone.stem.0.weight"], started["backbone.stem.0.weight"])
    # The anchors are those fitted to the new run, which is at half the size.
    assert started["bbox_head.anchors"] == pytest.approx(source["bbox_head.anchors"] / 2, abs=0.1)


def test_init_keeps_all_but_the_class_outputs_on_a_set_with_other_classes(trained, chips, tmp_path):
    shutil.copytree(chips, tmp_path / "set")
    for file in (tmp_path / "set").rglob("*.xml"):
        file.write_text(re.sub("<name>.*?</name>", "<name>plane</name>", file.read_text()))
    frozen = {"optim_wrapper.optimizer.lr": 0.0}
    settings = short(tmp_path / "set", epochs=1, init=str(trained / "best.pth"), cfg_options=frozen)
    source, tuned = map(
        read_checkpoint, (trained / "best.pth", train("demo", settings, tmp_path / "run").best)
    )
    assert tuned["card"]["classes"] == ["plane"] and tuned["training"]["pretrained"] == "best.pth"
    weights = [name for name in source["state_dict"] if name.endswith("weight")]
    new = [name for name in weights if not torch.equal(source["state_dict"][name], tuned["state_dict"][name])]
    assert new == [f"bbox_head.predictors.{level}.weight" for level in range(3)]


def test_init_refuses_another_architecture(trained, chips, tmp_path):
    with pytest.raises(UserError, match="fits only 0%"):
        train("yolov4_tiny", short(chips, init=str(trained / "best.pth")), tmp_path)


@on_cpu
def test_a_compiled_run_stores_the_same_model(chips, unbroken, tmp_path, monkeypatch):
    graphs = []

    def backend(graph, inputs):
        graphs.append(graph)
        return graph.forward

    monkeypatch.setattr(training, "CompileHook", partial(hooks.CompileHook, first_step=5, backend=backend))
    train("demo", short(chips, cfg_options={"compile_body": True}), tmp_path)
    assert graphs and same_weights(unbroken, tmp_path)
