"""One training run, from a config to `best.pth`."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import torch
from mmdet.registry import DATASETS
from mmengine.config import Config
from mmengine.dist import barrier, get_world_size, is_distributed
from mmengine.hooks import Hook
from mmengine.registry import init_default_scope

from sar_aircraft.datasets.sar_dataset import SARDataset, read_once
from sar_aircraft.engine.budget import TimeBudgetHook
from sar_aircraft.engine.checkpoint import read_checkpoint, read_history, without_initialisers
from sar_aircraft.engine.config import Settings, apply_settings, load_config
from sar_aircraft.engine.hardware import default_device, hardware_name, reuse_freed_memory
from sar_aircraft.engine.hooks import CompileHook, EpochSeedHook, NormWarmupHook, ProgressHook, RunRecordHook
from sar_aircraft.engine.optimisation import unwrapped
from sar_aircraft.engine.pretrained import require_same_backbone, starting_weights
from sar_aircraft.engine.runner import TrainingRunner, compute_dtype, tune_for_this_machine
from sar_aircraft.engine.survey import adapt_model, make_card, records_of
from sar_aircraft.errors import UserError
from sar_aircraft.formats import ImageRecord, summary, write_record

RESULTS = ("best.pth", "last.pth", "report.html", "metrics.json", "predictions.json")
#: Of a time budget, for loading the libraries and writing the report.
_START_AND_REPORT_SECONDS = 10
#: Compiling takes minutes, which only a long run earns back.
_COMPILE_FROM_STEPS, _COMPILE_FROM_MINUTES = 30_000, 30


@dataclass(frozen=True)
class Run:
    best: Path
    #: The checkpoints' `training` entry, with the whole history.
    training: dict[str, Any]
    validation: list[ImageRecord]
    #: Of several processes, only one writes the report.
    leads: bool


def train(
    config: str | Path,
    settings: Settings,
    work_dir: Path,
    resume: bool | Path = False,
    overwrite: bool = False,
    launcher: str = "none",
) -> Run:
    """Train into `work_dir`. A resumed run keeps the settings not given again."""
    started = time.monotonic()
    previous = _earlier_progress(work_dir, resume, overwrite)
    if previous:
        given = {name: value for name, value in asdict(settings).items() if value not in (None, {})}
        settings = replace(Settings(**previous["training"]["settings"]), **given)
    cfg = apply_settings(load_config(config, settings.cfg_options), settings)
    if cfg.get("minutes"):  # a first guess, until the pace is known
        guess = max(cfg.train_cfg.max_epochs, 2)
        cfg.train_cfg.max_epochs = previous["training"]["fixed"]["epochs"] if previous else guess

    init_default_scope("mmdet")
    read_once.cache_clear()
    if launcher == "pytorch" and default_device().type == "cpu" and not is_distributed():
        torch.distributed.init_process_group("gloo")  # MMEngine would ask for a GPU first
    with _blaming_config(cfg):
        data = {split: DATASETS.build(cfg[f"{split}_dataloader"].dataset) for split in ("train", "val")}
    if not any(len(record.labels) for record in records_of(data["val"])):
        raise UserError(
            f"{data['val'].data_root}: the val split has no boxes to choose a checkpoint by. Add some."
        )
    adapt_model(cfg, data["train"])
    card = make_card(cfg, data["train"])
    if isinstance(data["val"], SARDataset):
        data["val"].fill_cache()

    training = _describe(cfg, settings, data, card.trained_on)
    if previous:
        _require_same_run(training, previous["training"], work_dir)
        training.update(
            history=previous["training"]["history"], pretrained=previous["training"]["pretrained"]
        )
    training["pretrained"], weights = starting_weights(cfg.model.backbone, training.get("pretrained"))
    if cfg.get("load_from") and not previous:
        training["pretrained"] = Path(cfg.load_from).name
        weights = read_checkpoint(Path(cfg.load_from))["state_dict"]

    runner = _build_runner(cfg, data, work_dir, launcher)
    runner.resume_from, runner.initial_weights = previous, weights
    if cfg.get("load_from") and not previous:
        require_same_backbone(weights, unwrapped(runner.model), cfg.load_from)
    for hook in (
        EpochSeedHook(),
        NormWarmupHook(),
        ProgressHook(),
        RunRecordHook(card, training, cfg.best_by),
        *_optional_hooks(cfg, training, len(data["train"]), started),
    ):
        runner.register_hook(hook)
    if runner.rank == 0:
        if not previous:
            for name in RESULTS:
                (work_dir / name).unlink(missing_ok=True)
        _announce(cfg, training, work_dir)
    reuse_freed_memory()
    runner.train()
    barrier()
    return Run(work_dir / "best.pth", training, records_of(data["val"]), runner.rank == 0)


def length_in_words(training: dict[str, Any]) -> str:
    fixed = training["fixed"]
    count, unit = (fixed["minutes"], "minute") if fixed.get("minutes") else (fixed["epochs"], "epoch")
    return f"{count:g} {unit}{'' if count == 1 else 's'}"


def _optional_hooks(cfg: Config, training: dict[str, Any], images: int, started: float) -> Iterator[Hook]:
    minutes = cfg.get("minutes")
    if minutes:
        spent = sum(epoch["seconds"] for epoch in training["history"])
        yield TimeBudgetHook(started + 60 * minutes - spent - _START_AND_REPORT_SECONDS, training["fixed"])
    steps = cfg.train_cfg.max_epochs * images / cfg.train_dataloader.batch_size / get_world_size()
    is_long = minutes >= _COMPILE_FROM_MINUTES if minutes else steps >= _COMPILE_FROM_STEPS
    wish = cfg.get("compile_body", is_long and default_device().type == "cuda")
    if wish:
        yield CompileHook(**(wish if isinstance(wish, dict) else {}))


def _earlier_progress(work_dir: Path, resume: bool | Path, overwrite: bool) -> dict[str, Any] | None:
    last = resume if isinstance(resume, Path) else work_dir / "last.pth"
    if isinstance(resume, Path) and last.resolve().parent != work_dir.resolve():
        raise UserError(f"{last} belongs to another run's folder. Add --work-dir {last.parent}.")
    if isinstance(resume, Path) or (resume and last.exists()):
        checkpoint = read_checkpoint(last)
        if "resume" not in checkpoint:
            raise UserError(f"{last} holds no optimiser state. Resume from last.pth.")
        return checkpoint
    best = work_dir / "best.pth"
    # A kill between the first epoch's two checkpoints leaves only best.pth.
    if resume and best.exists() and len(read_history(best)) == 1:
        return None
    if not overwrite and (best.exists() or last.exists()):
        go_on = "--resume to go on with it, " if last.exists() else ""
        raise UserError(
            f"{work_dir} already holds a run. Give {go_on}--overwrite to replace it, or another --work-dir."
        )
    return None


def _describe(cfg: Config, settings: Settings, data: dict[str, Any], images: list[str]) -> dict[str, Any]:
    """The `training` entry of a checkpoint."""
    labels = hashlib.sha256("".join(images).encode())
    for record in (*records_of(data["train"]), *records_of(data["val"])):
        labels.update(record.name.encode() + record.boxes.tobytes() + record.labels.tobytes())
    dataset = cfg.train_dataloader.dataset
    paths = {key: dataset.get(name) for key, name in [("data", "data_root"), ("splits", "splits")]}
    paths = {
        key: str(Path(path).resolve()) if path and "split" in dataset else None for key, path in paths.items()
    }
    recipe = without_initialisers(
        [cfg.model, cfg.optim_wrapper, cfg.param_scheduler, dataset.get("pipeline")]
    )
    return {
        "settings": {**asdict(settings), **paths},
        "fixed": {
            "epochs": cfg.train_cfg.max_epochs,
            "minutes": cfg.get("minutes"),
            "size": cfg.size,
            "batch_size": cfg.train_dataloader.batch_size,
            "seed": cfg.randomness.seed,
            "data": labels.hexdigest()[:16],
            "config": hashlib.sha256(repr(recipe).encode()).hexdigest()[:16],
        },
        "drawn_splits": getattr(data["train"], "drawn", False),
        "hardware": hardware_name(),
        "precision": str(compute_dtype(cfg)).removeprefix("torch."),
        "history": [],
    }


def _require_same_run(now: dict[str, Any], before: dict[str, Any], work_dir: Path) -> None:
    changed = [name for name, value in now["fixed"].items() if before["fixed"].get(name) != value]
    if now["fixed"]["size"] != before["fixed"]["size"] or "data" in changed:
        changed = [name for name in changed if name != "config"]  # the anchors follow those two
    if changed:
        raise UserError(
            f"{work_dir} was started with other {', '.join(changed)}, so it cannot be resumed like this. "
            "Restore them, or start afresh with --overwrite or another --work-dir."
        )


@contextmanager
def _blaming_config(cfg: Config) -> Iterator[None]:
    try:
        yield
    except (KeyError, TypeError, ValueError, AssertionError) as error:
        cause = str(error).split(" More details")[0]
        raise UserError(f"{cfg.filename} cannot be built ({cause}). Correct the config.") from error


def _build_runner(cfg: Config, data: dict[str, Any], work_dir: Path, launcher: str) -> TrainingRunner:
    tune_for_this_machine(cfg)
    cfg.update(
        work_dir=str(work_dir), launcher=launcher, test_cfg=None, test_dataloader=None, test_evaluator=None
    )
    with _blaming_config(cfg):
        runner = TrainingRunner.from_cfg(cfg)
        runner.optim_wrapper = runner.build_optim_wrapper(runner.optim_wrapper)
    # The data sets that were surveyed already hold their images.
    runner.datasets = data
    return runner


def _announce(cfg: Config, training: dict[str, Any], work_dir: Path) -> None:
    dataset = cfg.train_dataloader.dataset
    if "split" in dataset:
        source = read_once(dataset.data_root, dataset.splits)
        write_record(source, work_dir)
        print(summary(source))
    print(
        f"Training {Path(cfg.filename).stem} for {length_in_words(training)}",
        "at {size} px, batch {batch_size}, seed {seed}".format(**training["fixed"]),
        f"in {training['precision']} on {training['hardware']}",
        flush=True,
    )
