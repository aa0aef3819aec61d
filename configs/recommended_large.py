# The recommended model, wider and deeper, for a GPU or a long run.
_base_ = ["recommended.py"]

widths = [96, 160, 256]
model = dict(
    backbone=dict(channels=[48, *widths], depths=[2, 3, 2]),
    neck=dict(in_channels=widths),
    bbox_head=dict(in_channels=widths, shared_width=96),
)
