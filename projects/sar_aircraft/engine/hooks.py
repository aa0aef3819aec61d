"""A run's hooks: repeatable epochs, sound statistics, compilation, a progress bar, and checkpoints."""

import math
import time
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine.dist import master_only
from mmengine.hooks import Hook
from tqdm import tqdm

from sar_aircraft.card import ModelCard
from sar_aircraft.engine.checkpoint import without_initialisers, write_checkpoint
from sar_aircraft.engine.optimisation import unwrapped
from sar_aircraft.errors import UserError


class EpochSeedHook(Hook):
    """An epoch's randomness follows from the seed and its number, so a resume changes nothing."""

    def before_train_epoch(self, runner: Any) -> None:
        if hasattr(runner.train_dataloader.dataset, "clock"):
            runner.train_dataloader.dataset.clock[:] = torch.tensor(
                [runner.seed, runner.epoch, runner.max_epochs]
            )

    def before_train_iter(self, runner: Any, batch_idx: int, data_batch: Any = None) -> None:
        if batch_idx == 0:  # any earlier, and starting the loader's workers would draw from it
            torch.manual_seed(
                np.random.SeedSequence([runner.seed, runner.epoch, runner.rank]).generate_state(1)[0]
            )


class NormWarmupHook(Hook):
    """Lets BatchNorm's running statistics follow the first batches closely.

    At YOLO's momentum of 0.03 they keep their made-up starting values for 300 steps, and until then the
    model scores 0 whatever it has learnt. The gradients are not affected.
    """

    def before_train(self, runner: Any) -> None:
        norms = [module for module in runner.model.modules() if isinstance(module, torch.nn.BatchNorm2d)]
        self.momenta = {norm: norm.momentum for norm in norms if norm.momentum}

    def before_train_iter(self, runner: Any, batch_idx: int, data_batch: Any = None) -> None:
        for norm, momentum in self.momenta.items():
            norm.momentum = max(momentum, 4 / (4 + runner.iter))


class CompileHook(Hook):
    """Compiles the backbone and the neck, with `options` for `torch.compile`, once the warm-up above is over.

    Any earlier, and each step's new momentum would compile them again.
    """

    def __init__(self, first_step: int = 130, **options: Any) -> None:
        self.first_step, self.options, self.done = first_step, options, False

    def before_train_iter(self, runner: Any, batch_idx: int, data_batch: Any = None) -> None:
        if not self.done and runner.iter >= self.first_step:
            self.done = True
            torch._dynamo.config.suppress_errors = True  # without a C compiler, the run goes on as it was
            for name, part in unwrapped(runner.model).named_children():
                if name in ("backbone", "neck"):
                    part.compile(**{"dynamic": False, **self.options})


class ProgressHook(Hook):
    """One bar for the whole run. Where the output is not a terminal, one line for each validation."""

    priority = "LOW"

    @master_only
    def before_train(self, runner: Any) -> None:
        self.bar = tqdm(
            total=runner.max_iters, initial=runner.iter, unit="step", smoothing=0.01, disable=None
        )
        self.started, self.first_step = time.monotonic(), runner.iter

    @master_only
    def after_train_iter(
        self, runner: Any, batch_idx: int, data_batch: Any = None, outputs: Any = None
    ) -> None:
        self.bar.total = runner.max_iters
        self.bar.set_description(f"epoch {runner.epoch + 1}/{runner.max_epochs}", refresh=False)
        self.bar.update()

    @master_only
    def after_val_epoch(self, runner: Any, metrics: Any = None) -> None:
        scores = "  ".join(
            f"{name} {metrics[name]:.3f}" for name in ("f1", "ap50", "ap50_95") if name in metrics
        )
        pace = (time.monotonic() - self.started) / (runner.iter - self.first_step)
        left = tqdm.format_interval(pace * (runner.max_iters - runner.iter))
        tqdm.write(f"epoch {runner.epoch}/{runner.max_epochs}  validation: {scores}  time left {left}")

    @master_only
    def after_train(self, runner: Any) -> None:
        self.bar.close()


class RunRecordHook(Hook):
    """Keeps the history, `best.pth` by validation, and `last.pth` to resume from.

    `last.pth` is written once its epoch is wholly over, validation included. A kill at any moment therefore
    leads back to the start of an epoch, which is then repeated exactly.
    """

    priority = "ABOVE_NORMAL"  # before the averaged weights are swapped out again

    def __init__(self, card: ModelCard, training: dict[str, Any], best_by: str) -> None:
        self.card, self.training, self.best_by = asdict(card), training, best_by
        self.history: list[dict[str, float]] = training["history"]
        self.losses: dict[str, list[torch.Tensor]] = defaultdict(list)
        self.unsaved = False

    def before_train_epoch(self, runner: Any) -> None:
        self._save_last(runner)
        self.losses.clear()
        self.epoch_started = time.monotonic()

    def after_train_iter(
        self, runner: Any, batch_idx: int, data_batch: Any = None, outputs: Any = None
    ) -> None:
        for name, value in outputs.items():
            if "loss" in name:
                self.losses[name].append(value.detach())

    def after_train_epoch(self, runner: Any) -> None:
        # fp16 overflows now and then, and the optimiser skips those steps.
        means = {
            name: torch.stack(values).nan_to_num(math.nan, math.nan).nanmean().item()
            for name, values in self.losses.items()
        }
        if not all(parameter.isfinite().all() for parameter in runner.model.parameters()) or math.isnan(
            means["loss"]
        ):
            raise UserError(
                f"{runner.work_dir}: training diverged in epoch {runner.epoch + 1}. Start again with a lower "
                "rate (--cfg-options optim_wrapper.optimizer.lr=...), or with --no-amp."
            )
        self.history.append(
            {"epoch": runner.epoch + 1, **means, "seconds": time.monotonic() - self.epoch_started}
        )
        self.unsaved = True

    def after_val_epoch(self, runner: Any, metrics: Any = None) -> None:
        if self.best_by not in metrics:
            raise UserError(
                f"{runner.cfg.filename}: best_by is {self.best_by!r}. Set it to one of {', '.join(metrics)}."
            )
        best = max((entry.get(self.best_by, -math.inf) for entry in self.history), default=-math.inf)
        self.history[-1].update({name: float(value) for name, value in metrics.items()})
        self.history[-1]["seconds"] = time.monotonic() - self.epoch_started
        if metrics[self.best_by] >= best and runner.rank == 0:
            write_checkpoint(Path(runner.work_dir, "best.pth"), self._contents(runner))

    def after_train(self, runner: Any) -> None:
        self._save_last(runner)

    def _contents(self, runner: Any) -> dict[str, Any]:
        thresholds = [entry["threshold"] for entry in self.history if "threshold" in entry]
        return {
            "card": {**self.card, "threshold": [self.card["threshold"], *thresholds][-1]},
            "model": without_initialisers(runner.cfg.model),
            "state_dict": dict(unwrapped(runner.model).state_dict()),
            "training": self.training,
        }

    @master_only
    def _save_last(self, runner: Any) -> None:
        if self.unsaved:
            resume = {
                "iter": runner.iter,
                "optimizer": runner.optim_wrapper.state_dict(),
                "schedulers": [scheduler.state_dict() for scheduler in runner.param_schedulers or []],
            }
            checkpoint = {**self._contents(runner), "resume": resume}
            runner.call_hook("before_save_checkpoint", checkpoint=checkpoint)
            write_checkpoint(Path(runner.work_dir, "last.pth"), checkpoint)
