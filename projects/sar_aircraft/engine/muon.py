"""The Muon optimiser (Jordan et al., 2024) for convolutions. torch's own takes only matrices."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from mmdet.registry import OPTIMIZERS
from torch import Tensor
from torch.optim.adamw import adamw

from sar_aircraft.engine.hardware import fastest_dtype

#: A kernel with fewer inputs or outputs reads the image or names the classes, and is left to AdamW.
MIN_CHANNELS = 16
#: The root mean square of a typical AdamW update, which Muon's is scaled to so that one rate serves both.
UPDATE_SIZE = 0.2


def orthogonalised(matrices: Tensor) -> Tensor:
    """(B, rows, columns) with every singular value moved to about 1, by five Newton-Schulz steps."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalised(matrices.mT).mT
    x = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    x = x.to(fastest_dtype(x.device))
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x


@OPTIMIZERS.register_module()
class KernelMuon(torch.optim.Optimizer):
    """Kernels step along their orthogonalised Nesterov momentum. All other parameters take AdamW's step."""

    def __init__(self, params: Iterable, lr: float, weight_decay: float = 0.0, momentum: float = 0.9) -> None:
        # `fused` makes torch keep a resumed run's step counts on the parameters' device.
        super().__init__(params, dict(lr=lr, weight_decay=weight_decay, momentum=momentum, fused=True))

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            kernels, others = defaultdict(list), []
            for parameter in group["params"]:
                if parameter.grad is None:
                    continue
                if parameter.ndim == 4 and min(parameter.shape[:2]) >= MIN_CHANNELS:
                    kernels[parameter.shape].append(parameter)
                else:
                    others.append(parameter)
            for alike in kernels.values():
                self._muon(alike, group)
            self._adamw(others, group)

    def _muon(self, kernels: list[Any], group: dict[str, Any]) -> None:
        directions = []
        for kernel in kernels:
            state = self.state[kernel]
            if not state:
                state["momentum"] = torch.zeros_like(kernel)
            state["momentum"].lerp_(kernel.grad, 1 - group["momentum"])
            # Inputs last, as channels-last kernels are stored.
            directions.append(kernel.grad.lerp(state["momentum"], group["momentum"]).movedim(1, -1))
        updates = orthogonalised(torch.stack(directions).flatten(2))
        rate = group["lr"] * UPDATE_SIZE * math.sqrt(max(updates.shape[1:]))
        for kernel, update in zip(kernels, updates, strict=True):
            weights = kernel.movedim(1, -1).mul_(1 - group["lr"] * group["weight_decay"])
            weights.sub_(update.reshape_as(weights), alpha=rate)

    def _adamw(self, parameters: list[Any], group: dict[str, Any]) -> None:
        for parameter in parameters:
            if not self.state[parameter]:
                moments = {name: torch.zeros_like(parameter) for name in ("mean", "square")}
                self.state[parameter].update(moments, step=parameter.new_zeros(()))
        means, squares, steps = (
            [self.state[parameter][name] for parameter in parameters] for name in ("mean", "square", "step")
        )
        gradients = [parameter.grad for parameter in parameters]
        settings = dict(
            lr=group["lr"], weight_decay=group["weight_decay"], beta1=group["momentum"], beta2=0.99
        )
        adamw(
            parameters,
            gradients,
            means,
            squares,
            [],
            steps,
            fused=True,
            amsgrad=False,
            eps=1e-8,
            maximize=False,
            **settings,
        )
