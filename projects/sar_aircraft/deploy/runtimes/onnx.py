"""Running an ONNX file in ONNX Runtime, on the processor."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from google.protobuf.message import DecodeError

from sar_aircraft.deploy.exported import INPUT, KEY, Description, ExportedPredictor, as_input, not_an_export
from sar_aircraft.machine import thread_count


class OnnxPredictor(ExportedPredictor):
    def __init__(self, path: Path, amp: bool = True) -> None:
        self._model, description = _read(path)
        super().__init__(description)
        self._session = lru_cache(2)(self._start_session)

    @classmethod
    def describe(cls, path: Path) -> Description:
        return _read(path)[1]

    def run(self, tiles: np.ndarray) -> np.ndarray:
        session = self._session(*tiles.shape[1:3])
        return np.concatenate([session.run(None, {INPUT: as_input(tile[None])})[0] for tile in tiles])

    def _start_session(self, height: int, width: int) -> onnxruntime.InferenceSession:
        """With its size known, all of the graph that depends on the size alone is computed once."""
        declare_shape(self._model.graph.input[0], [1, 3, height, width])
        self._model.graph.output[0].type.tensor_type.ClearField("shape")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = thread_count(), 3
        return onnxruntime.InferenceSession(
            self._model.SerializeToString(), options, ["CPUExecutionProvider"]
        )


def declare_shape(value: onnx.ValueInfoProto, shape: list[int | str]) -> None:
    value.CopyFrom(onnx.helper.make_tensor_value_info(value.name, value.type.tensor_type.elem_type, shape))


def _read(path: Path) -> tuple[onnx.ModelProto, Description]:
    try:
        model = onnx.load_model_from_string(path.read_bytes())
    except DecodeError:
        raise not_an_export(path) from None
    metadata = {entry.key: entry.value for entry in model.metadata_props}
    return model, Description.loads(metadata.get(KEY, ""), path)
