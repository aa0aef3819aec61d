"""Whole training runs side by side: wall time from start to exit, peak memory, and validation AP.

    python benchmarks/training.py --data DATASET --out DIR --peers PYTHON yolov5s mmyolo ultralytics:yolov5s

A side is one of our configs, `mmyolo` (its YOLOv5s under our recipe), or `ultralytics:MODEL`. PYTHON is the
interpreter of an environment that holds the peers: see docs/benchmarks.md. Run it on a quiet machine.
"""

import argparse
import json
import math
import os
import statistics
import sys
from pathlib import Path

from timing import PEERS, spread, timed

from sar_aircraft.anchors import fit_anchors, sizes_at_input
from sar_aircraft.files import write_json
from sar_aircraft.formats import read_dataset, write_dataset
from sar_aircraft.machine import processor_name


def prepare_job(args):
    """The same data, schedule and anchors, in the forms that the peers read."""
    dataset = read_dataset(args.data)
    for name in ("coco", "yolo"):
        write_dataset(dataset, args.out / name, name, overwrite=True)
    train = dataset.splits["train"]
    steps = math.ceil(len(train) / args.batch_size)
    return dict(
        size=args.size,
        batch_size=args.batch_size,
        epochs=args.epochs,
        threads=args.threads,
        classes=dataset.classes,
        train_images=len(train),
        steps_per_epoch=steps,
        warmup_steps=max(min(3 * steps, args.epochs * steps // 10), 2),
        anchors=fit_anchors(sizes_at_input(train, args.size), 3),
        coco={split: str(args.out / "coco" / f"{split}.json") for split in dataset.splits},
        images=str(args.out / "coco/images"),
        yolo=str(args.out / "yolo/data.yaml"),
    )


def command_for(side, job, out, args):
    peer, _, model = side.partition(":")
    if (PEERS / f"{peer}_train.py").exists():
        write_json(out / "job.json", {**job, "model": model, "out": str(out)})
        return [args.peers, PEERS / f"{peer}_train.py", out / "job.json"]
    schedule = ["--epochs", args.epochs, "--size", args.size, "--batch-size", args.batch_size]
    return [
        sys.executable,
        "-m",
        "sar_aircraft",
        "train",
        side,
        "--data",
        args.data,
        "--work-dir",
        out,
        *schedule,
    ]


def validation_scores(out):
    if (out / "scores.json").exists():
        return json.loads((out / "scores.json").read_text())["val"]
    from sar_aircraft.engine.checkpoint import read_history

    best = read_history(out / "best.pth")[-1]
    return {name: best[name] for name in ("ap50", "ap50_95")}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sides", nargs="+")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=lambda text: Path(text).resolve(), required=True, help="a new folder")
    parser.add_argument("--peers", default=sys.executable)
    for name, default in dict(epochs=30, size=256, batch_size=16, repeats=1, threads=os.cpu_count()).items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=int, default=default)
    args = parser.parse_args()

    job, runs = prepare_job(args), {side: [] for side in args.sides}
    folders = {side: args.out / side.replace(":", "-") for side in args.sides}
    for repeat in range(args.repeats):
        for side in args.sides:
            out = folders[side] / str(repeat)
            runs[side].append(timed(command_for(side, job, out, args), out / "output.txt", args.threads))

    print(f"{args.data.name}, {args.epochs} epochs at {args.size} px")
    print(f"{args.threads} threads of {processor_name()}\n")
    print("| Side | Seconds, median (range) | Images a second | Peak GB | val AP50 | val AP50-95 |")
    print("|---" + "|---:" * 5 + "|")
    for side, measured in runs.items():
        seconds, gigabytes = zip(*measured, strict=True)
        median, scores = statistics.median(seconds), validation_scores(folders[side] / "0")
        print(
            f"| {side} | {spread(seconds, 0)} "
            f"| {args.epochs * job['train_images'] / median:.1f} | {max(gigabytes):.1f} "
            f"| {100 * scores['ap50']:.1f} | {100 * scores['ap50_95']:.1f} |"
        )


if __name__ == "__main__":
    main()
