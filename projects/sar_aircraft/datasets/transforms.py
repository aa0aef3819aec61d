"""Augmentations of one image. They take MMDetection's `results`, and mix with its transforms."""

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from mmdet.registry import TRANSFORMS

from sar_aircraft.letterbox import pad_to_square


@TRANSFORMS.register_module()
class PadToSquare(BaseTransform):
    def transform(self, results: dict) -> dict:
        results["img"] = pad_to_square(results["img"], results["input_size"])
        results["img_shape"] = results["img"].shape[:2]
        return results


@TRANSFORMS.register_module()
class RandomTurnAndFlip(BaseTransform):
    """One of the eight symmetries of a square. Other angles would inflate axis-aligned boxes."""

    def __init__(self, prob: float = 1.0) -> None:
        self.prob = prob

    def transform(self, results: dict) -> dict:
        if self.prob < 1 and np.random.rand() >= self.prob:
            return results
        image, boxes = results["img"], results["gt_bboxes"].copy()
        mirror, upend, transpose = np.random.rand(3) < 0.5
        if mirror:
            image, boxes[:, [0, 2]] = cv2.flip(image, 1), image.shape[1] - boxes[:, [2, 0]]
        if upend:
            image, boxes[:, [1, 3]] = cv2.flip(image, 0), image.shape[0] - boxes[:, [3, 1]]
        if transpose:
            image, boxes = cv2.transpose(image), boxes[:, [1, 0, 3, 2]]
        results.update(img=image, gt_bboxes=boxes, img_shape=image.shape[:2])
        return results


@TRANSFORMS.register_module()
class RandomGain(BaseTransform):
    """Multiply brightness by 1 ± `spread`."""

    def __init__(self, spread: float = 0.4) -> None:
        self.spread = spread

    def transform(self, results: dict) -> dict:
        gain = 1 + np.random.uniform(-self.spread, self.spread)
        results["img"] = cv2.convertScaleAbs(results["img"], alpha=gain)
        return results


@TRANSFORMS.register_module()
class RandomGamma(BaseTransform):
    """Raise brightness, from 0 to 1, to the power exp(± `spread`): products differ in their stretch."""

    def __init__(self, spread: float = 0.3) -> None:
        self.spread = spread

    def transform(self, results: dict) -> dict:
        power = np.exp(np.random.uniform(-self.spread, self.spread))
        results["img"] = cv2.LUT(
            results["img"], np.rint(255 * np.linspace(0, 1, 256) ** power).astype(np.uint8)
        )
        return results


@TRANSFORMS.register_module()
class RandomSpeckle(BaseTransform):
    """Multiplicative noise, whose standard deviation is drawn from 0 to `strength`."""

    def __init__(self, prob: float = 0.5, strength: float = 0.2) -> None:
        self.prob, self.strength = prob, strength

    def transform(self, results: dict) -> dict:
        if np.random.rand() < self.prob:
            image, generator = results["img"], np.random.default_rng(np.random.randint(1 << 31))
            noise = generator.standard_normal(image.shape[:2], dtype=np.float32)
            gain = 1 + noise * generator.uniform(0, self.strength)
            results["img"] = cv2.multiply(image, cv2.merge([gain] * image.shape[2]), dtype=cv2.CV_8U)
        return results
