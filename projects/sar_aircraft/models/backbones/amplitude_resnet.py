"""The recommended model's backbone: a small residual network for one radar band."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from mmdet.registry import MODELS
from torch import Tensor, nn
from torch.nn import functional as F

from sar_aircraft.layers.conv import conv
from sar_aircraft.layers.csp import Bottleneck

PATCH = 4


@MODELS.register_module()
class AmplitudeResNet(nn.Module):
    """From images in 0 to 1, maps at strides 8, 16 and 32. `channels` start at stride 4.

    The first layer reads 4×4 patches as 16 channels. That loses no pixel, and leaves out the layers at
    stride 2, which do little arithmetic but move the most memory.
    """

    def __init__(
        self,
        channels: Sequence[int] = (32, 64, 96, 128),
        depths: Sequence[int] = (1, 2, 1),
        activation: str = "relu",
    ) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            conv(PATCH**2, channels[0], 3, activation=activation),
            conv(channels[0], channels[0], 3, activation=activation),
        )
        self.stages = nn.ModuleList(
            nn.Sequential(
                conv(narrow, wide, 3, stride=2, activation=activation),
                *(Bottleneck(wide, 3, True, activation) for _ in range(depth)),
            )
            for (narrow, wide), depth in zip(pairwise(channels), depths, strict=True)
        )

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        # The root lifts an airframe's faint returns towards its few bright ones.
        grey = ((images[:, :1] + images[:, 1:2] + images[:, 2:]) / 3).sqrt()
        maps = [self.stem(F.pixel_unshuffle(grey, PATCH).contiguous(memory_format=torch.channels_last))]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        return tuple(maps[1:])
