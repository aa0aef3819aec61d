"""A model as an ONNX graph, from which every format is made."""

import copy
import logging
import warnings
from collections.abc import Iterable, Sequence
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from sar_aircraft.deploy.exported import INPUT, OUTPUT
from sar_aircraft.deploy.runtimes.onnx import declare_shape
from sar_aircraft.deploy.runtimes.pytorch import DenseDetector

# Old enough for the ONNX Runtime that QGIS installs.
OPSET, IR_VERSION = 18, 8


class _OneOutput(nn.Module):
    def __init__(self, network: DenseDetector) -> None:
        super().__init__()
        self.network = network

    def forward(self, images: Tensor) -> Tensor:
        boxes, scores = self.network(images)
        near, far = boxes.mT.chunk(2, dim=1)
        return torch.cat([(near + far) / 2, far - near, scores.mT], dim=1)


def trace(
    model: nn.Module, size: int, any_shape: bool, any_batch: bool = False, dtype: torch.dtype = torch.float32
) -> onnx.ModelProto:
    """The network works in `dtype`. Its input, its output and the decoding of boxes are always fp32."""
    network = _OneOutput(DenseDetector(copy.deepcopy(model), torch.device("cpu"), dtype)).eval()
    network.to(memory_format=torch.contiguous_format).requires_grad_(False)  # type: ignore[call-overload]
    free: dict[int, Any] = {0: torch.export.Dim("batch")} if any_batch else {}
    if any_shape:
        free |= {2: 32 * torch.export.Dim("rows"), 3: 32 * torch.export.Dim("columns")}
    # The tracer takes a 1 for a constant, and two equal sides for the same side.
    example = torch.zeros(1 + any_batch, 3, size, size + 32 * any_shape)
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            network,
            (example,),
            input_names=[INPUT],
            output_names=[OUTPUT],
            dynamic_shapes=(free,) if free else None,
            opset_version=OPSET,
            verbose=False,
        )
    assert program is not None
    traced = program.model_proto
    traced.ir_version = IR_VERSION
    graph = traced.graph
    del graph.value_info[:]
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
        del part.metadata_props[:]  # stack traces, with this machine's paths
    if not any_batch:
        with torch.no_grad():
            declare_shape(graph.output[0], list(network(torch.zeros(1, 3, size, size)).shape))
        declare_shape(graph.input[0], [1, 3, size, size])
    return traced


def last_nodes(nodes: Iterable[tuple[str, bool, Sequence[str]]], layers: int) -> list[str]:
    """The nodes past the last convolution, and `layers` of convolutions before them.

    Each node is its name, whether it is a convolution, and the names of the nodes that feed it. They come
    in an order in which they can be run.
    """
    ahead: dict[str, int] = {}  # the most convolutions on any path onwards from a node
    last = []
    for name, is_convolution, sources in reversed(list(nodes)):
        depth = ahead.get(name, 0) + is_convolution
        if ahead.get(name, 0) < layers:
            last.append(name)
        for source in sources:
            ahead[source] = max(ahead.get(source, 0), depth)
    return last
