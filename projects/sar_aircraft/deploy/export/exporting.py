"""An export: trace, write, check, and only then put the result in its place."""

import copy
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from sar_aircraft.deploy.export import checks
from sar_aircraft.deploy.export.formats import WRITERS, Calibration
from sar_aircraft.deploy.export.graph import trace
from sar_aircraft.deploy.exported import SUFFIXES, Description, xml_of
from sar_aircraft.deploy.loading import format_of, load_predictor
from sar_aircraft.deploy.predictor import Predictor
from sar_aircraft.deploy.runtimes.pytorch import YOLOPredictor, is_yolo
from sar_aircraft.deploy.runtimes.tensorrt import import_tensorrt
from sar_aircraft.deploy.testing import require_scorable
from sar_aircraft.engine.checkpoint import load_model, read_checkpoint
from sar_aircraft.errors import UserError
from sar_aircraft.formats import Dataset, require_images
from sar_aircraft.images import read_image
from sar_aircraft.letterbox import letterboxed

#: By the network's precision: the most that a box's edge, in pixels, and a score may differ.
TOLERANCES = {torch.float32: (0.05, 0.001), torch.float16: (2.0, 0.03)}
MOST_AP50_LOST = 0.01
CALIBRATION_IMAGES = 128
#: Tried in turn, fastest first, until INT8 is accurate enough: how many last layers stay in float.
FLOAT_LAYERS = (1, 4, 12, 24)


def export(
    checkpoint: Path,
    kind: str,
    out: Path,
    int8_data: Dataset | None = None,
    config: str | Path | None = None,
    overwrite: bool = False,
    say: Callable[[str], None] = print,
) -> None:
    """Write `out` in the format `kind`: in INT8 if there is `int8_data` to calibrate and check it on."""
    files = _claim_files(checkpoint, kind, out, overwrite)
    if kind == "tensorrt":
        import_tensorrt(out)
    model, original = _load(checkpoint, config)
    description = Description(original.card, original.training, original.suppression, original.any_shape)
    if int8_data:
        require_scorable(original.card, int8_data, "val")
    dtype = torch.float16 if kind == "tensorrt" and not int8_data else torch.float32
    try:
        graph = trace(model, original.card.input_size, original.any_shape, kind == "tensorrt", dtype)
    except torch.onnx.errors.OnnxExporterError as error:
        cause = str(error.__cause__ or error).strip().splitlines()[0][:300]
        raise UserError(
            f"{checkpoint} has a part that torch cannot export ({cause}). Use the checkpoint itself."
        ) from error

    files[0].parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=files[0].parent) as folder:
        draft = Path(folder, f"model{SUFFIXES[kind]}")

        def write(calibration: Calibration | None) -> Predictor:
            WRITERS[kind](graph, replace(description, int8=bool(calibration)), calibration, draft)
            return load_predictor(draft, amp=bool(calibration))

        if int8_data:
            _write_int8(write, original, int8_data, checkpoint, say)
        else:
            edge, score = checks.largest_differences(write(None), original)
            finding = f"boxes differ from the checkpoint's by up to {edge:.2g} px, and scores by {score:.2g}"
            if not (edge <= TOLERANCES[dtype][0] and score <= TOLERANCES[dtype][1]):
                raise UserError(f"{checkpoint} was not exported: {finding}. Try another --format.")
            say(f"Checked: {finding}.")
        for file in files:
            draft.with_suffix(file.suffix.lower()).replace(file)


def _claim_files(checkpoint: Path, kind: str, out: Path, overwrite: bool) -> list[Path]:
    """The files to write. The one that names the model comes last."""
    if format_of(checkpoint):
        raise UserError(f"{checkpoint} is not a checkpoint. Give a best.pth that `sar-aircraft train` wrote.")
    is_new_folder = not format_of(out) and not out.exists()
    if kind == "openvino" and (format_of(out) == kind or is_new_folder):
        files = [xml_of(out).with_suffix(".bin"), xml_of(out)]
    elif format_of(out) == kind:
        files = [out]
    else:
        folder = ", or a folder" if kind == "openvino" else ""
        raise UserError(f"{out} cannot be a model in {kind}. Give --out a {SUFFIXES[kind]} file{folder}.")
    for file in files:
        if file.exists() and not overwrite:
            raise UserError(f"{file} already exists. Give another --out, or --overwrite to replace it.")
    return files


def _load(path: Path, config: str | Path | None) -> tuple[Any, Predictor]:
    """The model as it was trained, and its predictor in fp32."""
    checkpoint = read_checkpoint(path)
    model = load_model(checkpoint, path, config)
    if not is_yolo(model):
        raise UserError(
            f"{path} has no YOLO head, and only such models can be exported. `detect` and `test` take the "
            "checkpoint itself."
        )
    return model, YOLOPredictor(checkpoint, copy.deepcopy(model), torch.device("cpu"), torch.float32)


def _write_int8(
    write: Callable[[Calibration], Predictor],
    original: Predictor,
    dataset: Dataset,
    checkpoint: Path,
    say: Callable[[str], None],
) -> None:
    tiles, validation = _calibration_tiles(dataset, original.card.input_size), dataset.splits["val"]
    wanted = checks.ap50(original, validation, dataset.classes)
    say(f"Calibrating on {len(tiles)} training images. The checkpoint's AP50 on val is {100 * wanted:.1f}.")
    for layers in FLOAT_LAYERS:
        reached = checks.ap50(write(Calibration(tiles, layers)), validation, dataset.classes)
        say(f"INT8, with the last {layers} layer(s) in float: AP50 {100 * reached:.1f}.")
        if reached >= wanted - MOST_AP50_LOST:
            return
    raise UserError(
        f"{checkpoint} was not exported: INT8 loses more than {100 * MOST_AP50_LOST:.0f} point of AP50 on "
        f"{dataset.root}. Drop --int8."
    )


def _calibration_tiles(dataset: Dataset, size: int) -> list[np.ndarray]:
    records = dataset.splits["train"]
    if not records:
        raise UserError(f"{dataset.root} has no training images to calibrate on. Give another --data.")
    chosen = [records[index] for index in np.random.default_rng(0).permutation(len(records))]
    require_images(chosen[:CALIBRATION_IMAGES], dataset.root)
    images = (read_image(record.path) for record in chosen[:CALIBRATION_IMAGES])
    return [letterboxed(image, size) for image in images]
