"""The parts of a recipe that follow the run's length, and mixed precision on a CPU."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from mmdet.registry import (
    HOOKS,
    MODELS,
    OPTIM_WRAPPER_CONSTRUCTORS,
    OPTIM_WRAPPERS,
    OPTIMIZERS,
    PARAM_SCHEDULERS,
)
from mmengine.hooks import EMAHook
from mmengine.model import MomentumAnnealingEMA, is_model_wrapper
from mmengine.optim import DefaultOptimWrapperConstructor, OptimWrapper, _ParamScheduler
from torch import nn


def unwrapped(model: Any) -> Any:
    return model.module if is_model_wrapper(model) else model


@PARAM_SCHEDULERS.register_module()
class WarmupCosineLR(_ParamScheduler):
    """A linear warm-up (at most a tenth of the run), then a cosine to `final_ratio`."""

    def __init__(self, optimizer: Any, warmup_steps: int, final_ratio: float = 0.05, **span: Any) -> None:
        self.warmup_steps, self.final_ratio = warmup_steps, final_ratio
        super().__init__(optimizer, "lr", **span)

    @classmethod
    def build_iter_from_epoch(
        cls, optimizer: Any, epoch_length: int, end: int, warmup_epochs: float = 3, final_ratio: float = 0.05
    ) -> "WarmupCosineLR":
        """What MMEngine calls for `convert_to_iter_based=True`."""
        steps = round(warmup_epochs * epoch_length)
        return cls(optimizer, steps, final_ratio, end=end * epoch_length, by_epoch=False)

    def _get_value(self) -> list[float]:
        step, warmup = self.last_step, max(min(self.warmup_steps, self.end // 10), 1)
        if step < warmup:
            factor = (step + 1) / warmup
        else:
            progress = (step - warmup) / (self.end - self.begin - warmup)
            factor = self.final_ratio + (1 - self.final_ratio) * (1 + math.cos(math.pi * progress)) / 2
        return [base * factor for base in self.base_values]


@OPTIM_WRAPPER_CONSTRUCTORS.register_module()
class DecayWeightsOnly(DefaultOptimWrapperConstructor):
    """Two parameter groups: weights decay; biases and normalisation scales do not.

    MMEngine's own rules make a group of each tensor, which defeats the optimiser's fused step.
    """

    def __call__(self, model: nn.Module) -> OptimWrapper:
        trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
        self.optimizer_cfg["params"] = [
            {"params": [parameter for parameter in trained if parameter.ndim > 1]},
            {"params": [parameter for parameter in trained if parameter.ndim <= 1], "weight_decay": 0.0},
        ]
        optimizer = OPTIMIZERS.build(self.optimizer_cfg)
        return OPTIM_WRAPPERS.build(
            {"type": "OptimWrapper", **self.optim_wrapper_cfg, "optimizer": optimizer}
        )


@OPTIM_WRAPPERS.register_module()
class CpuBFloat16OptimWrapper(OptimWrapper):
    """MMEngine's `AmpOptimWrapper` insists on a GPU. bf16 needs no loss scaling."""

    @contextmanager
    def optim_context(self, model: nn.Module) -> Iterator[None]:
        with super().optim_context(model), torch.autocast("cpu", torch.bfloat16):
            yield


@MODELS.register_module()
class BatchedEMA(MomentumAnnealingEMA):
    """The same average as its parent, updated in one call and not one for each tensor."""

    def update_parameters(self, model: nn.Module) -> None:
        step = int(self.steps)
        if step == 0:
            super().update_parameters(model)
            return
        averages, sources = (
            [
                tensor.data
                for tensor in (*module.parameters(), *module.buffers())
                if tensor.is_floating_point()
            ]
            for module in (self.module, model)
        )
        torch._foreach_lerp_(averages, sources, max(self.momentum, self.gamma / (self.gamma + step)))
        self.steps += 1


@HOOKS.register_module()
class RunLengthEMAHook(EMAHook):
    """Average the weights over about the last `horizon` share of the run."""

    def __init__(self, horizon: float = 0.05) -> None:
        super().__init__("BatchedEMA", strict_load=True, update_buffers=True, gamma=4)
        self.horizon = horizon

    def before_train_iter(self, runner: Any, batch_idx: int, data_batch: Any = None) -> None:
        self.ema_model.momentum = min(1 / (self.horizon * runner.max_iters), 0.5)
