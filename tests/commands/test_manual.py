"""The manual's examples, as they stand on the page."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from sar_aircraft.cli import main
from sar_aircraft.simulate import write_scene

DOCS = Path(__file__).parents[2] / "docs"


def test_a_part_of_ones_own_trains_and_then_needs_its_config(chips, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, code in re.findall(
        r"```python\n# (\w+\.py)\n(.*?)```", (DOCS / "training.md").read_text("utf-8"), re.S
    ):
        Path(name).write_text(code)
    assert main(["train", "mine.py", "--data", str(chips), "--epochs", "1", "--size", "64"]) == 0
    model, chip = "work_dirs/mine/best.pth", str(chips / "JPEGImages/test_00000.jpg")

    def in_a_new_process(*arguments):
        return subprocess.run(
            [sys.executable, "-m", "sar_aircraft", *arguments], capture_output=True, text=True
        )

    alone = in_a_new_process("test", model)
    assert alone.returncode == 2 and "'NoNeck'" in alone.stderr and "Traceback" not in alone.stderr
    assert in_a_new_process("detect", model, chip, "--config", "mine.py", "--out", "found").returncode == 0
    assert json.loads(Path("found/test_00000.json").read_text())["model"] == "mine"


def test_the_readmes_commands_run_in_order(chips, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(chips, "my-set")
    write_scene(Path("scene.tif"), size=384)
    lines = re.findall(r"^sar-aircraft ([^#\n]+)", (DOCS.parent / "README.md").read_text("utf-8"), re.M)
    for line in lines:
        short = re.sub(r"--(epochs|minutes) \d+", "--epochs 1", line).replace("--size 256", "--size 64")
        assert main(short.split()) == 0, line
    assert all(Path(name).is_file() for name in ("audit/audit.html", "found/scene.geojson", "model.onnx"))
