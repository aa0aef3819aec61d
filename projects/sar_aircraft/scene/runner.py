"""Running a model over swaths of tiles in this process."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from sar_aircraft.boxes import Detections
from sar_aircraft.card import ModelCard
from sar_aircraft.scene.merge import concatenate
from sar_aircraft.scene.pictures import Patch, make_patch
from sar_aircraft.scene.raster import Raster, Window
from sar_aircraft.scene.tiles import Tiles
from sar_aircraft.scene.view import View


class Predictor(Protocol):
    @property
    def card(self) -> ModelCard: ...

    @property
    def any_shape(self) -> bool: ...

    def __call__(self, tiles: np.ndarray, threshold: float) -> list[Detections]: ...

    def predict_images(self, images: list[np.ndarray], threshold: float) -> list[Detections]: ...


@dataclass(frozen=True)
class Search:
    """What every swath of a scene shares."""

    view: View
    threshold: float
    #: A tile with nothing brighter than this grey level is empty.
    ground: float
    overview_zoom: float


@dataclass(frozen=True)
class Findings:
    """What a swath held, in the view's pixels."""

    found: Detections
    #: (N, 4): the tile that gave each detection.
    tiles: np.ndarray
    #: How many of its tiles were not empty.
    searched: int
    patch: Patch


class Runner(Protocol):
    """Where the model runs: here, or on a cluster."""

    @property
    def any_shape(self) -> bool: ...

    @property
    def scenes_at_once(self) -> int: ...

    def predict_chip(self, image: np.ndarray, threshold: float) -> Detections: ...

    def search(self, raster: Raster, search: Search, swaths: Sequence[Tiles]) -> Generator[Findings]:
        """The findings of each swath, in order."""


class LocalRunner:
    scenes_at_once = 1

    def __init__(self, load: Callable[[], Predictor]) -> None:
        self._load = load

    @cached_property
    def predictor(self) -> Predictor:
        """Loaded on first use, so that a refusal or a finished batch does not wait for it."""
        return self._load()

    @property
    def any_shape(self) -> bool:
        return self.predictor.any_shape

    def predict_chip(self, image: np.ndarray, threshold: float) -> Detections:
        return self.predictor.predict_images([image], threshold)[0]

    def search(self, raster: Raster, search: Search, swaths: Sequence[Tiles]) -> Generator[Findings]:
        windows = [swath.extent(search.view.width, search.view.height) for swath in swaths]
        with ThreadPoolExecutor(1) as reader:
            ahead = reader.submit(search.view.read, raster, windows[0])
            for index, swath in enumerate(swaths):
                pixels = ahead.result()
                if index + 1 < len(swaths):
                    ahead = reader.submit(search.view.read, raster, windows[index + 1])
                yield self._search_swath(search, swath, windows[index], pixels)

    def _search_swath(self, search: Search, swath: Tiles, window: Window, pixels: np.ndarray) -> Findings:
        crops = [pixels[:, left - window.left : right - window.left] for left, _, right, _ in swath.boxes]
        busy = [index for index, crop in enumerate(crops) if crop.max() > max(crop.min(), search.ground)]
        tiles = np.zeros((len(busy), *Window(*swath.boxes[0]).shape, 1), np.uint8)
        for tile, index in zip(tiles, busy, strict=True):
            tile[: crops[index].shape[0], : crops[index].shape[1], 0] = crops[index]
        parts = [
            _own_share(found, swath.boxes[index], swath.cores[index], window)
            for index, found in zip(busy, self.predictor(tiles, search.threshold), strict=True)
        ]
        found = concatenate(parts)
        sources = np.repeat(swath.boxes[busy], [len(part) for part in parts], axis=0)
        return Findings(found, sources, len(busy), make_patch(pixels, window, found, search.overview_zoom))


def _own_share(found: Detections, tile: np.ndarray, core: np.ndarray, window: Window) -> Detections:
    """A tile's detections in the view's pixels, less those that a neighbour sees better."""
    boxes = (found.boxes + np.tile(tile[:2], 2)).clip(np.tile(window[:2], 2), np.tile(window[2:], 2))
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    is_own = ((centres >= core[:2]) & (centres <= core[2:]) & (boxes[:, 2:] > boxes[:, :2])).all(axis=1)
    return Detections(boxes, found.scores, found.labels)[is_own]
