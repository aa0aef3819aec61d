"""The path aggregation neck of YOLOv5 and YOLOv8."""

from collections.abc import Sequence
from functools import partial

import torch
from mmdet.registry import MODELS
from torch import Tensor, nn
from torch.nn import functional as F

from sar_aircraft.layers.conv import conv
from sar_aircraft.layers.csp import BLOCKS


@MODELS.register_module()
class PANet(nn.Module):
    """Top-down, then bottom-up; each output is as wide as its input.

    `narrow` halves a map before it goes down, as YOLOv5 does and YOLOv8 does not. Without `bottom_up`
    this is a feature pyramid (FPN), whose outputs are the top-down maps, narrowed if `narrow`.
    """

    def __init__(
        self,
        in_channels: Sequence[int] = (128, 256, 512),
        block: str = "c3",
        depth: int = 1,
        narrow: bool = True,
        bottom_up: bool = True,
        activation: str = "silu",
    ) -> None:
        super().__init__()
        unit = partial(conv, activation=activation)
        mix = partial(BLOCKS[block], depth=depth, residual=False, activation=activation)
        self.narrow, self.top_down = nn.ModuleList(), nn.ModuleList()
        self.shrink, self.bottom_up = nn.ModuleList(), nn.ModuleList()
        for level in range(len(in_channels) - 1):
            fine, coarse = in_channels[level], in_channels[level + 1]
            passed = fine if narrow else coarse
            self.narrow.append(unit(coarse, passed) if narrow else nn.Identity())
            self.top_down.append(mix(passed + fine, fine))
            if bottom_up:
                self.shrink.append(unit(fine, fine, 3, stride=2))
                self.bottom_up.append(mix(fine + passed, coarse))

    def forward(self, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]:
        maps = list(inputs)
        for level in reversed(range(len(self.top_down))):
            maps[level + 1] = self.narrow[level](maps[level + 1])
            enlarged = F.interpolate(maps[level + 1], scale_factor=2.0)
            maps[level] = self.top_down[level](torch.cat([enlarged, maps[level]], dim=1))
        for level, (shrink, merge) in enumerate(zip(self.shrink, self.bottom_up, strict=True)):
            maps[level + 1] = merge(torch.cat([shrink(maps[level]), maps[level + 1]], dim=1))
        return tuple(maps)
