"""The cross-stage partial blocks of YOLOv5 and YOLOv8."""

from functools import partial

import torch
from torch import Tensor, nn

from sar_aircraft.layers.conv import conv, sampled_conv


class Bottleneck(nn.Module):
    def __init__(self, channels: int, first_kernel: int, residual: bool, activation: str = "silu") -> None:
        super().__init__()
        self.convs = nn.Sequential(
            *(conv(channels, channels, kernel, activation=activation) for kernel in (first_kernel, 3))
        )
        self.residual = residual

    def forward(self, x: Tensor) -> Tensor:
        return x + self.convs(x) if self.residual else self.convs(x)


class C3(nn.Module):
    """YOLOv5's block. `shortcut` names a sampling that replaces the bypass branch's 1×1 convolution."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        depth: int,
        residual: bool,
        shortcut: str | None = None,
        activation: str = "silu",
    ) -> None:
        super().__init__()
        half, unit = out_channels // 2, partial(conv, activation=activation)
        self.main = nn.Sequential(
            unit(in_channels, half), *(Bottleneck(half, 1, residual, activation) for _ in range(depth))
        )
        self.shortcut = (
            sampled_conv(in_channels, half, shortcut, activation) if shortcut else unit(in_channels, half)
        )
        self.merge = unit(2 * half, out_channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.merge(torch.cat([self.main(x), self.shortcut(x)], dim=1))


class C2f(nn.Module):
    """YOLOv8's block. `shortcut` names a sampling to add to the bypass half, which has none of its own."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        depth: int,
        residual: bool,
        shortcut: str | None = None,
        activation: str = "silu",
    ) -> None:
        super().__init__()
        half, unit = out_channels // 2, partial(conv, activation=activation)
        # Two convolutions in place of one that is split: halves of a channels-last map would be copied.
        self.bypass = unit(in_channels, half)
        self.main = unit(in_channels, half)
        self.shortcut = sampled_conv(half, half, shortcut, activation) if shortcut else nn.Identity()
        self.bottlenecks = nn.ModuleList(Bottleneck(half, 3, residual, activation) for _ in range(depth))
        self.merge = unit((2 + depth) * half, out_channels)

    def forward(self, x: Tensor) -> Tensor:
        parts = [self.shortcut(self.bypass(x)), self.main(x)]
        for bottleneck in self.bottlenecks:
            parts.append(bottleneck(parts[-1]))
        return self.merge(torch.cat(parts, dim=1))


BLOCKS: dict[str, type[C3] | type[C2f]] = {"c3": C3, "c2f": C2f}
