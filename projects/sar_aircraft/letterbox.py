"""How an image becomes a network's square input: the longer side fills it, and the rest is black."""

import cv2
import numpy as np


def resize_to_fit(image: np.ndarray, size: int) -> np.ndarray:
    """An (H, W, C) image with its longer side made `size`."""
    height, width = image.shape[:2]
    ratio = size / max(height, width)
    if ratio == 1:
        return image
    shape = (max(round(width * ratio), 1), max(round(height * ratio), 1))
    # Averaging keeps the point scatterers that sampling would step over.
    return np.atleast_3d(
        cv2.resize(image, shape, interpolation=cv2.INTER_AREA if ratio < 1 else cv2.INTER_LINEAR)
    )


def pad_to_square(image: np.ndarray, size: int) -> np.ndarray:
    """Pad below and to the right, which leaves coordinates as they are."""
    height, width = image.shape[:2]
    if height == width == size:
        return image
    return np.atleast_3d(cv2.copyMakeBorder(image, 0, size - height, 0, size - width, cv2.BORDER_CONSTANT))


def letterboxed(image: np.ndarray, size: int) -> np.ndarray:
    return as_rgb(pad_to_square(resize_to_fit(image, size), size))


def as_rgb(image: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(image, cv2.COLOR_GRAY2RGB) if image.shape[2] == 1 else image
