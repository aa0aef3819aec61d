"""Scenes of bright squares on speckle, and a stand-in model that finds them."""

import warnings

import cv2
import numpy as np
import rasterio

from sar_aircraft.boxes import Detections, iou
from sar_aircraft.card import ModelCard
from sar_aircraft.scene.job import Job
from sar_aircraft.scene.options import Options
from sar_aircraft.scene.raster import open_raster
from sar_aircraft.scene.runner import LocalRunner

GROUND = 30
UTM = {"crs": "EPSG:32631", "transform": rasterio.Affine(2, 0, 500_000, 0, -2, 5_000_000)}


def speckle(shape, level=GROUND, seed=0):
    """Amplitude of four looks."""
    return (level * np.sqrt(np.random.default_rng(seed).gamma(4, 1 / 4, shape))).astype(np.float32)


def paint(shape, boxes, seed=0):
    amplitude = speckle(shape, seed=seed)
    for left, top, right, bottom in np.asarray(boxes, int):
        amplitude[top:bottom, left:right] = 200 + amplitude[top:bottom, left:right] / 4
    return amplitude


def lattice(size, pitch=70, side=20):
    return np.array(
        [
            [x, y, x + side, y + side]
            for y in range(9, size - side, pitch)
            for x in range(13, size - side, pitch)
        ]
    )


def make_card(**changes):
    chip = paint((128, 128), [[10, 10, 30, 30]]).astype(np.uint8)
    fields = {
        "name": "squares",
        "classes": ["small", "large"],
        "input_size": 128,
        "threshold": 0.3,
        "spacing": 2.0,
        "image_sides": [128, 128, 128],
        "object_sides": [16, 24, 40],
        "brightness": (np.bincount(chip.ravel(), minlength=256) / chip.size).tolist(),
    }
    return ModelCard(**fields | changes)


class SquareFinder:
    """Needs the training data's brightness and scale, and reports the pieces of a square that a tile cuts."""

    openvino_saving = 0.0

    def __init__(self, any_shape=False, **card):
        self.card, self.any_shape, self.tiles_seen = make_card(**card), any_shape, 0

    def __call__(self, tiles, threshold):
        sides = np.array(tiles.shape[1:3])
        assert (sides % 32 == 0).all() if self.any_shape else (sides == self.card.input_size).all()
        return self.predict_images(list(tiles), threshold)

    def predict_images(self, images, threshold):
        self.tiles_seen += len(images)
        return [self._find(image[..., 0]).above(threshold) for image in images]

    def _find(self, grey):
        count, blobs, stats, _ = cv2.connectedComponentsWithStats((grey > 120).astype(np.uint8))
        corners, sizes = stats[1:, :2], stats[1:, 2:4]
        scores = np.bincount(blobs.ravel(), grey.ravel(), count)[1:] / stats[1:, 4] / 255
        labels = (sizes.max(axis=1) > 28).astype(int)
        return Detections(np.hstack([corners, corners + sizes]).astype(float), scores, labels)[
            stats[1:, 4] > 8
        ]


def make_job(model=None, digest="model", **options):
    model = model or SquareFinder()
    return Job(LocalRunner(lambda: model), model.card, digest, Options(**options), progress=False)


def detect(source, model=None, **options):
    with open_raster(source) as raster:
        return make_job(model, **options).detect(raster)


def write(path, pixels, driver="GTiff", **profile):
    bands = pixels.reshape(-1, *pixels.shape[-2:])
    count, height, width = bands.shape
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", rasterio.errors.NotGeoreferencedWarning)
        with rasterio.open(
            path, "w", driver, width, height, count, **{"dtype": bands.dtype} | profile
        ) as out:
            out.write(bands)
    return path


def assert_finds(result, truth, least_iou=0.99):
    """Each true box once, and nothing else."""
    assert len(result.boxes) == len(truth)
    assert iou(np.asarray(truth, float)[:, None], result.boxes).max(axis=1).min() >= least_iou
