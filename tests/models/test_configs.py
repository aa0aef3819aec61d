"""Every shipped config, and the swapping of parts."""

import numpy as np
import pytest
import torch
from mmdet.registry import DATASETS
from mmengine.dataset import pseudo_collate
from mmengine.optim import build_optim_wrapper

from sar_aircraft.benchmark.complexity import count_operations, made_up_batch, untrained_model
from sar_aircraft.engine.checkpoint import _require_known_parts, without_initialisers
from sar_aircraft.engine.config import Settings, apply_settings, load_config
from sar_aircraft.engine.hardware import default_device, fastest_dtype, mixed_precision
from sar_aircraft.shipped import shipped_configs


def take_a_step_and_predict(cfg, batch):
    torch.manual_seed(0)
    model = untrained_model(cfg, classes=2).to(default_device())
    model.init_weights()
    cfg.optim_wrapper.optimizer.lr = 1e-5  # a first step at the full rate can leave nothing to predict
    optimiser = build_optim_wrapper(model, cfg.optim_wrapper)
    with mixed_precision(default_device(), fastest_dtype(default_device())):
        loss, _ = model.parse_losses(model(**model.data_preprocessor(batch, True), mode="loss"))
    optimiser.backward(loss)
    trained = {name: parameter for name, parameter in model.named_parameters() if parameter.requires_grad}
    assert [name for name, parameter in trained.items() if parameter.grad is None] == []  # DDP would hang
    before = [parameter.clone() for parameter in trained.values()]
    optimiser.step()
    assert loss.isfinite() and not all(map(torch.equal, before, trained.values()))

    with torch.no_grad():
        (result,) = model.eval().test_step(made_up_batch(cfg.size, 1))
    found = result.pred_instances
    assert 0 < len(found) <= 100 and found.bboxes.isfinite().all() and found.bboxes.dtype == torch.float32
    assert set(found.labels.tolist()) <= {0, 1}


@pytest.mark.parametrize("name", shipped_configs())
def test_config_takes_a_training_step_and_predicts(name, chips):
    # An untrained model's scores can all lie under the usual floor.
    options = {} if "rcnn" in name else {"model.test_cfg.score_thr": 1e-6}
    cfg = apply_settings(
        load_config(name, options), Settings(data=str(chips), size=96 if name == "retinanet" else 64)
    )
    _require_known_parts(without_initialisers(cfg.model), name)  # or its checkpoint would not open alone
    dataset = DATASETS.build({**cfg.train_dataloader.dataset, "_scope_": "mmdet"})
    with_boxes = [index for index, record in enumerate(dataset.records) if len(record.labels)]
    take_a_step_and_predict(
        cfg, pseudo_collate([dataset[index] for index in with_boxes[: 1 if name == "ssd300" else 2]])
    )


STOCK_FPN = dict(_delete_=True, type="FPN", in_channels=[128, 256, 512], out_channels=32, num_outs=3)
STOCK_HEAD = dict(
    _delete_=True, type="FCOSHead", num_classes=2, in_channels=32, feat_channels=32, strides=[8, 16, 32]
)
STOCK_HEAD.update(
    regress_ranges=[(-1, 16), (16, 32), (32, 1e8)],
    loss_cls=dict(type="NoiseRobustLoss"),
    loss_bbox=dict(type="CompleteIoULoss"),
)


@pytest.mark.parametrize(
    "changes",
    [
        {"model.backbone": dict(_delete_=True, type="ResNet", depth=18, out_indices=(1, 2, 3))},
        {"model.neck": STOCK_FPN, "model.bbox_head.in_channels": [32] * 3},
        {"model.neck": STOCK_FPN, "model.bbox_head": STOCK_HEAD},
        {
            "model.bbox_head.loss_bbox": dict(type="GIoULoss"),
            "model.bbox_head.loss_cls": dict(type="FocalLoss", alpha=0.25),
        },
    ],
    ids=["backbone", "neck", "head", "losses"],
)
def test_stock_parts_swap_with_ours(changes):
    cfg = load_config("sfefnet_sar_aircraft", {"size": 64, "model.test_cfg.score_thr": 1e-6, **changes})
    take_a_step_and_predict(cfg, made_up_batch(64, 2))


@pytest.mark.parametrize("name", ["sfefnet_sar_aircraft", "femsfnet_sadd", "yolov8s"])
def test_a_batch_of_background_images_trains(name):
    model, batch = untrained_model(load_config(name), 2), made_up_batch(64, 2)
    for sample in batch["data_samples"]:
        sample.gt_instances = sample.gt_instances[:0]
    losses = model(**model.data_preprocessor(batch, True), mode="loss")
    assert losses["loss_bbox"] == 0 and 0 < sum(losses.values()) < np.inf


@pytest.mark.parametrize(
    ("name", "classes", "figure", "published", "tolerance"),
    [
        ("sfefnet_sar_aircraft", 7, "parameters", 8.3, 0.05),
        ("sfefnet_sar_aircraft", 7, "gflops", 18.9, 0.05),
        ("yolov5s", 80, "parameters", 7.235389, 1e-7),
        ("yolov5s", 80, "gflops", 16.4, 0.01),
        ("yolov8s", 80, "parameters", 11.166560 - 16e-6, 1e-7),  # the published count has 16 constants
        ("yolov4_tiny", 80, "parameters", 6.06, 0.005),
        ("femsfnet_sadd", 1, "megabytes", 23, 0.02),
    ],
)
def test_sizes_agree_with_the_published_ones(name, classes, figure, published, tolerance):
    costs = count_operations(untrained_model(load_config(name), classes), 640 if figure == "gflops" else 64)
    assert costs[figure] == pytest.approx(published, rel=tolerance)


def test_the_three_samplings_have_equal_parameters():
    names = ["yolov5s_plain", "yolov5s_dilated", "yolov5s_sparse"]
    costs = [count_operations(untrained_model(load_config(name), 7), 64) for name in names]
    assert len({(cost["parameters"], round(cost["gflops"], 9)) for cost in costs}) == 1
