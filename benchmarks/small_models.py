"""One image, from its array to its boxes: a checkpoint of ours beside Ultralytics' YOLO11n, in each runtime.

    python benchmarks/small_models.py CHECKPOINT --data DATASET --out DIR --peers PYTHON

CHECKPOINT was trained on DATASET, as for `inference.py`. The peer is untrained, so it has no boxes to merge.
"""

import argparse
import json
import statistics
import sys
from pathlib import Path

import numpy as np
from inference import RUNTIMES, SIZE, cut_images, resized_checkpoint
from timing import OURS, PEERS, ratio, spread, timed

from sar_aircraft.machine import processor_name

IN_FLOAT = {runtime: models for runtime, models in RUNTIMES.items() if "INT8" not in runtime}
MAKE_PEER = """
import sys, torch
from ultralytics import YOLO
from ultralytics.nn.tasks import DetectionModel
path, classes, size = sys.argv[1], *map(int, sys.argv[2:])
torch.save({"model": DetectionModel("yolo11n.yaml", nc=classes).eval(), "train_args": {"imgsz": size}}, path)
for kind in ("onnx", "openvino"):
    YOLO(path).export(format=kind, imgsz=size)
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=lambda text: Path(text).resolve(), required=True)
    parser.add_argument("--peers", required=True)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()

    out, log = args.out, args.out / "last.log"
    card = resized_checkpoint(args.checkpoint, out / "ours.pth")
    np.save(out / "images.npy", [np.dstack([image] * 3) for image, *_ in cut_images(args.data, "test")])
    for kind, name in [("onnx", "ours.onnx"), ("openvino", "ours.xml")]:
        timed([*OURS, "export", out / "ours.pth", "--format", kind, "--out", out / name, "--overwrite"], log)
    timed([args.peers, "-c", MAKE_PEER, out / "peer.pt", len(card["classes"]), SIZE], log)

    print(
        f"{processor_name()}\n\n| Runtime | Ours, ms | YOLO11n, ms | Its time over ours |\n|---|--:|--:|--:|"
    )
    for runtime, models in IN_FLOAT.items():
        seconds = {"ours": [], "ultralytics": []}
        for _ in range(args.repeats):
            for tool, python, model in zip(seconds, (sys.executable, args.peers), models, strict=True):
                inputs = [out / model, out / "images.npy", card["threshold"]]
                timed([python, PEERS / "predict.py", tool, *inputs, out / "result.json"], log)
                seconds[tool].append(
                    statistics.median(json.loads((out / "result.json").read_text())["seconds"])
                )
        ours, peer = seconds.values()
        print(
            f"| {runtime} | {spread(ours, 1, 1000)} | {spread(peer, 1, 1000)} | {ratio(peer, ours)} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
