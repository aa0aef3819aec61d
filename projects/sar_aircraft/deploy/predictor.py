"""What every runtime's predictor does around its network."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from sar_aircraft.boxes import Detections
from sar_aircraft.card import ModelCard
from sar_aircraft.letterbox import as_rgb, pad_to_square, resize_to_fit
from sar_aircraft.suppression import Suppression, one_per_object


class Predictor:
    """A subclass gives `dense`, or else `propose`."""

    suppression: Suppression
    #: Whether tiles may have any sides that are multiples of 32, and not only `card.input_size`.
    any_shape = False
    #: Pixels that a batch may hold: past the processor's cache, a larger batch is slower.
    batch_pixels = 640 * 640
    #: Seconds a pixel, roughly, that an OpenVINO model would take less.
    openvino_saving = 0.0

    def __init__(self, card: ModelCard, training: dict[str, Any]) -> None:
        """`training` is the checkpoint's entry of that name."""
        self.card, self.training = card, training
        self._lock = threading.Lock()  # a runtime's buffers serve one call at a time

    def __call__(self, tiles: np.ndarray, threshold: float) -> list[Detections]:
        """One box for each object in uint8 tiles of shape (B, H, W, 1 or 3), in the tiles' pixels."""
        height, width = tiles.shape[1:3]
        return [
            one_per_object(found.restored((1, 1), height, width)) for found in self._batched(tiles, threshold)
        ]

    def predict_images(
        self, images: Sequence[np.ndarray], threshold: float = 0.001, runners_up: bool = False
    ) -> list[Detections]:
        """Whole images of any size, each resized to the network's input, as in training.

        `runners_up` keeps the less likely classes of an object as further boxes, which AP ranks.
        """
        size = self.card.input_size
        fitted = [resize_to_fit(image, size) for image in images]
        tiles = [pad_to_square(image, size) for image in fitted]
        results = []
        for image, small, found in zip(images, fitted, self._batched(tiles, threshold), strict=True):
            height, width = image.shape[:2]
            found = found.restored((small.shape[1] / width, small.shape[0] / height), height, width)
            results.append(found if runners_up else one_per_object(found))
        return results

    def dense(self, tiles: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For uint8 RGB tiles: boxes (B, N, 4) as `x1, y1, x2, y2`, and scores (B, N, classes)."""
        raise NotImplementedError

    def propose(self, tiles: np.ndarray, threshold: float) -> list[Detections]:
        inputs = max(round(tiles.shape[1] * tiles.shape[2] / self.card.input_size**2), 1)
        suppress = replace(
            self.suppression,
            min_score=max(threshold, self.suppression.min_score),
            max_candidates=self.suppression.max_candidates * inputs,
            max_detections=self.suppression.max_detections * inputs,
        )
        return [suppress(boxes, scores) for boxes, scores in zip(*self.dense(tiles), strict=True)]

    def _batched(self, tiles: np.ndarray | list[np.ndarray], threshold: float) -> list[Detections]:
        if not len(tiles):
            return []
        step = max(self.batch_pixels // (tiles[0].shape[0] * tiles[0].shape[1]), 1)
        batches = (
            np.stack([as_rgb(tile) for tile in tiles[start : start + step]])
            for start in range(0, len(tiles), step)
        )
        return [found for batch in batches for found in self.propose(batch, threshold)]
