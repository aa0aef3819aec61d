"""Searching scenes with one model and one set of options."""

import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import numpy as np
from tqdm import tqdm

from sar_aircraft.boxes import Detections
from sar_aircraft.card import ModelCard
from sar_aircraft.images import read_image
from sar_aircraft.scene import identity
from sar_aircraft.scene.merge import concatenate, merge_seams
from sar_aircraft.scene.options import Options
from sar_aircraft.scene.pictures import Pictures, make_patch, overview_zoom
from sar_aircraft.scene.plan import Plan, ground_level, plan_scene, plan_tiles
from sar_aircraft.scene.raster import FileRaster, Raster
from sar_aircraft.scene.result import VERSION, SceneResult, describe
from sar_aircraft.scene.runner import Runner, Search
from sar_aircraft.scene.stretch import Stretch
from sar_aircraft.scene.view import View

#: Detections in the scene's pixels, best first; the counts of tiles; and what draws the report's pictures.
_Outcome = tuple[Detections, dict[str, int], Callable[[], dict[str, object] | None]]


def say(progress: bool, text: str) -> None:
    """A line above the progress bar, if there is one."""
    if progress:
        tqdm.write(text, file=sys.stderr)


class Job:
    def __init__(
        self, runner: Runner, card: ModelCard, model_digest: str, options: Options, progress: bool = True
    ) -> None:
        self.runner, self.card, self.options, self.progress = runner, card, options, progress
        self.threshold = card.threshold if options.threshold is None else options.threshold
        self.area = None
        if options.aoi is not None:
            from sar_aircraft.scene.aoi import read_area  # slow to load

            self.area = read_area(options.aoi, options.aoi_crs)
        settings = asdict(options) | {
            "threshold": self.threshold,
            "aoi": self.area and self.area.shape.wkb_hex,
        }
        self._identity = [VERSION, model_digest, settings]

    def fingerprint(self, raster: Raster) -> str:
        """Equal for two runs only if their results would differ by rounding at most. An array has none."""
        if not isinstance(raster, FileRaster):
            return ""
        return identity.digest([self._identity, identity.stamps(raster.files)])

    def detect(self, raster: Raster, with_pictures: bool = True) -> SceneResult:
        fingerprint = self.fingerprint(raster)
        plan = plan_scene(raster, self.card, self.options, self.area)
        found, tiles, draw = (self._search_chip if plan.is_chip else self._search_tiles)(raster, plan)
        blank = [] if tiles["searched"] else ["Every tile is blank, so none went to the model."]
        return SceneResult(
            source=str(raster.path.absolute()) if isinstance(raster, FileRaster) else raster.name,
            width=raster.width,
            height=raster.height,
            model=self.card.name,
            classes=list(self.card.classes),
            threshold=self.threshold,
            spacing=None if plan.spacing is None else [round(metres, 4) for metres in plan.spacing],
            georeferencing=plan.georeference.kind if plan.georeference else None,
            view=plan.view.to_json(),
            tiles=tiles,
            notes=plan.notes + blank,
            fingerprint=fingerprint,
            detections=describe(found, self.card.classes, plan.georeference, self.options.spacing),
            pictures=draw() if with_pictures else None,
        )

    def _search_chip(self, raster: Raster, plan: Plan) -> _Outcome:
        whole = raster.whole
        is_untouched = plan.view.stretch == Stretch() and self.options.bands is None
        image = _as_in_test(raster, plan.view) if is_untouched else plan.view.read(raster, whole)[..., None]
        found = self.runner.predict_chip(image, self.threshold)
        kept = np.argsort(-found.scores, kind="stable")
        kept = kept[self._in_area(found.boxes[kept], plan)]

        def draw() -> dict[str, object]:
            pictures, grey = Pictures(whole), plan.view.read(raster, whole)
            pictures.add(make_patch(grey, whole, found, overview_zoom(whole)), found)
            return pictures.encode(kept, plan.view)

        return found[kept], {"all": 1, "searched": 1}, draw

    def _search_tiles(self, raster: Raster, plan: Plan) -> _Outcome:
        view, grid = plan_tiles(plan.view, self.card, self.options, self.runner.any_shape)
        tiles = grid
        if self.area is not None:
            tiles = grid[self.area.touches(view.to_scene(grid.boxes), plan.georeference)]
        if not len(tiles):  # the area lies in the margin
            return concatenate([]), {"all": len(grid), "searched": 0}, lambda: None
        extent, swaths = tiles.extent(view.width, view.height), list(tiles.swaths())
        search = Search(view, self.threshold, ground_level(self.card), overview_zoom(extent))
        pictures, parts, sources, searched = Pictures(extent), [], [], 0
        with (
            closing(self.runner.search(raster, search, swaths)) as stream,
            self._progress_bar(Path(raster.name).name, len(tiles)) as bar,
        ):
            for swath, findings in zip(swaths, stream, strict=True):
                pictures.add(findings.patch, findings.found)
                parts.append(findings.found)
                sources.append(findings.tiles)
                searched += findings.searched
                bar.update(len(swath))
        merged, kept = merge_seams(concatenate(parts), np.concatenate(sources))
        found = Detections(view.to_scene(merged.boxes), merged.scores, merged.labels)
        inside = self._in_area(found.boxes, plan)
        return (
            found[inside],
            {"all": len(grid), "searched": searched},
            lambda: pictures.encode(kept[inside], view),
        )

    def _in_area(self, boxes: np.ndarray, plan: Plan) -> np.ndarray:
        if self.area is None or not len(boxes):
            return np.ones(len(boxes), bool)
        return self.area.touches(np.tile((boxes[:, :2] + boxes[:, 2:]) / 2, 2), plan.georeference)

    def _progress_bar(self, name: str, total: int) -> tqdm:
        interval = 0.2 if sys.stderr.isatty() else 10  # a log wants few lines
        return tqdm(total=total, desc=name, unit="tile", mininterval=interval, disable=not self.progress)


def _as_in_test(raster: Raster, view: View) -> np.ndarray:
    """An 8-bit chip from the decoder that `test` uses, with its colours."""
    if isinstance(raster, FileRaster) and raster.dataset.driver in ("JPEG", "PNG", "BMP"):
        return read_image(raster.path)
    if len(view.bands.numbers) == 3:
        return raster.read([1, 2, 3], raster.whole).filled(0).transpose(1, 2, 0)
    return view.read(raster, raster.whole)[..., None]
