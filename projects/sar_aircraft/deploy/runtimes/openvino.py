"""Running an OpenVINO model on the processor."""

import zlib
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import openvino as ov

from sar_aircraft.deploy.exported import KEY, Description, ExportedPredictor, not_an_export, xml_of
from sar_aircraft.errors import UserError
from sar_aircraft.machine import thread_count

#: The metadata entry that ties a model's .xml to its .bin.
WEIGHTS_KEY = "weights_crc32"


class OpenVinoPredictor(ExportedPredictor):
    def __init__(self, path: Path, amp: bool = True) -> None:
        self._model, description = _read(path)
        if self._model.rt_info[WEIGHTS_KEY].astype(str) != weights_checksum(xml_of(path)):
            raise not_an_export(path)
        super().__init__(description)
        self.batch_pixels *= 8 * thread_count()  # tiles go one by one; this only keeps every core fed
        self._settings: dict[str, object] = {
            "INFERENCE_NUM_THREADS": thread_count(),
            "ENABLE_CPU_PINNING": False,
        }
        if not amp:
            self._settings["INFERENCE_PRECISION_HINT"] = "f32"
        self._queue = lru_cache(2)(self._compile)

    @classmethod
    def describe(cls, path: Path) -> Description:
        return _read(path)[1]

    def run(self, tiles: np.ndarray) -> np.ndarray:
        queue, shape = self._queue(*tiles.shape[1:3], len(tiles) > 1)
        outputs = np.empty((len(tiles), *shape[1:]), np.float32)
        queue.set_callback(
            lambda request, index: np.copyto(outputs[index], request.get_output_tensor().data[0])
        )
        for index, tile in enumerate(tiles):
            queue.start_async(tile[None], index, share_inputs=True)
        queue.wait_all()
        return outputs

    def _compile(self, height: int, width: int, many: bool) -> tuple[ov.AsyncInferQueue, list[int]]:
        """All cores share a lone tile. With `many`, each core takes tiles of its own, which is faster."""
        model = self._model.clone()
        model.reshape([1, 3, height, width])
        steps = ov.preprocess.PrePostProcessor(model)
        steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
        steps.input().model().set_layout(ov.Layout("NCHW"))
        steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
        hint = {"PERFORMANCE_HINT": "THROUGHPUT" if many else "LATENCY"}
        compiled = _core().compile_model(steps.build(), "CPU", self._settings | hint)
        return ov.AsyncInferQueue(compiled), list(compiled.output().shape)


def weights_checksum(xml: Path) -> str:
    return str(zlib.crc32(xml.with_suffix(".bin").read_bytes()))


@cache
def _core() -> ov.Core:
    """One for the process. Each swaps the signal stack, and two that end out of turn leave a freed one."""
    return ov.Core()


def _read(path: Path) -> tuple[ov.Model, Description]:
    xml = xml_of(path)
    if not xml.is_file():
        raise UserError(f"{path} is a folder with no model.xml. Give a checkpoint or an exported model.")
    if not xml.with_suffix(".bin").is_file():
        raise UserError(f"{xml.with_suffix('.bin')} is missing. Keep it beside {xml.name}.")
    try:
        model = _core().read_model(xml, xml.with_suffix(".bin"))
        return model, Description.loads(model.get_rt_info(KEY).astype(str), path)
    except RuntimeError:
        raise not_an_export(path) from None
