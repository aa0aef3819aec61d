"""The checkpoint format: tensors and plain values only, so that opening one runs no code.

format, version   "sar-aircraft", 1
card              the fields of `ModelCard`
model             the model's config
state_dict        the averaged weights
training          the settings of the run, and `history`: one entry for each epoch so far
resume            `last.pth` only: optimiser, schedulers and the unaveraged weights
"""

import pickle
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from mmdet.registry import MODELS, TASK_UTILS
from mmengine.config import Config, ConfigDict
from mmengine.registry import Registry, init_default_scope
from torch import nn

from sar_aircraft.engine.config import ANCHOR_KEYS, load_config, parts_of, set_class_count
from sar_aircraft.engine.hardware import decode_in_fp32
from sar_aircraft.errors import UserError
from sar_aircraft.files import atomic_path

FORMAT, VERSION = "sar-aircraft", 1

# Stock parts whose constructors evaluate a string, run a config file or fetch a model.
_UNSAFE_MODULES = (
    "mmdet.models.dense_heads.atss_vlfusion_head",
    "mmdet.models.detectors.kd_one_stage",
    "mmdet.models.detectors.lad",
    "mmdet.models.language_models",
    "mmdet.models.task_modules.tracking",
)
#: Looked up among mmcv's ops, and in no registry.
_OPS = ("nms", "soft_nms", "RoIAlign")


def write_checkpoint(path: Path, contents: Mapping[str, Any]) -> None:
    with atomic_path(path) as scratch:
        torch.save({"format": FORMAT, "version": VERSION, **contents}, scratch)


def read_checkpoint(path: Path) -> dict[str, Any]:
    remedy = "Give a best.pth or last.pth that `sar-aircraft train` wrote."
    if not path.is_file():
        raise UserError(f"{path}: there is no such file. {remedy}")
    try:
        checkpoint = torch.load(path, map_location="cpu", weights_only=True)
    except (pickle.UnpicklingError, RuntimeError, EOFError, KeyError, IndexError, ValueError, OSError):
        raise UserError(f"{path} is damaged, or holds objects other than plain data. {remedy}") from None
    if not isinstance(checkpoint, dict) or checkpoint.get("format") != FORMAT:
        raise UserError(f"{path} is not a sar-aircraft checkpoint. {remedy}")
    if checkpoint["version"] > VERSION:
        raise UserError(
            f"{path} is in format version {checkpoint['version']}. Upgrade sar-aircraft to open it."
        )
    return checkpoint


def read_history(path: Path) -> list[dict[str, float]]:
    """One entry for each epoch up to the checkpoint's own."""
    return read_checkpoint(path)["training"]["history"]


def without_initialisers(cfg: Any) -> Any:
    """A model's config as plain data, less what would fetch weights or import another package."""
    if isinstance(cfg, Mapping):
        dropped = ("init_cfg", "pretrained", "_scope_")
        return {key: without_initialisers(value) for key, value in cfg.items() if key not in dropped}
    if isinstance(cfg, list | tuple):
        return (tuple if isinstance(cfg, tuple) else list)(without_initialisers(item) for item in cfg)
    return cfg


def build_model(cfg: Mapping[str, Any]) -> Any:
    init_default_scope("mmdet")
    model = MODELS.build(ConfigDict(cfg))
    decode_in_fp32(model)
    return model


def load_model(
    checkpoint: Mapping[str, Any],
    path: Path,
    config: str | Path | None = None,
    cfg_options: Mapping[str, Any] | None = None,
) -> nn.Module:
    """The checkpoint's model, in evaluation mode. The user's `config`, if given, describes it instead."""
    if config:
        cfg = load_config(config, cfg_options)
        set_class_count(cfg.model, len(checkpoint["card"]["classes"]))
        _copy_fitted_anchors(cfg.model, checkpoint["model"])
    else:
        _require_known_parts(checkpoint["model"], path)
        cfg = Config({"model": checkpoint["model"]})
        cfg.merge_from_dict(dict(cfg_options or {}))
    model = build_model(without_initialisers(cfg.model))
    try:
        model.load_state_dict(dict(checkpoint["state_dict"]))
    except RuntimeError as error:
        detail = str(error).splitlines()[1].strip()[:200]
        raise UserError(
            f"{path} does not fit this model ({detail}). Give the config that it was trained with "
            f"({checkpoint['card']['name']}), or none."
        ) from None
    return model.eval()


def _copy_fitted_anchors(cfg: Any, trained: Any) -> None:
    fitted = {key: part[key] for part in parts_of(trained) for key in ANCHOR_KEYS if part.get(key)}
    for part in parts_of(cfg):
        part.update({key: anchors for key, anchors in fitted.items() if part.get(key, ...) is None})


def _require_known_parts(cfg: Any, path: Path) -> None:
    """MMEngine imports a dotted name that it does not know, and mmcv evaluates the type of NMS."""
    for part in parts_of(cfg):
        if "type" in part and not _is_known(part["type"]):
            raise UserError(
                f"{path} uses the part {part['type']!r}, which a checkpoint alone may not load. "
                "Give the config that it was trained with as well."
            )


def _is_known(name: Any) -> bool:
    registries: list[Registry] = [MODELS, TASK_UTILS, MODELS.root]
    parts = [
        registry.module_dict[name]
        for registry in registries
        if isinstance(name, str) and name in registry.module_dict
    ]
    return name in _OPS or (
        bool(parts) and not any(part.__module__.startswith(_UNSAFE_MODULES) for part in parts)
    )
