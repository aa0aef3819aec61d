"""MMEngine's runner, on the fast path and with our checkpoints."""

import logging
import os
from typing import Any

import torch
from mmengine.config import Config
from mmengine.model import MMDistributedDataParallel
from mmengine.runner import Runner, ValLoop

from sar_aircraft.engine.hardware import decode_in_fp32, default_device, fastest_dtype, mixed_precision
from sar_aircraft.engine.optimisation import unwrapped
from sar_aircraft.engine.pretrained import fitting_weights
from sar_aircraft.machine import core_count

_MOST_WORKERS = 12


class TrainingRunner(Runner):
    #: A `last.pth` to go on from.
    resume_from: dict[str, Any] | None = None
    #: Weights to start from; any whose shape does not fit are left out.
    initial_weights: dict[str, torch.Tensor] | None = None
    #: The built `train` and `val` data sets.
    datasets: dict[str, Any]
    _train_dataloader: Any

    def build_logger(self, *args: Any, **kwargs: Any) -> Any:
        """The log goes to its file; the terminal gets the progress bar."""
        logger = super().build_logger(*args, **kwargs)
        for handler in logger.handlers:
            if not isinstance(handler, logging.FileHandler):
                handler.setLevel(logging.ERROR)
        return logger

    def wrap_model(self, model_wrapper_cfg: Any, model: Any) -> Any:
        decode_in_fp32(model)
        model = model.to(memory_format=torch.channels_last)
        if self.distributed and default_device().type == "cpu":  # MMEngine always names a GPU
            return MMDistributedDataParallel(module=model, device_ids=None, broadcast_buffers=False)
        return super().wrap_model(model_wrapper_cfg, model)

    def train(self) -> Any:
        try:
            return super().train()
        finally:
            # Left to the garbage collector, each loader worker would be awaited for 5 seconds.
            for loop in (self._train_loop, self._val_loop):
                if not isinstance(loop, dict):
                    loop.dataloader._iterator = None

    def build_train_loop(self, loop: Any) -> Any:
        if isinstance(self._train_dataloader, dict):
            self._train_dataloader = self._loader(self._train_dataloader, "train")
        return super().build_train_loop(loop)

    def build_val_loop(self, loop: Any) -> Any:
        if not isinstance(loop, dict):
            return loop
        return _MixedPrecisionValLoop(self, self._loader(self._val_dataloader, "val"), self._val_evaluator)

    def _loader(self, cfg: dict, split: str) -> Any:
        return self.build_dataloader({**cfg, "dataset": _Uncopied(self.datasets[split])}, seed=self.seed)

    def load_or_resume(self) -> None:
        """MMEngine's own resume unpickles objects, and runs a config that the checkpoint holds."""
        model, checkpoint = unwrapped(self.model), self.resume_from
        if checkpoint:
            self._resume = True  # tells the EMA hook to restore both sets of weights
            self.call_hook("after_load_checkpoint", checkpoint=checkpoint)
            model.load_state_dict(checkpoint["state_dict"])
            state = checkpoint["resume"]
            self.train_loop._epoch, self.train_loop._iter = (
                len(checkpoint["training"]["history"]),
                state["iter"],
            )
            self.optim_wrapper.load_state_dict(state["optimizer"])
            for scheduler, saved in zip(self.param_schedulers or [], state["schedulers"], strict=True):
                scheduler.load_state_dict(saved)
        elif self.initial_weights:
            model.load_state_dict(model.state_dict() | fitting_weights(self.initial_weights, model))


class _Uncopied:
    """`build_dataloader` deep-copies its config, which would copy every cached image."""

    def __init__(self, dataset: Any) -> None:
        self.dataset = dataset

    def __deepcopy__(self, memo: dict) -> Any:
        return self.dataset


class _MixedPrecisionValLoop(ValLoop):
    """MMEngine's loop switches autocast off on a CPU."""

    @torch.no_grad()
    def run_iter(self, idx: int, data_batch: Any) -> None:
        self.runner.call_hook("before_val_iter", batch_idx=idx, data_batch=data_batch)
        with mixed_precision(default_device(), compute_dtype(self.runner.cfg)):
            outputs = self.runner.model.val_step(data_batch)
        self.evaluator.process(data_samples=outputs, data_batch=data_batch)
        self.runner.call_hook("after_val_iter", batch_idx=idx, data_batch=data_batch, outputs=outputs)


def compute_dtype(cfg: Config) -> torch.dtype:
    return fastest_dtype(default_device()) if cfg.get("amp", True) else torch.float32


def _loader_workers() -> int:
    """This card's share of the cores. torch's own thread count is no guide: `torchrun` sets it to 1."""
    return max(min(core_count() // int(os.environ.get("LOCAL_WORLD_SIZE", 1)) - 1, _MOST_WORKERS), 1)


def tune_for_this_machine(cfg: Config) -> None:
    on_gpu = default_device().type == "cuda"
    if (
        compute_dtype(cfg) != torch.float32
        and cfg.optim_wrapper.get("type", "OptimWrapper") == "OptimWrapper"
    ):
        cfg.optim_wrapper.type = "AmpOptimWrapper" if on_gpu else "CpuBFloat16OptimWrapper"
    # If fp16's first step overflows, fused SGD goes on with uninitialised memory as its momentum.
    if cfg.optim_wrapper.optimizer.type in (("Adam", "AdamW") if on_gpu else ("SGD", "Adam", "AdamW")):
        cfg.optim_wrapper.optimizer.setdefault("fused", True)
    for loader in (cfg.train_dataloader, cfg.val_dataloader):
        if loader.get("num_workers") is None:
            # On a CPU, workers would only take cores from the model.
            loader.num_workers = _loader_workers() if on_gpu else 0
        loader.persistent_workers = loader.num_workers > 0
        loader.setdefault("pin_memory", on_gpu)
        loader.setdefault("collate_fn", dict(type="stacking_collate"))
    if not on_gpu:
        cfg.env_cfg.dist_cfg.backend = "gloo"
