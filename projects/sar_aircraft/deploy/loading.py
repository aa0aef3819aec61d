"""From a model's file to its predictor."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sar_aircraft.card import ModelCard
from sar_aircraft.deploy.exported import SUFFIXES
from sar_aircraft.deploy.predictor import Predictor
from sar_aircraft.errors import UserError


def format_of(path: Path) -> str | None:
    """The export format that a model's name stands for. None is a checkpoint."""
    formats = {suffix: name for name, suffix in SUFFIXES.items()}
    return "openvino" if path.is_dir() else formats.get(path.suffix.lower())


def load_card(path: str | Path) -> ModelCard:
    if runtime := _runtime_of(Path(path)):
        return runtime.describe(Path(path)).card
    from sar_aircraft.engine.checkpoint import read_checkpoint

    return ModelCard(**read_checkpoint(Path(path))["card"])


def load_predictor(
    path: str | Path,
    config: str | Path | None = None,
    cfg_options: Mapping[str, Any] | None = None,
    amp: bool = True,
) -> Predictor:
    """`config` is needed only by a checkpoint with parts from outside this package."""
    if runtime := _runtime_of(Path(path)):
        if cfg_options:
            raise UserError(f"{path} is exported, so its config is fixed. Give --cfg-options a checkpoint.")
        return runtime(Path(path), amp)
    from sar_aircraft.deploy.runtimes.pytorch import load_checkpoint_predictor

    return load_checkpoint_predictor(Path(path), config, cfg_options or {}, amp)


def _runtime_of(path: Path) -> Any:
    name = format_of(path)
    if name and not path.exists():
        raise UserError(f"{path}: there is no such file. Give a model that `sar-aircraft export` wrote.")
    if name == "onnx":
        from sar_aircraft.deploy.runtimes.onnx import OnnxPredictor

        return OnnxPredictor
    if name == "openvino":
        from sar_aircraft.deploy.runtimes.openvino import OpenVinoPredictor

        return OpenVinoPredictor
    if name == "tensorrt":
        from sar_aircraft.deploy.runtimes.tensorrt import TensorRTPredictor

        return TensorRTPredictor
    return None
