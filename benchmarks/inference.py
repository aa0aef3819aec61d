"""Inference side by side with Ultralytics and SAHI, on the same weights: one image, a scene, and start-up.

    python benchmarks/inference.py CHECKPOINT --data DATASET --out DIR --peers PYTHON

CHECKPOINT is a `yolov8s` trained on DATASET, whose images are square and were not resized. Its tiles are laid
side by side to make 640-pixel images and scenes. The exports stay in DIR for the next run.
"""

import argparse
import json
import statistics
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from PIL import Image
from scene_common import mosaic
from timing import OURS, PEERS, ratio, spread, timed

from sar_aircraft.boxes import iou
from sar_aircraft.engine.checkpoint import read_checkpoint, write_checkpoint
from sar_aircraft.files import write_text
from sar_aircraft.machine import processor_name

SIZE = 640
#: Each runtime's model: ours, then the peer's.
RUNTIMES = {
    "PyTorch, each tool's default": ("ours.pth", "peer.pt"),
    "ONNX Runtime": ("ours.onnx", "peer.onnx"),
    "ONNX Runtime, INT8": ("ours-int8.onnx", "peer_int8.onnx"),
    "OpenVINO": ("ours.xml", "peer_openvino_model"),
    "OpenVINO, INT8": ("ours-int8.xml", "peer_int8_openvino_model"),
}


def cut_images(data, split):
    """Squares of the mosaic, each with the labels whose centres it holds."""
    pixels, _, _, truth = mosaic(data, split)
    centres = (truth.boxes[:, :2] + truth.boxes[:, 2:]) / 2
    for row, column in np.ndindex(len(pixels) // SIZE, pixels.shape[1] // SIZE):
        corner = np.array([column, row]) * SIZE
        inside = ((centres >= corner) & (centres < corner + SIZE)).all(axis=1)
        boxes = (truth.boxes[inside] - np.tile(corner, 2)).clip(0, SIZE)
        yield pixels[corner[1] :, corner[0] :][:SIZE, :SIZE], boxes, truth.labels[inside]


def resized_checkpoint(source, target):
    """Write a checkpoint as if it had been trained at 640 px, and give its card."""
    checkpoint = read_checkpoint(source)
    checkpoint["card"].update(input_size=SIZE, image_sides=[SIZE] * 3, spacing=None)
    write_checkpoint(target, checkpoint)
    return checkpoint["card"]


def prepare(args):
    """The checkpoint at 640 px, a set of that size to calibrate on, and both tools' exports."""
    out = args.out
    card = resized_checkpoint(args.checkpoint, out / "ours.pth")
    args.threshold = card["threshold"]
    for split in ("train", "val"):
        (out / "set/images" / split).mkdir(parents=True, exist_ok=True)
        for index, (image, boxes, labels) in enumerate(cut_images(args.data, split)):
            Image.fromarray(image).save(out / f"set/images/{split}/{split}{index}.png")
            rows = np.column_stack(
                [labels, (boxes[:, :2] + boxes[:, 2:]) / 2 / SIZE, (boxes[:, 2:] - boxes[:, :2]) / SIZE]
            )
            text = "".join("{:.0f} {} {} {} {}\n".format(*row) for row in rows)
            write_text(out / f"set/labels/{split}/{split}{index}.txt", text)
    names = card["classes"]
    write_text(out / "set/data.yaml", json.dumps(dict(train="images/train", val="images/val", names=names)))
    for name, _ in list(RUNTIMES.values())[1:]:
        flags = ["--int8", "--data", out / "set"] if "int8" in name else []
        kind = "onnx" if name.endswith("onnx") else "openvino"
        if not (out / name).exists():
            timed(
                [*OURS, "export", out / "ours.pth", "--format", kind, "--out", out / name, *flags],
                out / f"{name}.log",
            )
    if not (out / "peer.onnx").exists():
        timed(
            [args.peers, PEERS / "ultralytics_export.py", out / "ours.pth", out / "set/data.yaml", out],
            out / "peer.log",
        )


def f1(found, truths):
    """At IoU 0.5, classes merged, over lists of each image's boxes."""
    hits = 0
    for boxes, true_boxes in zip(found, truths, strict=True):
        parts = np.array_split(true_boxes, len(true_boxes) // 256 + 1)
        boxes = np.reshape(boxes, (-1, 4))
        hits += sum((iou(part[:, None], boxes).max(axis=1, initial=0) >= 0.5).sum() for part in parts)
    return 200 * hits / sum(map(len, [*found, *truths]))


def one_image(args):
    images, truths, _ = zip(*cut_images(args.data, "test"), strict=True)
    np.save(args.out / "images.npy", np.stack([np.dstack([image] * 3) for image in images]))
    print("\n| One image | Ours, ms | Ultralytics, ms | Ratio | F1, ours and theirs |\n|---|--:|--:|--:|--:|")
    for runtime, models in RUNTIMES.items():
        tools = [SimpleNamespace(name=name, seconds=[]) for name in ("ours", "ultralytics")]
        for _ in range(args.repeats):
            for tool, python, model in zip(tools, (sys.executable, args.peers), models, strict=True):
                inputs, result = (
                    [args.out / model, args.out / "images.npy", args.threshold],
                    args.out / "result.json",
                )
                timed([python, PEERS / "predict.py", tool.name, *inputs, result], args.out / "last.log")
                result = json.loads(result.read_text())
                tool.seconds.append(statistics.median(result["seconds"]))
                tool.f1 = f1(result["boxes"], truths)
        ours, peer = tools
        print(
            f"| {runtime} | {spread(ours.seconds, 1, 1000)} | {spread(peer.seconds, 1, 1000)} "
            f"| {ratio(peer.seconds, ours.seconds)} | {ours.f1:.1f}, {peer.f1:.1f} |",
            flush=True,
        )


def scenes(args):
    pixels, _, _, truth = mosaic(args.data, "test")
    ours, peer = (args.out / name for name in RUNTIMES["OpenVINO, INT8"])
    print("\n| Scene | Side | Seconds | Peak GB | F1 |\n|---|---|--:|--:|--:|")
    for size in args.scenes:
        width, height = map(int, size.split("x"))
        scene, repeats = args.out / "scene.tif", (-(-height // len(pixels)), -(-width // pixels.shape[1]))
        Image.fromarray(np.tile(pixels, repeats)[:height, :width]).save(scene)
        shifts = np.array([(x * pixels.shape[1], y * len(pixels)) * 2 for y, x in np.ndindex(repeats)])
        boxes = (truth.boxes + shifts[:, None]).reshape(-1, 4)
        boxes = boxes[(boxes[:, 2:] <= (width, height)).all(axis=1)]
        detect = [*OURS, "detect", ours, scene, "--out", args.out / "found", "--overwrite"]
        detect += ["--threshold", args.threshold, "--stretch", "none"]
        result = args.out / "found/scene.json"
        sides = {
            "`detect`, SAHI's tiles": [*detect, "--tile", SIZE, "--overlap", SIZE // 5],
            "`detect`, its own tiles": detect,
            "SAHI": [args.peers, PEERS / "sahi_scene.py", peer, scene, args.threshold, result],
        }
        runs, scores = {side: [] for side in sides}, {}
        for _ in range(args.repeats):
            for side, command in sides.items():
                result.unlink(missing_ok=True)
                runs[side].append(timed(command, args.out / "last.log"))
                if side not in scores:
                    scores[side] = f1(
                        [[each["box"] for each in json.loads(result.read_text())["detections"]]], [boxes]
                    )
        for side, measured in runs.items():
            seconds, gigabytes = zip(*measured, strict=True)
            print(
                f"| {size} | {side} | {spread(seconds)} | {max(gigabytes):.2f} | {scores[side]:.1f} |",
                flush=True,
            )


def start_up(args):
    image = args.out / "set/images/val/val0.png"
    sides = {"`--help`": [*OURS, "--help"]}
    for runtime, (model, _) in RUNTIMES.items():
        sides[runtime] = [*OURS, "detect", args.out / model, image, "--out", args.out / "one", "--overwrite"]
    print("\n| Start to exit | Seconds |\n|---|--:|")
    for side, command in sides.items():
        seconds = []
        for _ in range(args.repeats + 1):
            (args.out / "one/val0.json").unlink(missing_ok=True)
            seconds.append(timed(command, args.out / "last.log")[0])
        print(f"| {side} | {spread(seconds[1:], 2)} |", flush=True)


PARTS = {"image": one_image, "scene": scenes, "start": start_up}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--out", type=lambda text: Path(text).resolve(), required=True)
    parser.add_argument("--peers", required=True)
    parser.add_argument("--only", nargs="*", choices=PARTS, default=list(PARTS))
    parser.add_argument("--scenes", nargs="+", default=["8000x8000", "25788x16685"])
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    prepare(arguments)
    print(processor_name())
    for part in arguments.only:
        PARTS[part](arguments)
