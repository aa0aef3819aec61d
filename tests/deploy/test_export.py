import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import torch

from sar_aircraft.cli import main
from sar_aircraft.deploy import load_predictor
from sar_aircraft.deploy.export import exporting, formats
from sar_aircraft.deploy.export.graph import last_nodes, trace
from sar_aircraft.deploy.exported import as_input
from sar_aircraft.engine.checkpoint import load_model, read_checkpoint
from sar_aircraft.engine.config import Settings
from sar_aircraft.engine.training import train
from sar_aircraft.images import read_image
from sar_aircraft.letterbox import as_rgb
from sar_aircraft.simulate import write_dataset

NAMES = {"onnx": "model.onnx", "openvino": "folder"}


def export(checkpoint, kind, out, *flags):
    return main(["export", str(checkpoint), "--format", kind, "--out", str(out), *map(str, flags)])


def metrics(model, out, *flags):
    assert main(["test", str(model), "--work-dir", str(out), *flags]) == 0
    return json.loads((out / "metrics.json").read_text())


@pytest.fixture(scope="module")
def graph(trained):
    path = trained / "best.pth"
    return trace(load_model(read_checkpoint(path), path), 128, any_shape=False)


@pytest.fixture
def traced_once(graph, monkeypatch):
    """Tracing is most of an export's time."""
    monkeypatch.setattr(exporting, "trace", lambda *_: type(graph).FromString(graph.SerializeToString()))


@pytest.fixture(scope="module")
def exports(trained, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exports")
    for kind, name in NAMES.items():
        assert export(trained / "best.pth", kind, folder / name) == 0
    return {kind: folder / name for kind, name in NAMES.items()}


@pytest.fixture
def chip(chips):
    return chips / "JPEGImages/test_00000.jpg"


@pytest.mark.parametrize("kind", NAMES)
def test_an_export_scores_as_its_checkpoint_does(kind, exports, trained, tmp_path):
    exported, original = (
        metrics(path, tmp_path, "--no-amp") for path in (exports[kind], trained / "best.pth")
    )
    assert original["ap50"] > 0.2 and exported["tp"] == original["tp"] and exported["fp"] == original["fp"]
    assert exported["ap50_95"] == pytest.approx(original["ap50_95"], abs=1e-3)


@pytest.mark.parametrize("kind", NAMES)
def test_detect_and_test_take_an_export_without_torch_or_telemetry(kind, exports, chip, tmp_path):
    script = f"""
import os, sys
from sar_aircraft.cli import main
assert main(["detect", {str(exports[kind])!r}, {str(chip)!r}, "--out", "found"]) == 0
assert main(["test", {str(exports[kind])!r}, "--work-dir", "scored"]) == 0
assert not {{"torch", "mmengine"}} & set(sys.modules)
"""
    home = tmp_path / "home"
    home.mkdir()
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env={"HOME": str(home)}, check=True)
    assert json.loads((tmp_path / "found" / f"{chip.stem}.json").read_text())["model"] == "demo"
    # Either runtime's telemetry starts by storing an identifier under the home folder.
    assert [file for file in home.rglob("*") if file.is_file() and "matplotlib" not in file.parts] == []


@pytest.mark.parametrize("config", ["yolov8s", "femsfnet_sadd", "yolov4_tiny"])
def test_each_family_exports_and_keeps_the_sizes_that_it_can_take(config, chips, tmp_path):
    best = train(config, Settings(str(chips), epochs=1, size=64, batch_size=4), tmp_path).best
    assert export(best, "openvino", tmp_path / "model.xml") == 0
    exported, original = (load_predictor(path, amp=False) for path in (tmp_path / "model.xml", best))
    assert exported.any_shape == (config != "femsfnet_sadd")
    shape = (3, 32, 160, 3) if exported.any_shape else (3, 64, 64, 3)
    tiles = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    for actual, expected in zip(exported.dense(tiles), original.dense(tiles), strict=True):
        np.testing.assert_allclose(actual, expected, atol=0.02, rtol=1e-3)


def test_openvinos_default_precision_keeps_boxes_sharp(exports, chip):
    """In bf16 a coordinate over 64 would be a multiple of a half."""
    tile = as_rgb(read_image(chip))[None]
    (boxes, scores), (exact, _) = (
        load_predictor(exports["openvino"], amp=amp).dense(tile) for amp in (True, False)
    )
    centres = (boxes[..., :2] + boxes[..., 2:]) / 2
    assert np.mean(centres[centres > 64] % 0.5 == 0) < 0.1
    assert np.abs(boxes - exact)[scores.max(axis=2) > 0.1].max() < 1


def test_the_onnx_file_follows_the_deepness_contract(exports, trained, chip):
    import onnx
    import onnxruntime

    model, original = onnx.load(exports["onnx"]), load_predictor(trained / "best.pth", amp=False)
    onnx.checker.check_model(model, full_check=True)
    session = onnxruntime.InferenceSession(exports["onnx"], providers=["CPUExecutionProvider"])
    (source,), (target,) = session.get_inputs(), session.get_outputs()
    assert model.ir_version < 10 and (source.type, source.shape) == ("tensor(float)", [1, 3, 128, 128])
    assert target.shape == [1, 4 + 2, 3 * (16**2 + 8**2 + 4**2)]
    metadata = {key: json.loads(text) for key, text in session.get_modelmeta().custom_metadata_map.items()}
    assert 0 < metadata.pop("tiles_overlap") <= 50 and metadata.pop("sar_aircraft")["version"] == 1
    assert metadata == {
        "model_type": "Detector",
        "det_type": "YOLO_Ultralytics",
        "class_names": {"0": original.card.classes[0], "1": original.card.classes[1]},
        "det_conf": original.card.threshold,
        "det_iou_thresh": 0.6,
        "resolution": 150,
        "tile_size": 128,
    }
    image = as_rgb(read_image(chip))
    rows = session.run(None, {source.name: (image / 255).transpose(2, 0, 1)[None].astype(np.float32)})[0][0].T
    x, y, width, height = rows[rows[:, 4:].max(axis=1).argmax(), :4]
    box = np.clip([x - width / 2, y - height / 2, x + width / 2, y + height / 2], 0, 128)
    assert box == pytest.approx(original.predict_images([image])[0].boxes[0], abs=0.01)
    assert str(Path(exporting.__file__).parents[2]).encode() not in exports["onnx"].read_bytes()


@pytest.mark.parametrize("kind", NAMES)
def test_int8_is_smaller_and_loses_at_most_a_point(kind, exports, trained, tmp_path, traced_once):
    chips = tmp_path / "set"  # on the usual 6 validation chips, one box moves AP50 by several points
    write_dataset(chips, {"train": 16, "val": 160})
    out = tmp_path / NAMES[kind]
    assert export(trained / "best.pth", kind, out, "--int8", "--data", chips) == 0
    small, large = (
        (path / "model.bin" if path.is_dir() else path).stat().st_size for path in (out, exports[kind])
    )
    assert small < 0.8 * large
    scores = [
        metrics(path, tmp_path, "--data", str(chips), *flags)["ap50"]
        for path, flags in [(out, []), (trained / "best.pth", ["--no-amp"])]
    ]
    assert scores[0] >= scores[1] - 0.01


def test_an_int8_model_that_loses_too_much_is_not_written(
    trained, tmp_path, monkeypatch, capsys, traced_once
):
    monkeypatch.setattr(
        exporting, "_calibration_tiles", lambda _, size: [np.zeros((size, size, 3), np.uint8)]
    )
    monkeypatch.setattr(exporting, "FLOAT_LAYERS", [1])
    assert export(trained / "best.pth", "onnx", tmp_path / "model.onnx", "--int8") == 2
    assert "Drop --int8" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_a_wrong_graph_leaves_the_earlier_export_in_place(trained, tmp_path, monkeypatch, capsys):
    def spoilt(model, *options):
        model.bbox_head.anchors *= 1.02
        return trace(model, *options)

    monkeypatch.setattr(exporting, "trace", spoilt)
    (out := tmp_path / "model.onnx").write_text("earlier")
    assert export(trained / "best.pth", "onnx", out, "--overwrite") == 2
    assert "boxes differ" in capsys.readouterr().err
    assert out.read_text() == "earlier" and list(tmp_path.iterdir()) == [out]


def test_the_graphs_for_tensorrt_are_what_it_accepts_and_still_right(trained, chips):
    """Run here in ONNX Runtime: fp16 inside, and in INT8, symmetric signed steps with float biases."""
    import onnx
    import onnxruntime

    path = trained / "best.pth"
    model = load_model(read_checkpoint(path), path)
    tiles = np.stack([as_rgb(read_image(file)) for file in sorted(chips.glob("JPEGImages/train*"))])
    half, full = (trace(model, 128, False, True, dtype) for dtype in (torch.float16, torch.float32))
    quantised = formats.quantised_onnx(full, formats.Calibration(list(tiles), 1), symmetric=True)
    constants = {each.name: onnx.numpy_helper.to_array(each) for each in quantised.graph.initializer}
    zeros = [constants[node.input[2]] for node in quantised.graph.node if node.op_type == "DequantizeLinear"]
    assert len(zeros) > 40 and all(zero.dtype == np.int8 and not zero.any() for zero in zeros)
    assert onnx.TensorProto.FLOAT16 in {each.data_type for each in half.graph.initializer}
    expected = load_predictor(path, amp=False).dense(tiles[:3])[1]
    for each, tolerance in [(half, 0.02), (quantised, 0.15)]:
        session = onnxruntime.InferenceSession(each.SerializeToString(), providers=["CPUExecutionProvider"])
        (output,) = session.run(None, {"images": as_input(tiles[:3])})
        assert output.dtype == np.float32
        np.testing.assert_allclose(output[:, 4:].mT, expected, atol=tolerance)


def test_the_last_layers_are_counted_along_the_longest_path():
    nodes = [
        ("stem", True, []),
        ("silu", False, ["stem"]),
        ("deep", True, ["silu"]),
        ("relu", False, ["deep"]),
        ("fine", True, ["silu"]),
        ("coarse", True, ["relu"]),
        ("decode", False, ["fine", "coarse"]),
    ]
    assert set(last_nodes(nodes, 1)) == {"decode", "fine", "coarse"}
    assert set(last_nodes(nodes, 2)) == {"decode", "fine", "coarse", "relu", "deep"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("gone.pth --format onnx --out new.onnx", "no such file"),
        ("taken.onnx --format openvino --out new", "is not a checkpoint"),
        ("best.pth --format onnx --out taken.onnx", "--overwrite"),
        ("best.pth --format onnx --out new.xml", "a .onnx file"),
        ("best.pth --format openvino --out best.pth --overwrite", "a .xml file, or a folder"),
        ("best.pth --format onnx --out new.onnx --data .", "Add --int8"),
        ("best.pth --format onnx --out new.onnx --int8 --data gone", "gone"),
    ],
)
def test_a_mistake_in_exporting_exits_with_2(arguments, message, trained, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copy(trained / "best.pth", ".")
    Path("taken.onnx").write_text("mine")
    assert main(["export", *arguments.split()]) == 2 and message in capsys.readouterr().err
    assert sorted(file.name for file in tmp_path.iterdir()) == ["best.pth", "taken.onnx"]


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine without a GPU")
def test_tensorrt_without_a_gpu_is_refused(trained, tmp_path, capsys):
    assert export(trained / "best.pth", "tensorrt", tmp_path / "model.engine") == 2
    assert "NVIDIA GPU" in capsys.readouterr().err


def cut_short(file):
    file.write_bytes(file.read_bytes()[:5000])


def flip_a_byte(file):
    data = bytearray(file.read_bytes())
    data[len(data) // 2] ^= 1
    file.write_bytes(data)


def make_newer(file):
    file.write_bytes(file.read_bytes().replace(b'{"version": 1', b'{"version": 9'))


@pytest.mark.parametrize(
    ("file", "spoil", "message"),
    [
        ("model.onnx", cut_short, "is damaged"),
        ("model.onnx", lambda file: file.write_bytes(b""), "is damaged"),
        ("model.onnx", make_newer, "Upgrade"),
        ("model.onnx", Path.unlink, "no such file"),
        ("folder/model.xml", cut_short, "is damaged"),
        ("folder/model.xml", Path.unlink, "no model.xml"),
        ("folder/model.bin", cut_short, "is damaged"),
        ("folder/model.bin", flip_a_byte, "is damaged"),
        ("folder/model.bin", Path.unlink, "model.bin is missing"),
        ("model.engine", lambda file: file.write_text("a bare plan"), "is damaged"),
    ],
)
def test_a_damaged_export_is_refused(file, spoil, message, exports, chip, tmp_path, capsys):
    shutil.copytree(exports["onnx"].parent, tmp_path, dirs_exist_ok=True)
    spoil(tmp_path / file)
    model = tmp_path / Path(file).parts[0]
    assert main(["detect", str(model), str(chip), "--out", str(tmp_path / "found")]) == 2
    assert message in capsys.readouterr().err


def test_threads_that_share_an_export_get_their_own_boxes(exports, chips):
    predictor = load_predictor(exports["openvino"])
    images = [[read_image(file)] for file in sorted(chips.glob("JPEGImages/*"))]
    alone = [predictor.predict_images(each)[0].boxes for each in images]
    with ThreadPoolExecutor(4) as pool:
        together = [found.boxes for (found,) in pool.map(predictor.predict_images, images)]
    assert all(map(np.array_equal, alone, together))


def test_an_exports_scores_do_not_replace_its_checkpoints(exports, chips, tmp_path):
    shutil.copy(exports["onnx"], tmp_path / "best.onnx")
    assert main(["test", str(tmp_path / "best.onnx")]) == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["best.onnx", "best.onnx-chips-test"]


def test_signals_are_safe_after_two_openvino_models_are_dropped():
    script = f"""
import gc, signal
import numpy as np
from sar_aircraft.deploy import load_predictor
models = [load_predictor({str(Path(__file__).parents[1] / "stored/export_v1.xml")!r}) for _ in range(2)]
for index in range(2):
    models[index].dense(np.zeros((1, 128, 128, 3), np.uint8))
while models:
    del models[0]
    gc.collect()
signal.signal(signal.SIGINT, lambda *_: print("handled"))
signal.raise_signal(signal.SIGINT)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).stdout.strip() == b"handled"
