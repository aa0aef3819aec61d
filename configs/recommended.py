# A small residual network with a feature pyramid and YOLOv8's losses, trained by Muon.
_base_ = ["baselines/yolov8s.py"]

widths = [64, 96, 128]
model = dict(
    backbone=dict(_delete_=True, type="AmplitudeResNet", channels=[32, *widths], depths=[1, 2, 1]),
    neck=dict(in_channels=widths, bottom_up=False, activation="relu"),
    bbox_head=dict(
        in_channels=widths, shared_width=64, bins=8, activation="relu", loss_cls=dict(loss_weight=1.0)
    ),
)

train_dataloader = dict(
    batch_size=16,
    dataset=dict(
        pipeline=[
            # Little zoom: at a known spacing, an aircraft's size tells much of its type.
            dict(type="ObjectMosaic", focus=0.75, until=0.9, zoom=0.15),
            # Only half: a radar looks from one side, so a turned image is not quite one that it could take.
            dict(type="RandomTurnAndFlip", prob=0.5),
            dict(type="RandomGain", spread=0.4),
            dict(type="RandomGamma", spread=0.3),
            dict(type="RandomSpeckle", prob=0.5, strength=0.2),
            dict(type="PackDetInputs"),
        ]
    ),
)
val_dataloader = dict(batch_size=16)
train_cfg = dict(max_epochs=100, val_interval=4)
optim_wrapper = dict(optimizer=dict(type="KernelMuon", lr=0.007, weight_decay=0.05))
auto_scale_lr = dict(base_batch_size=16)
