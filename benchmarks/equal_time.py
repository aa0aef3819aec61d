"""Accuracy after the same minutes of training, by one scorer. Run it on a quiet machine.

    python benchmarks/equal_time.py --data DATASET --out DIR --peers PYTHON --minutes 20 --seeds 0 1 2 \\
        recommended sfefnet_sar_aircraft ultralytics:yolov5s

A side is one of our configs, or `ultralytics:MODEL`. Finished runs in DIR are reused, and the table has all
of them, so a comparison can be built up over several calls.
"""

import argparse
import json
import os
import shutil
import statistics
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from timing import OURS, PEERS, timed

from sar_aircraft.boxes import Detections
from sar_aircraft.evaluation import evaluate
from sar_aircraft.files import write_json
from sar_aircraft.formats import read_dataset, write_dataset
from sar_aircraft.machine import processor_name

SPLITS = ("val", "test")


def train_ours(config, seed, out, dataset, args):
    """The seconds and epochs of a run, and its detections on each split."""
    from sar_aircraft.deploy import load_predictor
    from sar_aircraft.deploy.testing import predict_records
    from sar_aircraft.engine.checkpoint import read_history

    flags = ["--data", args.data, "--minutes", args.minutes, "--size", args.size, "--seed", seed]
    flags += ["--batch-size", args.batch_size, "--work-dir", out]
    seconds, _ = timed([*OURS, "train", config, *flags], out / "output.txt", args.threads)
    predictor = load_predictor(out / "best.pth", config)
    found = {split: predict_records(predictor, dataset.splits[split]) for split in SPLITS}
    return seconds, len(read_history(out / "last.pth")), found


def train_ultralytics(model, seed, out, dataset, args):
    write_dataset(dataset, args.out / "yolo", "yolo", overwrite=True)
    job = {name: getattr(args, name) for name in ("minutes", "size", "batch_size", "threads")}
    job.update(model=model, seed=seed, epochs=30, yolo=str(args.out / "yolo/data.yaml"), out=str(out))
    write_json(out / "job.json", job)
    seconds, _ = timed(
        [args.peers, PEERS / "ultralytics_train.py", out / "job.json"], out / "output.txt", args.threads
    )
    timed(
        [args.peers, PEERS / "ultralytics_test.py", out / "job.json", *SPLITS], out / "test.txt", args.threads
    )
    found = {split: read_results(out / split / "predictions.json", dataset.splits[split]) for split in SPLITS}
    return seconds, len((out / "results.csv").read_text().splitlines()) - 1, found


def read_results(path, records):
    rows = defaultdict(list)
    for each in json.loads(path.read_text()) if path.exists() else []:
        x, y, width, height = each["bbox"]
        rows[Path(each["file_name"]).stem].append(
            [x, y, x + width, y + height, each["score"], each["category_id"] - 1]
        )
    tables = (np.reshape(rows[record.path.stem], (-1, 6)) for record in records)
    return [Detections(table[:, :4], table[:, 4], table[:, 5].astype(int)) for table in tables]


def measure(side, seed, dataset, args):
    peer, _, model = side.rpartition(":")
    name = f"Ultralytics {model}" if peer else Path(side).stem
    out = (
        args.out
        / f"{name.replace(' ', '-')}-{args.minutes:g}min-{args.threads}threads-{args.size}px-seed{seed}"
    )
    if (out / "result.json").exists():
        return
    if out.exists():  # cut short, so its clock is lost
        shutil.rmtree(out)
    seconds, epochs, found = (train_ultralytics if peer else train_ours)(model, seed, out, dataset, args)
    result = dict(
        side=name, minutes=args.minutes, threads=args.threads, size=args.size, seconds=seconds, epochs=epochs
    )
    for split in SPLITS:
        metrics = evaluate(dataset.splits[split], found[split], dataset.classes)
        for key, scores in [(split, metrics), (f"{split}, merged", metrics["merged"])]:
            result[key] = [100 * scores["ap50"], 100 * scores["ap50_95"]]
    write_json(out / "result.json", result)


def print_table(args, classes):
    groups = defaultdict(list)
    for path in args.out.glob("*/result.json"):
        result = json.loads(path.read_text())
        groups[result["minutes"], result["side"], result["threads"], result["size"]].append(result)
    columns = [*SPLITS, *(f"{split}, merged" for split in SPLITS if classes > 1)]
    header = ["Minutes", "Side", "Threads", "Size", "Seeds", "Seconds", "Epochs", *columns]
    print(f"{args.data.name} on {processor_name()}: mean AP50 / AP50-95, with the range of AP50-95\n")
    print("| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|")
    for (minutes, *rest), results in sorted(groups.items()):
        cells = [f"{minutes:g}", *map(str, rest), str(len(results))]
        cells += [
            f"{statistics.mean(result[key] for result in results):.0f}" for key in ("seconds", "epochs")
        ]
        for column in columns:
            ap50, strict = np.array([result[column] for result in results]).T
            spread = f" ({strict.min():.1f} to {strict.max():.1f})" if len(results) > 1 else ""
            cells.append(f"{ap50.mean():.1f} / {strict.mean():.1f}{spread}")
        print("| " + " | ".join(cells) + " |")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sides", nargs="*")
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument(
        "--out", type=lambda text: Path(text).resolve(), required=True, help="one for each set"
    )
    parser.add_argument("--peers", default=sys.executable)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0])
    for name, default in dict(size=256, batch_size=16, threads=os.cpu_count()).items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=int, default=default)
    args = parser.parse_args()

    dataset = read_dataset(args.data)
    for seed in args.seeds:
        for side in args.sides:
            measure(side, seed, dataset, args)
    print_table(args, len(dataset.classes))


if __name__ == "__main__":
    main()
