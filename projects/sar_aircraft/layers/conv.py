"""Convolution, batch normalisation and activation as one unit."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor, nn

from sar_aircraft.layers.sparse_conv import REACH, WINDOW, SparseConv2d

ACTIVATIONS: dict[str, Callable[[], nn.Module]] = {
    "silu": partial(nn.SiLU, inplace=True),
    "leaky_relu": partial(nn.LeakyReLU, 0.1, inplace=True),
    "relu": partial(nn.ReLU, inplace=True),
}
#: The activations that oneDNN can apply within a convolution: its name for each, and its arguments.
_IN_ONEDNN: dict[str, tuple[str, list[float]]] = {
    "silu": ("swish", []),
    "leaky_relu": ("leaky_relu", [0.1]),
    "relu": ("relu", []),
}

#: The nine-weight convolutions that SFEF-Net's Table 1 compares.
SAMPLINGS: dict[str, Callable[[int, int], nn.Module]] = {
    "plain": partial(nn.Conv2d, kernel_size=3, padding=1, bias=False),
    "dilated": partial(nn.Conv2d, kernel_size=3, padding=2, dilation=2, bias=False),
    "sparse": SparseConv2d,
}


class _FusedConv(nn.Module):
    """A convolution and its activation as one oneDNN call, as `torch.compile` would make it after minutes."""

    def __init__(self, convolution: nn.Conv2d, activation: str) -> None:
        super().__init__()
        self.weight, self.bias = convolution.weight, convolution.bias
        self.geometry = convolution.padding, convolution.stride, convolution.dilation, convolution.groups
        self.activation = _IN_ONEDNN[activation]
        self.packed: tuple[torch.Size, Tensor] | None = None

    def forward(self, x: Tensor) -> Tensor:
        if self.packed is None or self.packed[0] != x.shape:  # the best order of weights depends on it
            self.packed = (
                x.shape,
                torch.ops.mkldnn._reorder_convolution_weight(self.weight, *self.geometry, x.shape),
            )
        return torch.ops.mkldnn._convolution_pointwise(
            x, self.packed[1], self.bias, *self.geometry, *self.activation, ""
        )


class ConvUnit(nn.Sequential):
    def __init__(self, convolution: nn.Module, out_channels: int, activation: str = "silu") -> None:
        norm = nn.BatchNorm2d(out_channels, eps=1e-3, momentum=0.03)
        super().__init__(convolution, norm, ACTIVATIONS[activation]())
        self.activation = activation

    @torch.no_grad()
    def fold(self, device: torch.device, dtype: torch.dtype) -> None:
        """Take the form that is fastest for inference: the normalisation moves into the weights."""
        convolution, norm = self.get_submodule("0"), self.get_submodule("1")
        assert isinstance(norm, nn.BatchNorm2d) and norm.running_var is not None
        assert norm.running_mean is not None
        scale = norm.weight / (norm.running_var + norm.eps).sqrt()
        weight = convolution.get_parameter("weight")
        output_axis = 1 if isinstance(convolution, nn.ConvTranspose2d) else 0
        weight.movedim(output_axis, -1).mul_(scale)
        if isinstance(convolution, SparseConv2d) and not convolution.prefers_shifted_sum(device, dtype):
            dense = nn.Conv2d(weight.shape[2], weight.shape[0], WINDOW, padding=REACH)
            dense.weight = nn.Parameter(convolution.dense_weight())
            self[0] = convolution = dense
        convolution.bias = nn.Parameter(norm.bias - norm.running_mean * scale)
        del self[1]
        in_onednn = device.type == "cpu" and dtype == torch.bfloat16 and torch.cpu._is_avx512_bf16_supported()
        if in_onednn and type(convolution) is nn.Conv2d and self.activation in _IN_ONEDNN:
            self[0] = _FusedConv(convolution, self.activation)
            del self[1]


def conv(
    in_channels: int, out_channels: int, kernel: int = 1, stride: int = 1, activation: str = "silu"
) -> ConvUnit:
    convolution = nn.Conv2d(in_channels, out_channels, kernel, stride, padding=(kernel - 1) // 2, bias=False)
    return ConvUnit(convolution, out_channels, activation)


def sampled_conv(in_channels: int, out_channels: int, sampling: str, activation: str = "silu") -> ConvUnit:
    return ConvUnit(SAMPLINGS[sampling](in_channels, out_channels), out_channels, activation)


def upsampling_conv(in_channels: int, out_channels: int, factor: int) -> ConvUnit:
    return ConvUnit(nn.ConvTranspose2d(in_channels, out_channels, factor, factor, bias=False), out_channels)
