"""Finding a config, and applying the command line's settings to it."""

import copy
import importlib
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from mmengine.config import Config

from sar_aircraft.anchors import fit_anchors
from sar_aircraft.errors import UserError
from sar_aircraft.shipped import CONFIGS, find_config

PACKAGE_PREFIX = "sar_aircraft::"
#: Our heads' anchors, and stock YOLOv3's. Set to None, they are fitted to the training boxes.
ANCHOR_KEYS = ("anchors", "base_sizes")
SIZE_STEP = 32
MAX_SIZE = 4096


@dataclass(frozen=True)
class Settings:
    """What a run may change in its config. None leaves the config's own value."""

    data: str | None = None
    splits: str | None = None
    epochs: int | None = None
    size: int | None = None
    batch_size: int | None = None
    seed: int | None = None
    spacing: float | None = None
    amp: bool | None = None
    auto_scale_lr: bool | None = None
    cfg_options: dict[str, Any] = field(default_factory=dict)
    minutes: float | None = None
    init: str | None = None


def load_config(name: str | Path, cfg_options: Mapping[str, Any] | None = None) -> Config:
    """A model's config, by path or shipped name."""
    return read_config(find_config(name), cfg_options)


def read_config(path: Path, cfg_options: Mapping[str, Any] | None = None) -> Config:
    """It may inherit from `sar_aircraft::` configs, and its `custom_imports` may lie beside it."""
    for package in ("models", "datasets", "engine.metric", "engine.muon", "engine.optimisation"):
        importlib.import_module(f"sar_aircraft.{package}")
    try:
        with _reaching_shipped_and_nearby(path.resolve().parent):
            cfg = Config.fromfile(path, lazy_import=False)
        cfg.merge_from_dict(dict(cfg_options or {}))
    except Exception as error:  # a config is a program, and can fail in any way
        cause = error.__context__ or error
        raise UserError(
            f"{path} cannot be loaded ({type(cause).__name__}: {cause}). Correct the config."
        ) from error
    return cfg


@contextmanager
def _reaching_shipped_and_nearby(folder: Path) -> Iterator[None]:
    """MMEngine resolves `package::` for a fixed list of packages, and offers no way to add one."""
    stock = Config._get_cfg_path

    def locate(base: str, filename: str) -> tuple[str, str | None]:
        if base.startswith(PACKAGE_PREFIX):
            return str(CONFIGS / base.removeprefix(PACKAGE_PREFIX)), None
        return stock(base, filename)

    Config._get_cfg_path = staticmethod(locate)
    if str(folder) not in sys.path:
        sys.path.append(str(folder))  # it stays, since loader workers may import the parts again
    try:
        yield
    finally:
        Config._get_cfg_path = staticmethod(stock)


def apply_settings(cfg: Config, settings: Settings) -> Config:
    missing = [key for key in ("model", "size", "train_dataloader", "val_dataloader") if key not in cfg]
    if missing:
        raise UserError(f"{cfg.filename} does not set {', '.join(missing)}. Inherit from a shipped config.")
    cfg = copy.deepcopy(cfg)
    if not cfg.get("fixed_size"):
        cfg.size = settings.size or cfg.size
        _check_size(cfg)
    if settings.epochs and settings.minutes:
        raise UserError(f"{cfg.filename} can be trained for --epochs or for --minutes. Give one of them.")
    if settings.epochs:
        cfg.pop("minutes", None)
        _rescale_schedule(cfg, settings.epochs)
    if settings.minutes:
        cfg.minutes = settings.minutes
    if cfg.get("minutes") and {part.get("type") for part in parts_of(cfg.param_scheduler)} != {
        "WarmupCosineLR"
    }:
        raise UserError(f"{cfg.filename} has a schedule in epochs. Give --epochs, or use WarmupCosineLR.")
    if settings.init:
        cfg.load_from = settings.init
    if settings.seed is not None:
        cfg.randomness.seed = settings.seed
    if settings.amp is not None:
        cfg.amp = settings.amp
    if settings.auto_scale_lr:
        cfg.auto_scale_lr.enable = True
    if settings.spacing:
        cfg.spacing = settings.spacing
    for loader in (cfg.train_dataloader, cfg.val_dataloader):
        loader.batch_size = settings.batch_size or loader.batch_size
        if "split" in loader.dataset:  # one of ours
            loader.dataset.size = cfg.size
            loader.dataset.data_root = settings.data or loader.dataset.data_root
            loader.dataset.splits = settings.splits or loader.dataset.get("splits")
        elif settings.data or settings.splits or settings.size:
            raise UserError(
                f"{cfg.filename} reads its data by {loader.dataset.type}, which --data, --splits and --size "
                "do not reach. Set them in the config, or use SARDataset."
            )
    return cfg


def set_class_count(model_cfg: Mapping[str, Any], count: int) -> None:
    for part in parts_of(model_cfg):
        if "num_classes" in part:
            part["num_classes"] = count


def fill_anchors(model_cfg: Mapping[str, Any], box_sizes: np.ndarray) -> None:
    """Fit the anchors that the config leaves open to (N, 2) widths and heights in input pixels."""
    for part in parts_of(model_cfg):
        for key in ANCHOR_KEYS:
            if part.get(key, ...) is None and "strides" in part:
                anchors = fit_anchors(box_sizes, len(part["strides"]))
                part[key] = anchors if part["strides"][0] <= part["strides"][-1] else anchors[::-1]


def parts_of(cfg: Any) -> Iterator[dict]:
    """Every dict within a config."""
    if isinstance(cfg, dict):
        yield cfg
        cfg = list(cfg.values())
    if isinstance(cfg, list | tuple):
        for item in cfg:
            yield from parts_of(item)


def _check_size(cfg: Config) -> None:
    # Extra pyramid levels must not halve a 1×1 map: in bf16 on a CPU, torch's gradient of that is garbage.
    least = 96 if any(part.get("add_extra_convs") for part in parts_of(cfg.model)) else 64
    if cfg.size % SIZE_STEP or not least <= cfg.size <= MAX_SIZE:
        raise UserError(
            f"{cfg.filename} cannot take {cfg.size} px. Give --size a multiple of {SIZE_STEP}, "
            f"from {least} to {MAX_SIZE}."
        )


def _rescale_schedule(cfg: Config, epochs: int) -> None:
    """Our scheduler follows the run's length by itself; stock ones state theirs."""
    ratio = epochs / cfg.train_cfg.max_epochs
    cfg.train_cfg.max_epochs = epochs
    for scheduler in parts_of(cfg.param_scheduler):
        begin = int(scheduler.get("begin", 0) * ratio)
        for key, least in [("begin", 0), ("end", begin + 1), ("T_max", 1), ("step_size", 1)]:
            if key in scheduler:
                scheduler[key] = max(int(scheduler[key] * ratio), least)
        if "milestones" in scheduler:
            scheduler["milestones"] = [max(round(step * ratio), 1) for step in scheduler["milestones"]]
