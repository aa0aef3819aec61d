"""Give Ultralytics' YOLOv8s the weights of ours, and export it every way. Runs in the peers' environment.

Usage: ultralytics_export.py CHECKPOINT DATA.yaml OUT
"""

import re
import sys
from pathlib import Path

import torch
from ultralytics import YOLO
from ultralytics.nn.tasks import DetectionModel

#: Our module's name, and its layer in Ultralytics' list.
LAYERS = {
    "backbone.stem": "0",
    **{f"backbone.stages.{n}.{part}": str(1 + 2 * n + part) for n in range(4) for part in range(3)},
    "neck.top_down.1": "12",
    "neck.top_down.0": "15",
    "neck.shrink.0": "16",
    "neck.bottom_up.0": "18",
    "neck.shrink.1": "19",
    "neck.bottom_up.1": "21",
    "bbox_head.box_branches": "22.cv2",
    "bbox_head.class_branches": "22.cv3",
}
RENAMES = [
    (r"^(22\.cv\d\.\d\.2)\.(\w+)$", r"\1.\2 "),  # a bare convolution; the space shields it from the next two
    (r"\.0\.weight$", ".conv.weight"),
    (r"\.1\.(\w+)$", r".bn.\1"),
    (r"bottlenecks\.(\d)\.convs\.(\d)", lambda found: f"m.{found[1]}.cv{int(found[2]) + 1}"),
    (r"bypass|main|reduce", "cv1"),
    (r"merge", "cv2"),
]


def translated(weights):
    theirs = {}
    for name, value in weights.items():
        prefix = next(prefix for prefix in LAYERS if name.startswith(prefix))
        name = LAYERS[prefix] + name.removeprefix(prefix)
        for pattern, replacement in RENAMES:
            name = re.sub(pattern, replacement, name)
        name = f"model.{name.strip()}"
        # Our C2f's first two convolutions are the halves of their one.
        theirs[name] = torch.cat([theirs[name], value]) if name in theirs and value.ndim else value
    return theirs


def main():
    checkpoint, data, out = torch.load(sys.argv[1], weights_only=True), sys.argv[2], Path(sys.argv[3])
    card = checkpoint["card"]
    model = DetectionModel("yolov8s.yaml", nc=len(card["classes"]), verbose=False)
    model.load_state_dict(model.state_dict() | translated(checkpoint["state_dict"]))
    model.names = dict(enumerate(card["classes"]))
    torch.save({"model": model.eval(), "train_args": {"imgsz": card["input_size"]}}, out / "peer.pt")
    int8 = dict(int8=True, data=data, fraction=0.4)
    for options in [
        dict(format="openvino"),
        dict(format="openvino", **int8),
        dict(format="onnx", **int8),
        dict(format="onnx"),
    ]:
        YOLO(out / "peer.pt").export(imgsz=card["input_size"], **options)


if __name__ == "__main__":
    main()
