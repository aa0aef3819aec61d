"""Weights to start from: another run's, or ImageNet's for a stock backbone, or what takes their place."""

import os
from collections.abc import Mapping
from typing import Any
from unittest.mock import patch

import huggingface_hub
import safetensors.torch
from mmengine.runner.checkpoint import CheckpointLoader
from torch import Tensor, nn

from sar_aircraft.errors import UserError

NONE = "none"
#: Copies of the same ImageNet weights, on Hugging Face.
SUBSTITUTES = {"torchvision://resnet50": "timm/resnet50.tv_in1k"}


def starting_weights(backbone: Any, settled: str | None = None) -> tuple[str, dict[str, Tensor]]:
    """Where the backbone's first weights come from, and those weights under their names in the detector.

    The backbone's config is changed to suit. A resumed run gives the source that it `settled` on.
    """
    init = backbone.get("init_cfg")
    pretrained = isinstance(init, dict) and init.get("type") == "Pretrained"
    source = settled or NONE
    weights: dict[str, Tensor] = {}
    if pretrained:
        backbone["init_cfg"] = None
        if settled is None:
            source, weights = _fetch(init["checkpoint"])
            prefix = (init.get("prefix") or "").rstrip(".") + "."
            weights = {f"backbone.{name.removeprefix(prefix)}": weight for name, weight in weights.items()}
    if source == NONE and backbone["type"] in ("ResNet", "ResNeXt", "Darknet"):
        # Frozen layers would stay random, and frozen statistics would never fit the data.
        backbone.update(frozen_stages=-1, norm_eval=False)
    return source, weights


def fitting_weights(weights: Mapping[str, Tensor], model: nn.Module) -> dict[str, Tensor]:
    """Those that have a place of their shape in `model`. Its anchors are fitted to its own data, and stay."""
    own = model.state_dict()
    return {
        name: weight
        for name, weight in weights.items()
        if name in own and own[name].shape == weight.shape and not name.endswith(".anchors")
    }


def require_same_backbone(weights: Mapping[str, Tensor], model: Any, source: str) -> None:
    fitting = fitting_weights(weights, model)
    sizes = {
        name: weight.numel() for name, weight in model.named_parameters() if name.startswith("backbone.")
    }
    share = sum(size for name, size in sizes.items() if name in fitting) / max(sum(sizes.values()), 1)
    if share < 0.5:
        raise UserError(
            f"{source} fits only {share:.0%} of this model's backbone. Give a checkpoint of the same model."
        )


def _fetch(name: str) -> tuple[str, dict[str, Tensor]]:
    try:
        with patch.dict(os.environ, TORCH_FORCE_WEIGHTS_ONLY_LOAD="1"):  # MMEngine would unpickle anything
            checkpoint = CheckpointLoader.load_checkpoint(name, map_location="cpu")
        return name, checkpoint.get("state_dict", checkpoint)
    except OSError as error:
        if "://" not in name:
            raise UserError(
                f"{name}: the backbone's weights cannot be read ({error}). Correct init_cfg."
            ) from None
        print(f"The backbone's weights {name} cannot be downloaded ({error}).")
    if name in SUBSTITUTES:
        try:
            path = huggingface_hub.hf_hub_download(SUBSTITUTES[name], "model.safetensors")
            print(f"Using {SUBSTITUTES[name]} in their place.")
            return f"{SUBSTITUTES[name]} (substitute)", safetensors.torch.load_file(path)
        except OSError:
            print(f"Nor can their substitute, {SUBSTITUTES[name]}.")
    print("Training starts from random weights, with every layer unfrozen.")
    return NONE, {}
