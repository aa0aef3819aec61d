"""The manual's examples, as they stand on the page, but for the length and size of training."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sar_aircraft.cli import main
from sar_aircraft.simulate import write_scene

ROOT = Path(__file__).parents[2]
BRIEF = ["--epochs", "1", "--size", "64"]


@pytest.fixture(autouse=True)
def users_folder(chips, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(chips, "my-set")
    write_scene(Path("scene.tif"), size=384)


def follow(page):
    """Save the page's files, then run its commands in order, but for those that need a cluster."""
    text = (ROOT / page).read_text("utf-8")
    for name, code in re.findall(r"```python\n# (\w+\.py)\n(.*?)```", text, re.S):
        Path(name).write_text(code)
    for line in re.findall(r"^sar-aircraft (?!.*--scheduler)([^#\n]+)", text, re.M):
        arguments = re.sub(r"--(epochs|minutes|size|seeds)( \d+)+", "", line).split()
        assert main(arguments + (BRIEF if arguments[0] in ("train", "benchmark") else [])) == 0, line


def in_a_new_process(*arguments):
    return subprocess.run([sys.executable, "-m", "sar_aircraft", *arguments], capture_output=True, text=True)


def test_the_readme():
    follow("README.md")
    assert all(Path(name).is_file() for name in ("audit/audit.html", "found/scene.geojson", "model.onnx"))


def test_training_then_export():
    shutil.copytree("my-set", "new-set")
    follow("docs/training.md")
    follow("docs/export.md")
    assert all(Path(name).is_file() for name in ("tuned/best.pth", "model.bin", "found/scene.geojson"))


def test_scenes(trained):
    shutil.copy(trained / "best.pth", ".")
    write_scene(Path("more-scenes/other.tif"), size=384)
    follow("docs/scenes.md")
    example, names = (
        re.search(r"```python\n(.*?)```", (ROOT / "docs/scenes.md").read_text("utf-8"), re.S)[1],
        {},
    )
    exec(example, names)
    assert len(names["result"].boxes) == len(json.loads(Path("found/scene.json").read_text())["detections"])


def test_studies():
    follow("docs/studies.md")
    assert "GIFD" in Path("tables/sfefnet_table6.md").read_text("utf-8")
    assert "One encoder" in Path("tables/encoders.md").read_text("utf-8")


def test_a_part_of_ones_own_is_compared_and_exported_and_its_checkpoint_needs_its_config():
    follow("docs/experiments.md")
    assert "| Mine | Recommended |" in Path("tables/my_study.md").read_text("utf-8")
    assert json.loads(Path("found/scene.json").read_text())["model"] == "mine"

    model = "work_dirs/mine/best.pth"
    alone = in_a_new_process("test", model)
    assert alone.returncode == 2 and "'MyNeck'" in alone.stderr and "Traceback" not in alone.stderr
    assert (
        in_a_new_process("detect", model, "scene.tif", "--config", "mine.py", "--out", "again").returncode
        == 0
    )


@pytest.mark.parametrize("page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda page: page.name)
def test_links_reach_their_headings(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", file.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
