"""Writing a traced graph in each format, in float or calibrated to INT8."""

import io
import json
import logging
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from sar_aircraft.deploy.export.graph import last_nodes
from sar_aircraft.deploy.exported import INPUT, KEY, Description, as_input
from sar_aircraft.scene.plan import LARGEST_TILE, default_overlap
from sar_aircraft.scene.scale import network_zoom

_TILES_ON_A_GPU = 16


@dataclass(frozen=True)
class Calibration:
    #: uint8 RGB, each of the network's input size.
    tiles: Sequence[np.ndarray]
    #: How many of the last convolutions stay in float, beside the decoding of boxes.
    float_layers: int

    def __iter__(self) -> Iterator[np.ndarray]:
        return (as_input(tile[None]) for tile in self.tiles)

    def __len__(self) -> int:
        return len(self.tiles)


def write_onnx(
    graph: onnx.ModelProto, description: Description, calibration: Calibration | None, path: Path
) -> None:
    if calibration:
        graph = quantised_onnx(graph, calibration, symmetric=False)
    onnx.helper.set_model_props(graph, {KEY: description.dumps(), **_deepness_metadata(description)})
    path.write_bytes(graph.SerializeToString())


def write_openvino(
    graph: onnx.ModelProto, description: Description, calibration: Calibration | None, path: Path
) -> None:
    import openvino as ov

    from sar_aircraft.deploy.runtimes.openvino import WEIGHTS_KEY, weights_checksum

    # Unlike `read_model`, this fuses SiLU. Quantised unfused, it would take a third of the time.
    model = ov.convert_model(io.BytesIO(graph.SerializeToString()))
    if calibration:
        model = _quantised_openvino(model, calibration)
    model.set_rt_info(description.dumps(), KEY)
    ov.save_model(model, path, compress_to_fp16=False)
    model.set_rt_info(weights_checksum(path), WEIGHTS_KEY)
    ov.save_model(model, path, compress_to_fp16=False)


def write_tensorrt(
    graph: onnx.ModelProto, description: Description, calibration: Calibration | None, path: Path
) -> None:
    """The network is strongly typed, so the graph alone decides each layer's precision."""
    from sar_aircraft.deploy.runtimes.tensorrt import DESCRIPTION, PLAN, import_tensorrt

    trt, _ = import_tensorrt(path)
    if calibration:
        graph = quantised_onnx(graph, calibration, symmetric=True)
    logger = trt.Logger(trt.Logger.ERROR)
    builder = trt.Builder(logger)
    network = builder.create_network(1 << int(trt.NetworkDefinitionCreationFlag.STRONGLY_TYPED))
    parser = trt.OnnxParser(network, logger)
    if not parser.parse(graph.SerializeToString()):
        raise RuntimeError(f"TensorRT cannot read the graph: {parser.get_error(0)}")
    size = description.card.input_size
    sides = (32, size, max(size, LARGEST_TILE)) if description.any_shape else (size,) * 3
    counts = (1, _TILES_ON_A_GPU // 2, _TILES_ON_A_GPU)
    profile, settings = builder.create_optimization_profile(), builder.create_builder_config()
    profile.set_shape(INPUT, *((count, 3, side, side) for count, side in zip(counts, sides, strict=True)))
    settings.add_optimization_profile(profile)
    plan = builder.build_serialized_network(network, settings)
    if plan is None:
        raise RuntimeError("TensorRT could not build an engine; its messages are above")
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(PLAN, bytes(plan))
        archive.writestr(DESCRIPTION, description.dumps())


WRITERS = {"onnx": write_onnx, "openvino": write_openvino, "tensorrt": write_tensorrt}


def quantised_onnx(graph: onnx.ModelProto, calibration: Calibration, symmetric: bool) -> onnx.ModelProto:
    """TensorRT takes only `symmetric` steps before convolutions. ONNX Runtime wants whole integer chains."""
    from onnxruntime import quantization

    class Reader(quantization.CalibrationDataReader):
        inputs = iter(calibration)

        def get_next(self) -> Any:
            return next(({INPUT: images} for images in self.inputs), None)

    producers = {output: node.name for node in graph.graph.node for output in node.output}
    nodes = (
        (node.name, node.op_type == "Conv", [producers[name] for name in node.input if name in producers])
        for node in graph.graph.node
    )
    for_tensorrt = dict(
        ActivationSymmetric=True, QuantizeBias=False, OpTypesToExcludeOutputQuantization=["Conv"]
    )
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "float.onnx"), Path(folder, "int8.onnx")
        onnx.save(graph, source)
        logging.disable(logging.WARNING)  # its advice on preprocessing is not for our users
        try:
            quantization.quantize_static(
                source,
                result,
                Reader(),
                op_types_to_quantize=["Conv"] if symmetric else ["Conv", "Concat", "MaxPool", "Resize"],
                per_channel=True,
                activation_type=quantization.QuantType.QInt8 if symmetric else quantization.QuantType.QUInt8,
                nodes_to_exclude=last_nodes(nodes, calibration.float_layers),
                extra_options=for_tensorrt if symmetric else {},
            )
        finally:
            logging.disable(logging.NOTSET)
        quantised = onnx.load(result)
    del quantised.graph.value_info[:]  # they would hold it to the size that it was calibrated at
    return quantised


def _quantised_openvino(model: Any, calibration: Calibration) -> Any:
    import nncf

    nncf.set_log_level(logging.ERROR)
    nodes = (
        (
            node.get_friendly_name(),
            node.get_type_name() == "Convolution",
            [value.get_node().get_friendly_name() for value in node.input_values()],
        )
        for node in model.get_ordered_ops()
    )
    ignored = nncf.Scope(names=last_nodes(nodes, calibration.float_layers), validate=False)
    return nncf.quantize(
        model,
        nncf.Dataset(calibration),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(calibration),
        ignored_scope=ignored,
    )


def _deepness_metadata(description: Description) -> dict[str, str]:
    """The settings that QGIS's Deepness plug-in reads from a model."""
    card, size = description.card, description.card.input_size
    entries = {
        "model_type": "Detector",
        "det_type": "YOLO_Ultralytics",
        "class_names": dict(enumerate(card.classes)),
        "det_conf": card.threshold,
        "det_iou_thresh": description.suppression.max_iou,
        "tile_size": size,
        "tiles_overlap": round(100 * default_overlap(card, size) / size),
        "resolution": card.spacing and 100 * card.spacing / network_zoom(card),
    }
    return {key: json.dumps(value) for key, value in entries.items() if value is not None}
