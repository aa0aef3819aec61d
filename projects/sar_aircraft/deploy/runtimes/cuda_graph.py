"""A fast card waits for Python to launch a small network's kernels. A CUDA graph launches them at once."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

#: Each recording holds its own memory, so any further shapes run as usual.
_MOST_RECORDINGS = 4


class Replayed:
    """A function of one tensor, recorded the second time that it sees a shape.

    A result is valid until the next call.
    """

    def __init__(self, function: Callable[[Tensor], Any]) -> None:
        self._function = function
        self._seen: set[torch.Size] = set()
        self._recordings: dict[torch.Size, tuple[torch.cuda.CUDAGraph, Tensor, Any]] = {}

    def __call__(self, values: Tensor) -> Any:
        if values.shape not in self._recordings:
            if values.shape not in self._seen or len(self._recordings) == _MOST_RECORDINGS:
                self._seen.add(values.shape)
                return self._function(values)
            self._recordings[values.shape] = self._record(values.clone())
        graph, source, result = self._recordings[values.shape]
        source.copy_(values)
        graph.replay()
        return result

    def _record(self, source: Tensor) -> tuple[torch.cuda.CUDAGraph, Tensor, Any]:
        # cuDNN and cuBLAS set themselves up for each stream, which cannot be done while recording.
        stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            self._function(source)
        with torch.cuda.graph(graph, stream=stream):
            result = self._function(source)
        return graph, source, result
