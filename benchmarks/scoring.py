"""Scoring against pycocotools, from boxes in memory to AP, on seeded boxes.

python benchmarks/scoring.py [--images 5000]
"""

import argparse
import contextlib
import io
from functools import partial

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from timing import in_turn, ratio, spread

from sar_aircraft.boxes import Detections
from sar_aircraft.evaluation import evaluate

CLASSES = list("abcdefg")


def made_up(images):
    """1 to 8 objects an image, and 100 detections: some near an object, and the rest anywhere."""
    generator = np.random.default_rng(0)

    def boxes(count):
        corners = generator.uniform(0, 700, (count, 2))
        return np.hstack([corners, corners + generator.uniform(20, 100, (count, 2))])

    for _ in range(images):
        count = generator.integers(1, 9)
        truth = Detections(boxes(count), np.ones(count), generator.integers(0, 7, count))
        near = truth[generator.integers(0, count, 20)]
        yield (
            truth,
            Detections(
                np.vstack([near.boxes + generator.normal(0, 3, (20, 4)), boxes(80)]),
                generator.random(100) * np.repeat([1, 0.5], [20, 80]),
                np.concatenate([near.labels, generator.integers(0, 7, 80)]),
            ),
        )


def as_coco(images):
    rows = [
        dict(
            image_id=image, category_id=label, score=score, bbox=[x1, y1, x2 - x1, y2 - y1], area=1, iscrowd=0
        )
        for image, each in enumerate(images)
        for (x1, y1, x2, y2), score, label in zip(
            each.boxes.tolist(), each.scores.tolist(), each.labels.tolist(), strict=True
        )
    ]
    coco = COCO()
    coco.dataset = dict(
        images=[dict(id=index) for index in range(len(images))],
        categories=[dict(id=index) for index in range(len(CLASSES))],
        annotations=[dict(row, id=number) for number, row in enumerate(rows, 1)],
    )
    coco.createIndex()
    return coco


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--images", type=int, default=5000)
    truths, found = zip(*made_up(parser.parse_args().images), strict=True)
    values = {}

    def ours():
        metrics = evaluate(truths, found, CLASSES)
        values["Ours"] = metrics["ap50"], metrics["ap50_95"]

    def pycocotools(name):
        scorer = COCOeval(*indexed, "bbox")
        if "trimmed" in name:  # to the one size range and the one limit that these figures need
            scorer.params.areaRng, scorer.params.maxDets = scorer.params.areaRng[:1], [100]
        scorer.evaluate()
        scorer.accumulate()
        precision = scorer.eval["precision"][..., 0, -1]
        values[name] = precision[0].mean(), precision.mean()

    with contextlib.redirect_stdout(io.StringIO()):
        indexed = as_coco(truths), as_coco(found)
        peers = {name: partial(pycocotools, name) for name in ("pycocotools", "pycocotools, trimmed")}
        seconds = in_turn({"Ours": ours, **peers}, 3, warmups=0)
    print("| Side | Seconds | Against ours | AP50 | AP50-95 |\n|---|--:|--:|--:|--:|")
    for name, times in seconds.items():
        print(
            "| {} | {} | {} | {:.12f} | {:.12f} |".format(
                name, spread(times, 2), ratio(times, seconds["Ours"]), *values[name]
            )
        )


if __name__ == "__main__":
    main()
