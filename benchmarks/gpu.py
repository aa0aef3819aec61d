"""The GPU benchmark, on simulated images: latency at batch 1, and training beside Ultralytics.

    python benchmarks/gpu.py --out DIR [--peers PYTHON]

Training is given `--minutes` a side, so the whole takes under 10. Images a second are those of the median
epoch, validation included, which leaves out start-up and compiling.
"""

import argparse
import csv
import json
import statistics
from pathlib import Path

import numpy as np
from latency import compare
from timing import OURS, PEERS, timed

from sar_aircraft import simulate
from sar_aircraft.engine.checkpoint import read_history
from sar_aircraft.formats import read_dataset, write_dataset


def ours(args, name, minutes, compiled):
    flags = ["--size", args.size, "--batch-size", args.batch_size, "--minutes", minutes, "--overwrite"]
    flags += [
        "--data",
        args.out / "set",
        "--work-dir",
        args.out / name,
        "--cfg-options",
        f"compile_body={compiled}",
    ]
    timed([*OURS, "train", "yolov8s", *flags], args.out / f"{name}.log")
    history = read_history(args.out / name / "last.pth")
    return [epoch["seconds"] for epoch in history], history[-1]["ap50_95"]


def ultralytics(args):
    write_dataset(read_dataset(args.out / "set"), args.out / "yolo", "yolo", overwrite=True)
    job = dict(model="yolov8s", yolo=str(args.out / "yolo/data.yaml"), out=str(args.out / "peer"), epochs=100)
    job.update(size=args.size, batch_size=args.batch_size, minutes=args.minutes, threads=8)
    (args.out / "job.json").write_text(json.dumps(job))
    timed([args.peers, PEERS / "ultralytics_train.py", args.out / "job.json"], args.out / "peer.log")
    with (args.out / "peer/results.csv").open() as file:
        epochs = list(csv.DictReader(file))
    return np.diff([0, *(float(epoch["time"]) for epoch in epochs)]), float(epochs[-1]["metrics/mAP50-95(B)"])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--out", type=lambda text: Path(text).resolve(), required=True, help="a new folder")
    parser.add_argument("--peers")
    parser.add_argument("--minutes", type=float, default=1.5)
    for name, default in dict(size=640, batch_size=32, images=2048).items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=int, default=default)
    args = parser.parse_args()

    compare(["yolov5s", "sfefnet_sar_aircraft"], args.size)
    simulate.write_dataset(args.out / "set", {"train": args.images, "val": args.images // 8})
    sides = {"Ours": lambda: ours(args, "eager", args.minutes, False)}
    if args.peers:
        sides["Ultralytics"] = lambda: ultralytics(args)
    sides["Ours, compiled, for twice as long"] = lambda: ours(args, "compiled", 2 * args.minutes, True)
    print("\n| Training YOLOv8s | Epochs | Images a second | val AP50-95 |\n|---|--:|--:|--:|")
    for name, run in sides.items():
        seconds, score = run()
        pace = args.images / statistics.median(seconds)
        print(f"| {name} | {len(seconds)} | {pace:.0f} | {100 * score:.1f} |", flush=True)


if __name__ == "__main__":
    main()
