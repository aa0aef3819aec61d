"""Detection from Python."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from pathlib import Path
from typing import Any, Self

import numpy as np

from sar_aircraft.deploy import Predictor, load_card, load_predictor
from sar_aircraft.deploy.converting import ConvertingRunner, load_converted
from sar_aircraft.deploy.loading import format_of
from sar_aircraft.scene.batch import run_batch
from sar_aircraft.scene.cluster import ClusterRunner
from sar_aircraft.scene.folder import OutputFolder
from sar_aircraft.scene.identity import content_digest
from sar_aircraft.scene.job import Job, say
from sar_aircraft.scene.options import Options
from sar_aircraft.scene.raster import open_raster
from sar_aircraft.scene.result import SceneResult
from sar_aircraft.scene.runner import LocalRunner, Runner
from sar_aircraft.shipped import find_config


class Detector:
    """A checkpoint or an exported model, ready to search scenes here or on a Dask `scheduler`.

    `options` are the flags of `sar-aircraft detect`: `threshold=0.5`, `spacing=1`, `aoi="apron.geojson"`
    and the other fields of `scene.options.Options`. `config` is needed only by a checkpoint with parts from
    outside this package. With `convert`, a checkpoint moves to OpenVINO when that pays. Bad input raises
    `UserError`.
    """

    def __init__(
        self,
        model: str | Path,
        scheduler: str | None = None,
        progress: bool = True,
        config: str | Path | None = None,
        convert: bool = True,
    ) -> None:
        model = Path(model)
        self._digest, self._progress = content_digest(model), progress
        # A user's own parts can change while the checkpoint does not, so their conversion cannot be kept.
        convert = convert and not (scheduler or config or format_of(model))
        converted = load_converted(self._digest) if convert else None
        self.card = converted.card if converted else load_card(model)
        load: Callable[[Path], Predictor] = load_predictor
        if config:
            config = find_config(config).absolute()
            load = partial(load_predictor, config=config)
            self._digest += content_digest(config)
        self._cluster = ClusterRunner(scheduler, load, model, self._digest) if scheduler else None
        self._runner: Runner
        if converted:
            self._runner = LocalRunner(lambda: converted)
        elif convert:
            self._runner = ConvertingRunner(partial(load, model), model, self._digest, partial(say, progress))
        else:
            self._runner = self._cluster or LocalRunner(partial(load, model))

    def detect(self, scene: str | Path | np.ndarray, **options: Any) -> SceneResult:
        """Search one file or array, and write nothing."""
        job = self._job(options)
        with open_raster(scene) as raster:
            return job.detect(raster, with_pictures=False)

    def detect_files(
        self,
        inputs: str | Path | Iterable[str | Path],
        out: str | Path,
        formats: Collection[str] = (),
        overwrite: bool = False,
        **options: Any,
    ) -> dict[str, SceneResult]:
        """Do what the command does: search files and folders, and write to `out`. Returns results by stem."""
        paths = [inputs] if isinstance(inputs, str | Path) else inputs
        return run_batch(self._job(options), paths, OutputFolder(out, formats, overwrite))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._cluster is not None:
            self._cluster.close()

    def _job(self, options: dict[str, Any]) -> Job:
        return Job(self._runner, self.card, self._digest, Options(**options), self._progress)
