"""Boxes as NumPy arrays of `x1, y1, x2, y2`, in pixels from the image's top-left corner."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Detections:
    """What a model found in one image: `boxes` (N, 4), `scores` (N,) and `labels` (N,)."""

    boxes: np.ndarray
    scores: np.ndarray
    labels: np.ndarray

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, index: np.ndarray | slice) -> "Detections":
        return Detections(self.boxes[index], self.scores[index], self.labels[index])

    def above(self, threshold: float) -> "Detections":
        return self[self.scores >= threshold]

    def restored(self, scale: tuple[float, float], height: int, width: int) -> "Detections":
        """Undo a resize by `scale` (x, y). Boxes are cut to the image, and those outside it dropped."""
        boxes = (self.boxes / np.tile(scale, 2)).clip(0, [width, height] * 2).astype(np.float32)
        return Detections(boxes, self.scores, self.labels)[area(boxes) > 0]


def area(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def intersection(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Shared area of boxes that broadcast against each other."""
    width, height = (
        np.minimum(first[..., axis + 2], second[..., axis + 2])
        - np.maximum(first[..., axis], second[..., axis])
        for axis in (0, 1)
    )
    return np.maximum(width, 0) * np.maximum(height, 0)


def iou(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """IoU of boxes that broadcast: `iou(a[:, None], b)` gives every pair."""
    shared = intersection(first, second)
    return shared / np.maximum(area(first) + area(second) - shared, 1e-12)
