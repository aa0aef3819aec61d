"""Maps of what happens inside a model, each the size of its input."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from sar_aircraft.card import ModelCard
from sar_aircraft.deploy.runtimes.pytorch import is_yolo
from sar_aircraft.engine.checkpoint import load_model, read_checkpoint
from sar_aircraft.errors import UserError
from sar_aircraft.layers.sparse_conv import SparseConv2d
from sar_aircraft.letterbox import letterboxed


class Probe:
    """A checkpoint in its training form, whose layers can still be watched and differentiated."""

    def __init__(self, path: Path, config: str | None) -> None:
        checkpoint = read_checkpoint(path)
        self.path, self.card = path, ModelCard(**checkpoint["card"])
        self.model: Any = load_model(checkpoint, path, config)

    @torch.no_grad()
    def features(self, image: np.ndarray) -> dict[str, np.ndarray]:
        """The channel mean at each stage, as in SFEF-Net's Figures 10 and 11."""
        maps: dict[str, Tensor] = {}
        sparse = [
            unit for unit in self.model.modules() if isinstance(next(unit.children(), None), SparseConv2d)
        ]

        def watch(unit: nn.Module, inputs: tuple[Tensor], output: Tensor) -> None:
            maps.update({"before sparse convolution": inputs[0], "after it": output})

        hooks = [unit.register_forward_hook(watch) for unit in sparse[1:2]]  # the stage at stride 8
        levels = self.model.backbone(self._input(image))
        for hook in hooks:
            hook.remove()
        stages = {"backbone": levels, **({"neck": self.model.neck(levels)} if self.model.with_neck else {})}
        for stage, outputs in stages.items():
            for level in sorted(outputs, key=lambda level: -level.shape[-1])[:2]:
                maps[f"{stage}, stride {round(self.card.input_size / level.shape[-1])}"] = level
        return {name: self._over(image, level.mean(dim=1), "nearest") for name, level in maps.items()}

    @torch.no_grad()
    def confidence(self, image: np.ndarray) -> np.ndarray:
        """The best score of any level, anchor and class at each place, as in FEMSFNet's Figure 9."""
        head = self._yolo_head()
        (levels,) = self.model(self._input(image), mode="tensor")
        scores = head.decode(levels)[1][0].amax(dim=1)
        cells = [level.shape[2] * level.shape[3] for level in levels]
        by_level = scores.view(sum(cells), -1).amax(dim=1).split(cells)
        maps = [part.view(1, *level.shape[2:]) for part, level in zip(by_level, levels, strict=True)]
        return np.max([self._over(image, each, "nearest") for each in maps], axis=0)

    def attention(self, image: np.ndarray) -> np.ndarray:
        """Where the backbone's outputs raise the scores: LayerCAM (Jiang et al., 2021), from 0 to 1."""
        head = self._yolo_head()
        levels = self.model.backbone(self._input(image).requires_grad_())
        scores = head.decode(*head(self.model.neck(levels) if self.model.with_neck else levels))[1]
        gradients = torch.autograd.grad(scores.square().sum(), levels)
        heat = sum(
            self._over(image, (level.detach() * gradient.relu()).sum(dim=1).relu(), "bilinear")
            for level, gradient in zip(levels, gradients, strict=True)
        )
        return np.divide(heat, max(np.max(heat), 1e-12))

    def _yolo_head(self) -> Any:
        if not is_yolo(self.model):
            raise UserError(f"{self.path} has no YOLO head, which this figure needs. Try `features`.")
        return self.model.bbox_head

    def _input(self, image: np.ndarray) -> Tensor:
        size = self.card.input_size
        square = letterboxed(image, size)
        return self.model.data_preprocessor({"inputs": [torch.from_numpy(square).permute(2, 0, 1)]})["inputs"]

    def _over(self, image: np.ndarray, level: Tensor, mode: str) -> np.ndarray:
        """A (1, h, w) map, enlarged and cut to lie over the image."""
        height, width = image.shape[:2]
        return F.interpolate(level[None], size=(max(height, width),) * 2, mode=mode)[
            0, 0, :height, :width
        ].numpy()
