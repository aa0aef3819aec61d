"""Whether an exported model does what its checkpoint does."""

from collections.abc import Sequence

import numpy as np

from sar_aircraft.deploy.predictor import Predictor
from sar_aircraft.deploy.testing import predict_records
from sar_aircraft.evaluation.scoring import Scoring
from sar_aircraft.formats import ImageRecord
from sar_aircraft.letterbox import as_rgb


def largest_differences(exported: Predictor, original: Predictor) -> tuple[float, float]:
    """In a box's edge, in pixels, and in a score, over every box before NMS, at each kind of size."""
    size = original.card.input_size
    shapes = [(size, size), (size + 32, 96)] if original.any_shape else [(size, size)]
    edges, scores = [], []
    for shape in shapes:
        tile = _speckled_patches(shape, original.card.brightness)[None]
        (boxes, likelihoods), (true_boxes, true_likelihoods) = exported.dense(tile), original.dense(tile)
        # A box far larger than the tile is cut to it before anyone sees it.
        edges.append(np.abs(boxes.clip(0, max(shape)) - true_boxes.clip(0, max(shape))).max())
        scores.append(np.abs(likelihoods - true_likelihoods).max())
    return float(np.max(edges)), float(np.max(scores))


def ap50(predictor: Predictor, records: Sequence[ImageRecord], classes: Sequence[str]) -> float:
    found = predict_records(predictor, records)
    return Scoring.of(predictor.card, records, found, classes).metrics["ap50"]


def _speckled_patches(shape: tuple[int, int], brightness: Sequence[float]) -> np.ndarray:
    """Ground in the training images' grey levels, with bright patches that stir the scores."""
    generator = np.random.default_rng(0)
    grey = generator.choice(256, shape, p=np.divide(brightness, sum(brightness)))
    for top, left in generator.integers(0, shape, (12, 2)):
        height, width = generator.integers(4, 32, 2)
        grey[top : top + height, left : left + width] += 150
    return as_rgb(grey.clip(max=255).astype(np.uint8)[..., None])
