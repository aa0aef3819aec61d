"""Fitting a run's schedule to a time budget."""

import time
from typing import Any

from mmengine.dist import broadcast_object_list
from mmengine.hooks import Hook

#: The first steps are slow, so the first guess at the pace is taken between these two.
_TIMED_STEPS = (2, 8)
#: Validation and checkpoints, as a share of an epoch's steps, until an epoch has been timed.
_OVERHEAD = 0.1
_EPOCHS_REMEMBERED = 10


class TimeBudgetHook(Hook):
    """Keeps the run as many whole epochs long as still fit before `deadline`, on `time.monotonic`'s clock.

    The learning rate, the weight average and the end of mosaic all follow the run's length.
    """

    priority = "VERY_HIGH"  # others read the length

    def __init__(self, deadline: float, fixed: dict[str, Any]) -> None:
        self.deadline, self.fixed = deadline, fixed
        self.starts: list[float] = []

    def before_train_epoch(self, runner: Any) -> None:
        self.starts = [*self.starts[-_EPOCHS_REMEMBERED:], time.monotonic()]
        if len(self.starts) > 1:
            self._plan(runner, (self.starts[-1] - self.starts[0]) / (len(self.starts) - 1))

    def before_train_iter(self, runner: Any, batch_idx: int, data_batch: Any = None) -> None:
        first, last = _TIMED_STEPS
        if batch_idx == first:
            self.timed_from = time.monotonic()
        elif batch_idx == last and len(self.starts) == 1:
            step = (time.monotonic() - self.timed_from) / (last - first)
            self._plan(runner, step * len(runner.train_dataloader) * (1 + _OVERHEAD))

    def _plan(self, runner: Any, epoch_seconds: float) -> None:
        epochs = [runner.epoch + max(int((self.deadline - self.starts[-1]) / epoch_seconds), 1)]
        broadcast_object_list(epochs)  # processes must agree, and their clocks do not
        self.fixed["epochs"] = runner.train_loop._max_epochs = epochs[0]
        runner.train_loop._max_iters = epochs[0] * len(runner.train_dataloader)
        for scheduler in runner.param_schedulers:
            scheduler.end = runner.max_iters
