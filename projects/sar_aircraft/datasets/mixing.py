"""Augmentations that bring in other images, which `SARDataset` offers as `results["another"]()`."""

from itertools import pairwise, product

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmdet.registry import TRANSFORMS

from sar_aircraft.boxes import area
from sar_aircraft.letterbox import pad_to_square

# A box cut down to less than this no longer shows its object.
MIN_SIDE = 2
MIN_VISIBLE_SHARE = 0.2
#: Pixels that a window may reach past its image, so that an image of the window's size still moves.
OVERHANG = 8


@TRANSFORMS.register_module()
class ZoomedMosaic(BaseTransform):
    """Four images that meet at a random point, zoomed by 1 ± `zoom` and cropped to the input size.

    One image is zoomed, shifted and cropped instead with probability `1 - prob`, and once the share `until`
    of training has passed. Only the visible part of each image is resampled, straight into the result.
    """

    def __init__(self, prob: float = 1.0, until: float = 1.0, zoom: float = 0.5, shift: float = 0.1) -> None:
        self.prob, self.until, self.zoom, self.shift = prob, until, zoom, shift

    def transform(self, results: dict) -> dict:
        size, scale = results["input_size"], 1 + np.random.uniform(-self.zoom, self.zoom)
        centre = size * (0.5 + np.random.uniform(-self.shift, self.shift, 2))
        # Each sample comes with the share of its width and height that lies before the centre.
        if results["progress"] < self.until and np.random.rand() < self.prob:
            centre += scale * size * np.random.uniform(-0.5, 0.5, 2)
            samples = [results, *(results["another"]() for _ in range(3))]
            placed = list(zip(samples, np.random.permutation([[0, 0], [0, 1], [1, 0], [1, 1]]), strict=True))
        else:
            placed = [(results, np.array([0.5, 0.5]))]

        canvas = np.zeros((size, size, 3), dtype=np.uint8)
        parts = [
            _paste(canvas, sample, scale, centre - share * (_extent(sample) * scale))
            for sample, share in placed
        ]
        return _with_content(results, canvas, parts)


@TRANSFORMS.register_module()
class ObjectMosaic(BaseTransform):
    """Windows on four images, each zoomed by 1 ± `zoom` and laid over an object with probability `focus`.

    Most of a radar image is empty ground, so this shows a step more objects for the same work. Once the share
    `until` of training has passed, one window takes the whole input.
    """

    def __init__(self, focus: float = 0.75, until: float = 0.9, zoom: float = 0.15) -> None:
        self.focus, self.until, self.zoom = focus, until, zoom

    def transform(self, results: dict) -> dict:
        size, samples = results["input_size"], [results]
        columns = rows = [0, size]
        if results["progress"] < self.until:
            samples += [results["another"]() for _ in range(3)]
            columns, rows = ([0, round(size * share), size] for share in np.random.uniform(0.4, 0.6, 2))
        canvas, parts = np.zeros((size, size, 3), dtype=np.uint8), []
        windows = product(pairwise(columns), pairwise(rows))
        for sample, ((left, right), (top, bottom)) in zip(samples, windows, strict=True):
            scale = 1 + np.random.uniform(-self.zoom, self.zoom)
            corner = self._corner(sample, scale, np.array([right - left, bottom - top]))
            boxes, labels = _paste(canvas[top:bottom, left:right], sample, scale, -corner)
            parts.append((boxes + np.tile([left, top], 2), labels))
        return _with_content(results, canvas, parts)

    def _corner(self, sample: dict, scale: float, window: np.ndarray) -> np.ndarray:
        """Where a window starts in the zoomed sample."""
        boxes, room = sample["gt_bboxes"] * scale, _extent(sample) * scale - window
        first, last = np.zeros(2), room
        if len(boxes) and np.random.rand() < self.focus:
            box = boxes[np.random.randint(len(boxes))]
            first, last = box[2:] - window, box[:2]
        corner = first + np.random.rand(2) * (last - first)
        return corner.clip(np.minimum(room, 0) - OVERHANG, np.maximum(room, 0) + OVERHANG)


@TRANSFORMS.register_module()
class RandomMixUp(BaseTransform):
    """Blend in a second image in equal parts, and keep the boxes of both. It follows the padding."""

    def __init__(self, prob: float = 0.15, until: float = 1.0) -> None:
        self.prob, self.until = prob, until

    def transform(self, results: dict) -> dict:
        if results["progress"] >= self.until or np.random.rand() >= self.prob:
            return results
        other = results["another"]()
        first, second = (pad_to_square(sample["img"], results["input_size"]) for sample in (results, other))
        parts = [(sample["gt_bboxes"], sample["gt_bboxes_labels"]) for sample in (results, other)]
        return _with_content(results, cv2.addWeighted(first, 0.5, second, 0.5, 0), parts)


def _extent(sample: dict) -> np.ndarray:
    return np.array(sample["img"].shape[1::-1])


def _paste(
    canvas: np.ndarray, sample: dict, scale: float, origin: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Draw a sample with its corner at `origin`, and give the boxes and labels that can still be seen."""
    image, size = sample["img"], canvas.shape[1::-1]
    extent = _extent(sample) * scale
    (left, top), (right, bottom) = np.round([origin, origin + extent]).clip(0, size).astype(int).tolist()
    if right > left and bottom > top:
        # OpenCV counts from a pixel's centre; boxes, from its corner.
        x, y = origin - (left, top) + (scale - 1) / 2
        matrix = np.array([[scale, 0, x], [0, scale, y]])
        canvas[top:bottom, left:right] = cv2.warpAffine(
            image, matrix, (right - left, bottom - top), borderMode=cv2.BORDER_REPLICATE
        )
    whole = sample["gt_bboxes"] * scale + np.tile(origin, 2)
    boxes = whole.clip(0, np.tile(size, 2))
    seen = ((boxes[:, 2:] - boxes[:, :2]).min(axis=1) >= MIN_SIDE) & (
        area(boxes) >= MIN_VISIBLE_SHARE * area(whole)
    )
    return boxes[seen], sample["gt_bboxes_labels"][seen]


def _with_content(results: dict, image: np.ndarray, parts: list[tuple[np.ndarray, np.ndarray]]) -> dict:
    boxes, labels = (np.concatenate(field) for field in zip(*parts, strict=True))
    results.update(
        img=image,
        img_shape=image.shape[:2],
        gt_bboxes=boxes.astype(np.float32),
        gt_bboxes_labels=labels,
        gt_ignore_flags=np.zeros(len(labels), dtype=bool),
    )
    return results
