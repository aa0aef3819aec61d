import pytest
import torch
from mmdet.registry import OPTIMIZERS

from sar_aircraft.engine import runner
from sar_aircraft.engine.config import load_config


@pytest.mark.parametrize("config", ["sfefnet_sar_aircraft", "femsfnet_sadd", "demo", "recommended"])
def test_an_overflow_in_the_first_fp16_step_leaves_no_trace(config, monkeypatch):
    monkeypatch.setattr(runner, "default_device", lambda: torch.device("cuda"))
    monkeypatch.setattr(torch, "empty_like", lambda like, **options: torch.full_like(like, 1e6, **options))
    cfg = load_config(config)
    runner.tune_for_this_machine(cfg)

    def weight_after(gradients):
        weight, scaler = torch.ones(4, requires_grad=True), torch.amp.GradScaler("cpu")
        optimizer = OPTIMIZERS.build({**cfg.optim_wrapper.optimizer, "params": [weight]})
        for gradient in gradients:
            optimizer.zero_grad()
            scaler.scale((weight * gradient).sum()).backward()
            scaler.step(optimizer)
            scaler.update()
        return weight.detach()

    clean = weight_after([0.5, 0.25])
    assert (clean < 1).all()
    torch.testing.assert_close(weight_after([torch.inf, 0.5, 0.25]), clean)
