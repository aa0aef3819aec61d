"""`--minutes`, on a clock that only steps move."""

from types import SimpleNamespace

import pytest
from mmengine.hooks import Hook

from sar_aircraft.engine import budget, hooks, training
from sar_aircraft.engine.checkpoint import read_checkpoint
from sar_aircraft.engine.config import Settings, apply_settings, load_config
from sar_aircraft.errors import UserError


class Steps(Hook):
    def __init__(self):
        self.now, self.rates, self.progress = 0.0, [], []
        self.seconds = lambda step: 5

    def before_train_iter(self, runner, batch_idx, data_batch=None):
        self.now += self.seconds(runner.iter)
        self.rates.append(runner.optim_wrapper.param_groups[0]["lr"])
        _, epoch, epochs = runner.train_dataloader.dataset.clock.tolist()
        self.progress.append(epoch / epochs)


@pytest.fixture
def steps(monkeypatch):
    steps, stock = Steps(), training._optional_hooks
    for module in (budget, hooks, training):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: steps.now))
    monkeypatch.setattr(training, "_optional_hooks", lambda *given: [*stock(*given), steps])
    return steps


def run(chips, work_dir, minutes, batch_size=8, **options):
    training.train(
        "demo", Settings(str(chips), None, None, 64, batch_size, minutes=minutes), work_dir, **options
    )
    stored = read_checkpoint(work_dir / "last.pth")["training"]
    assert stored["fixed"]["epochs"] == len(stored["history"])
    return len(stored["history"])


def test_the_schedule_ends_as_the_time_does(chips, tmp_path, steps):
    # 120 seconds, less 10 for the start and the report, at 10 an epoch.
    assert run(chips, tmp_path, 2) == 11
    assert steps.rates[-1] == pytest.approx(0.05 * 3e-3, rel=0.15) and max(steps.rates) > 2.5e-3
    assert steps.progress[-1] == 10 / 11


def test_a_machine_that_slows_down_still_ends_in_time(chips, tmp_path, steps):
    steps.seconds = lambda step: 2 if step < 10 else 4
    run(chips, tmp_path, 2)
    assert 100 < steps.now <= 112 and steps.rates[-1] < 0.1 * 3e-3


def test_a_budget_shorter_than_two_epochs_is_seen_within_the_first(chips, tmp_path, steps):
    assert run(chips, tmp_path, 2, batch_size=1) == 1
    assert steps.rates[-1] < 0.1 * 3e-3


def test_a_resumed_run_has_only_the_time_that_was_left(chips, tmp_path, steps):
    def dying(step):
        if step == 8:
            raise KeyboardInterrupt
        return 5

    steps.seconds = dying
    with pytest.raises(KeyboardInterrupt):
        run(chips, tmp_path, 2)
    steps.now, steps.seconds = 1e6, lambda step: 5
    assert run(chips, tmp_path, None, resume=True) == 11
    assert run(chips, tmp_path, None, resume=True) == 11 and steps.now == 1e6 + 70


def test_a_schedule_in_epochs_cannot_follow_a_budget():
    cfg = load_config("demo", {"param_scheduler": [dict(type="MultiStepLR", milestones=[2])]})
    with pytest.raises(UserError, match="Give --epochs"):
        apply_settings(cfg, Settings(minutes=5))
