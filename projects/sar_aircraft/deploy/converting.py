"""Moving a checkpoint to OpenVINO once that pays, and keeping the result for later runs."""

import os
import shutil
from collections.abc import Callable, Generator, Sequence
from pathlib import Path

import numpy as np
import platformdirs

from sar_aircraft.boxes import Detections, area
from sar_aircraft.deploy.exported import VERSION
from sar_aircraft.deploy.loading import load_predictor
from sar_aircraft.deploy.predictor import Predictor
from sar_aircraft.errors import UserError
from sar_aircraft.scene.identity import digest
from sar_aircraft.scene.raster import Raster
from sar_aircraft.scene.runner import Findings, LocalRunner, Search
from sar_aircraft.scene.tiles import Tiles

CONVERSION_SECONDS = 9


def cache_path(model_digest: str) -> Path:
    folder = os.environ.get("SAR_AIRCRAFT_CACHE") or platformdirs.user_cache_dir("sar-aircraft")
    # Machines may share a home folder, and one with a GPU must not pick up what a CPU converted.
    gpus = shutil.which("nvidia-smi"), os.environ.get("CUDA_VISIBLE_DEVICES")
    return Path(folder, f"{digest([model_digest, VERSION, gpus])[:24]}.xml")


def load_converted(model_digest: str) -> Predictor | None:
    path = cache_path(model_digest)
    try:
        return load_predictor(path) if path.exists() else None
    except UserError:  # a damaged cache costs only time
        return None


class ConvertingRunner(LocalRunner):
    """Converts, in float, as soon as the work done and planned would have repaid it.

    That is judged from sizes and never from a clock, so the same job always takes the same route.
    """

    predictor: Predictor

    def __init__(
        self, load: Callable[[], Predictor], checkpoint: Path, model_digest: str, say: Callable[[str], None]
    ) -> None:
        super().__init__(load)
        self._checkpoint, self._digest, self._say = checkpoint, model_digest, say
        self._pixels, self._has_tried = 0, False

    def predict_chip(self, image: np.ndarray, threshold: float) -> Detections:
        self._expect(self.predictor.card.input_size**2)
        return super().predict_chip(image, threshold)

    def search(self, raster: Raster, search: Search, swaths: Sequence[Tiles]) -> Generator[Findings]:
        self._expect(sum(int(area(swath.boxes).sum()) for swath in swaths))
        return super().search(raster, search, swaths)

    def _expect(self, pixels: int) -> None:
        self._pixels += pixels
        saved = self._pixels * self.predictor.openvino_saving
        if self._has_tried or saved < CONVERSION_SECONDS:
            return
        from sar_aircraft.deploy.export import export

        self._has_tried, path = True, cache_path(self._digest)
        self._say(f"Converting the model for OpenVINO, which is faster. Later runs find it in {path.parent}.")
        try:
            export(self._checkpoint, "openvino", path, overwrite=True, say=lambda _: None)
            self.predictor = load_predictor(path)
        except (UserError, OSError) as error:
            self._say(f"Staying in PyTorch: {error}")
