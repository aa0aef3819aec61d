# YOLOv8s at half its width, with a lighter head, trained by Muon.
_base_ = ["baselines/yolov8s.py"]

widths = [64, 128, 256]
model = dict(
    backbone=dict(channels=[16, 32, *widths]),
    neck=dict(in_channels=widths),
    bbox_head=dict(in_channels=widths, shared_width=64, bins=8, loss_cls=dict(loss_weight=1.0)),
)

train_dataloader = dict(
    batch_size=16,
    dataset=dict(
        pipeline=[
            # Little zoom: at a known spacing, an aircraft's size tells much of its type.
            dict(type="ZoomedMosaic", prob=0.5, until=0.85, zoom=0.2),
            dict(type="RandomTurnAndFlip"),
            dict(type="RandomGain", spread=0.2),
            dict(type="PackDetInputs"),
        ]
    ),
)
val_dataloader = dict(batch_size=16)
train_cfg = dict(max_epochs=100, val_interval=4)
optim_wrapper = dict(optimizer=dict(type="KernelMuon", lr=0.01, weight_decay=0.05))
auto_scale_lr = dict(base_batch_size=16)
