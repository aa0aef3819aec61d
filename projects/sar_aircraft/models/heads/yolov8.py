"""YOLOv8's anchor-free head."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from mmdet.registry import MODELS, TASK_UTILS
from mmengine.structures import InstanceData
from torch import Tensor, nn

from sar_aircraft.layers.conv import conv
from sar_aircraft.models.heads.anchor_based import weighted_sum
from sar_aircraft.models.heads.base import YOLOHead, rows_of
from sar_aircraft.models.targets import gather_targets


def _branch(
    unit: Callable[..., nn.Module],
    in_channels: int,
    hidden: int,
    out_channels: int,
    bias: Tensor | float,
    shared: int | None,
) -> nn.Sequential:
    last = nn.Conv2d(shared or hidden, out_channels, 1)
    last.get_parameter("bias").data[:] = bias
    if shared:
        return nn.Sequential(unit(shared, shared), last)
    return nn.Sequential(unit(in_channels, hidden, 3), unit(hidden, hidden, 3), last)


@MODELS.register_module()
class YOLOv8Head(YOLOHead):
    """Each cell predicts class scores, and each side's distance as a distribution over `bins` cells.

    With a `shared_width`, boxes and classes share one 3×3 convolution that wide, in place of two each.
    """

    def __init__(
        self,
        in_channels: Sequence[int],
        assigner: dict,
        loss_bbox: dict,
        loss_cls: dict,
        loss_dfl: dict,
        bins: int = 16,
        shared_width: int | None = None,
        activation: str = "silu",
        **common: Any,
    ) -> None:
        super().__init__(**common)
        self.bins = bins
        self.assigner = TASK_UTILS.build(assigner)
        self.loss_bbox, self.loss_cls, self.loss_dfl = (
            MODELS.build(cfg) for cfg in (loss_bbox, loss_cls, loss_dfl)
        )
        unit = partial(conv, activation=activation)
        self.shared = nn.ModuleList(
            unit(width, shared_width, 3) if shared_width else nn.Identity() for width in in_channels
        )
        box_width = max(in_channels[0] // 4, 4 * bins)
        class_width = max(in_channels[0], min(self.num_classes, 100))
        # Boxes start 3 cells wide. At YOLOv8's 15 they overlap a small object so little that it is given
        # a target score of 0, and is never learnt.
        near = (-0.5 * torch.arange(bins)).repeat(4)
        self.box_branches = nn.ModuleList(
            _branch(unit, width, box_width, 4 * bins, near, shared_width) for width in in_channels
        )
        # The prior is 5 objects in 640² pixels, shared between the classes.
        self.class_branches = nn.ModuleList(
            _branch(
                unit,
                width,
                class_width,
                self.num_classes,
                math.log(5 / self.num_classes / (640 / stride) ** 2),
                shared_width,
            )
            for width, stride in zip(in_channels, self.strides, strict=True)
        )

    def forward(self, features: Sequence[Tensor]) -> tuple[list[Tensor]]:
        features = [shared(x) for shared, x in zip(self.shared, features, strict=True)]
        levels = zip(features, self.box_branches, self.class_branches, strict=True)
        return ([torch.cat([box(x), classes(x)], dim=1) for x, box, classes in levels],)

    def split(self, maps: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """Distance logits (B, N, 4, bins) and class logits (B, N, classes)."""
        rows = rows_of(maps, 4 * self.bins + self.num_classes)
        return rows[..., : 4 * self.bins].unflatten(-1, (4, self.bins)), rows[..., 4 * self.bins :]

    def boxes(self, sides: Tensor, cells: Tensor) -> Tensor:
        distances = (sides.softmax(dim=-1) * torch.arange(self.bins, device=sides.device)).sum(dim=-1)
        distances = distances * cells[:, 2:]
        return torch.cat([cells[:, :2] - distances[..., :2], cells[:, :2] + distances[..., 2:]], dim=-1)

    def decode(self, maps: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        sides, logits = self.split(maps)
        return self.boxes(sides, torch.cat(self.cells(maps))), logits.sigmoid()

    def loss_by_feat(
        self, maps: Sequence[Tensor], batch_gt_instances: Sequence[InstanceData], *unused: Any
    ) -> dict[str, Tensor]:
        (sides, logits), cells = self.split(maps), torch.cat(self.cells(maps))
        targets = gather_targets(batch_gt_instances)
        box, point, quality = self.assigner(
            logits, self.boxes(sides.detach(), cells), cells[:, :2], targets, self.strides[0]
        )
        image, true_boxes, total = targets.images[box], targets.boxes[box], quality.sum().clamp(min=1)

        wanted = torch.zeros_like(logits)
        wanted[image, point, targets.labels[box]] = quality
        sides, cells = sides[image, point], cells[point]
        distances = torch.cat([cells[:, :2] - true_boxes[:, :2], true_boxes[:, 2:] - cells[:, :2]], dim=1)
        distances = (distances / cells[:, 2:]).clamp(0, self.bins - 1.01)
        return {
            "loss_cls": weighted_sum(self.loss_cls, logits, wanted, 1 / total),
            "loss_bbox": weighted_sum(self.loss_bbox, self.boxes(sides, cells), true_boxes, quality / total),
            "loss_dfl": weighted_sum(
                self.loss_dfl,
                sides.flatten(0, 1),
                distances.flatten(),
                (quality / total / 4).repeat_interleave(4),
            ),
        }
