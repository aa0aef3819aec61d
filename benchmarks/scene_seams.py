"""AP50 on a mosaic of labelled tiles, wherever the grid falls, against tile-by-tile testing and SAHI.

uv run --with sahi python benchmarks/scene_seams.py MODEL DATASET --sahi
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from scene_common import as_detections, mosaic, score

from sar_aircraft import Detector
from sar_aircraft.boxes import Detections
from sar_aircraft.deploy import Predictor, load_predictor
from sar_aircraft.scene.merge import concatenate

LOWEST_SCORE = 0.001
SHIFTS = [(0, 0), (37, 101), (128, 128), (203, 59)]


def run_sahi(predictor: Predictor, pixels: np.ndarray, **settings: object) -> Detections:
    """SAHI's slicing and merging around the same network, so that only the seams differ."""
    from sahi.models.base import DetectionModel
    from sahi.predict import get_sliced_prediction
    from sahi.prediction import ObjectPrediction

    class Model(DetectionModel):
        def load_model(self) -> None:
            self.model = predictor

        def perform_inference(self, image: np.ndarray) -> None:
            (self._original_predictions,) = predictor.predict_images([image], LOWEST_SCORE)

        def _create_object_prediction_list_from_original_predictions(
            self, shift_amount_list: list, full_shape_list: list
        ) -> None:
            found = self._original_predictions
            place = {
                "shift_amount": np.ravel(shift_amount_list).tolist(),
                "full_shape": np.ravel(full_shape_list).tolist(),
            }
            self._object_prediction_list_per_image = [
                [
                    ObjectPrediction(box.tolist(), int(label), str(label), score=float(value), **place)
                    for box, value, label in zip(found.boxes, found.scores, found.labels, strict=True)
                ]
            ]

    side = round(predictor.card.image_sides[1])
    model = Model(confidence_threshold=LOWEST_SCORE, device="cpu")
    objects = get_sliced_prediction(
        np.dstack([pixels] * 3),
        model,
        slice_height=side,
        slice_width=side,
        perform_standard_pred=False,
        verbose=0,
        **settings,
    ).object_prediction_list
    return Detections(
        np.array([each.bbox.to_xyxy() for each in objects], float),
        np.array([each.score.value for each in objects]),
        np.array([each.category.id for each in objects]),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--sahi", action="store_true")
    args = parser.parse_args()
    pixels, tiles, places, truth = mosaic(args.data, args.split)
    predictor, detector = load_predictor(args.model), Detector(args.model, progress=False, convert=False)
    card = predictor.card

    def report(name: str, runs: list[Detections]) -> None:
        scores = [score(truth, found, card.classes, card.threshold) for found in runs]
        by_class = " ".join(f"{100 * each['ap50']:.1f}" for each in scores)
        merged = " ".join(f"{100 * each['merged']['ap50']:.1f}" for each in scores)
        print(f"| {name} | {by_class} | {merged} |", flush=True)

    print(f"| Method | AP50, shifted by {SHIFTS} | Classes merged |\n|---|---|---|")
    for name, runners_up in [("`test`, with runner-up classes", True), ("Tile by tile", False)]:
        each = zip(predictor.predict_images(tiles, LOWEST_SCORE, runners_up), places, strict=True)
        report(
            name,
            [concatenate([Detections(one.boxes + place, one.scores, one.labels) for one, place in each])],
        )
    # A blank margin would be trimmed, so the grid is moved by a mirrored one.
    shifted = {(x, y): np.pad(pixels, ((y, 0), (x, 0)), "symmetric") for x, y in SHIFTS}

    def on_mosaic(search: Callable[[np.ndarray], Detections]) -> list[Detections]:
        runs = []
        for shift, scene in shifted.items():
            found = search(scene)
            boxes = found.boxes - shift * 2
            runs.append(
                Detections(boxes, found.scores, found.labels)[(boxes[:, :2] + boxes[:, 2:] > 0).all(axis=1)]
            )
        return runs

    ours = on_mosaic(lambda scene: as_detections(detector.detect(scene, threshold=LOWEST_SCORE)))
    report("`detect`", ours)
    side = len(tiles[0])
    within = [(run.boxes[:, :2] // side == (run.boxes[:, 2:] - 0.01) // side).all(axis=1) for run in ours]
    report(
        "`detect`, less boxes across the mosaic's joins",
        [run[keep] for run, keep in zip(ours, within, strict=True)],
    )
    if predictor.any_shape:

        def in_one_pass(scene: np.ndarray) -> Detections:
            padded = np.pad(scene, [(0, -length % 32) for length in scene.shape])
            return predictor(padded[None, ..., None], LOWEST_SCORE)[0]

        unstretched = partial(detector.detect, threshold=LOWEST_SCORE, stretch="none")
        report("`detect --stretch none`", on_mosaic(lambda scene: as_detections(unstretched(scene))))
        report("The whole mosaic in one pass, with no seams", on_mosaic(in_one_pass))
    best = {
        "postprocess_type": "NMS",
        "postprocess_match_metric": "IOS",
        "postprocess_class_agnostic": True,
        "force_postprocess_type": True,
    }
    if args.sahi:
        report("SAHI, default merging", on_mosaic(partial(run_sahi, predictor)))
        report("SAHI, NMS by IOS over all classes", on_mosaic(partial(run_sahi, predictor, **best)))


if __name__ == "__main__":
    main()
