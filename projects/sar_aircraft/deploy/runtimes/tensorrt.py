"""Running a TensorRT engine. Its file is a zip of the engine's plan and the model's description."""

import weakref
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from sar_aircraft.deploy.exported import (
    INPUT,
    KEY,
    OUTPUT,
    Description,
    ExportedPredictor,
    as_input,
    not_an_export,
)
from sar_aircraft.errors import UserError

PLAN, DESCRIPTION = "model.plan", f"{KEY}.json"


class TensorRTPredictor(ExportedPredictor):
    def __init__(self, path: Path, amp: bool = True) -> None:
        super().__init__(self.describe(path))
        trt, self._cuda = import_tensorrt(path)
        self._runtime = trt.Runtime(trt.Logger(trt.Logger.ERROR))
        self._engine = self._runtime.deserialize_cuda_engine(_member(path, PLAN))
        if self._engine is None:
            raise UserError(f"{path} was built for another GPU or TensorRT version. Export it again here.")
        self._context, self._path = self._engine.create_execution_context(), path
        self._most_tiles, _, self._most_side, _ = self._engine.get_tensor_profile_shape(INPUT, 0)[2]
        self.batch_pixels *= 16
        self._stream = self._call("cudaStreamCreate")
        self._buffers: dict[str, tuple[int, int, weakref.finalize]] = {}

    @classmethod
    def describe(cls, path: Path) -> Description:
        return Description.loads(_member(path, DESCRIPTION), path)

    def run(self, tiles: np.ndarray) -> np.ndarray:
        if max(tiles.shape[1:3]) > self._most_side:
            raise UserError(f"{self._path} takes tiles of at most {self._most_side} pixels. Lower --tile.")
        starts = range(0, len(tiles), self._most_tiles)
        return np.concatenate(
            [self._execute(as_input(tiles[start:][: self._most_tiles])) for start in starts]
        )

    def _execute(self, images: np.ndarray) -> np.ndarray:
        self._context.set_input_shape(INPUT, images.shape)
        output = np.empty(tuple(self._context.get_tensor_shape(OUTPUT)), np.float32)
        source, target = self._buffer(INPUT, images.nbytes), self._buffer(OUTPUT, output.nbytes)
        either_way = self._cuda.cudaMemcpyKind.cudaMemcpyDefault
        self._call("cudaMemcpyAsync", source, images.ctypes.data, images.nbytes, either_way, self._stream)
        if not self._context.execute_async_v3(int(self._stream)):
            raise RuntimeError(f"TensorRT could not run {self._path} on {images.shape}")
        self._call("cudaMemcpyAsync", output.ctypes.data, target, output.nbytes, either_way, self._stream)
        self._call("cudaStreamSynchronize", self._stream)
        return output

    def _buffer(self, name: str, size: int) -> int:
        """The address on the card of a tensor of at least `size` bytes."""
        if name in self._buffers and self._buffers[name][1] < size:
            self._buffers.pop(name)[2]()
        if name not in self._buffers:
            address = int(self._call("cudaMalloc", size))
            self._buffers[name] = address, size, weakref.finalize(self, self._cuda.cudaFree, address)
            self._context.set_tensor_address(name, address)
        return self._buffers[name][0]

    def _call(self, function: str, *arguments: Any) -> Any:
        status, *results = getattr(self._cuda, function)(*arguments)
        if status != self._cuda.cudaError_t.cudaSuccess:
            raise RuntimeError(f"{function} failed: {status}")
        return results[0] if results else None


def import_tensorrt(path: Path) -> tuple[Any, Any]:
    """TensorRT and the CUDA runtime, on a machine where they can work."""
    try:
        import tensorrt
        from cuda.bindings import runtime
    except ImportError:
        raise UserError(
            f"{path} needs TensorRT and an NVIDIA GPU. Install it: pip install tensorrt cuda-bindings"
        ) from None
    status, count = runtime.cudaGetDeviceCount()
    if status != runtime.cudaError_t.cudaSuccess or not count:
        raise UserError(f"{path} needs an NVIDIA GPU, and CUDA finds none. Use ONNX or OpenVINO here.")
    return tensorrt, runtime


def _member(path: Path, name: str) -> bytes:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.read(name)
    except (zipfile.BadZipFile, KeyError):
        raise not_an_export(path) from None
