import csv
import json
import shutil

import numpy as np
import pytest

from sar_aircraft.benchmark.running import Outcome
from sar_aircraft.benchmark.study import load_study, papers_set
from sar_aircraft.benchmark.tables import Results
from sar_aircraft.cli import main
from sar_aircraft.evaluation.intervals import Draws
from sar_aircraft.formats import read_dataset
from sar_aircraft.report.tables import Table, latex, markdown
from sar_aircraft.shipped import shipped_configs

OWN_NECK = """
from mmdet.registry import MODELS
from torch import nn

@MODELS.register_module(force=True)
class Passage(nn.Module):
    def forward(self, maps):
        return maps
"""


def benchmark(folder, name, rows, chips, *flags):
    (folder / f"{name}.py").write_text(f"rows = {rows!r}\ncolumns = ['ap50', 'f1', 'parameters']")
    schedule = ["--epochs", "1", "--size", "64", "--batch-size", "8"]
    return main(
        [
            "benchmark",
            str(folder / f"{name}.py"),
            "--data",
            str(chips),
            "--out",
            str(folder / "out"),
            *schedule,
            *flags,
        ]
    )


def test_a_timed_row_says_how_many_epochs_each_seed_had(chips, tmp_path):
    (tmp_path / "timed.py").write_text("rows = [dict(name='Demo', config='demo')]")
    # Start-up alone takes this budget, which leaves the one epoch that every run gets.
    flags = ["--minutes", "0.01", "--size", "64", "--batch-size", "1", "--seeds", "0", "1"]
    study = ["benchmark", str(tmp_path / "timed.py"), "--data", str(chips), "--out", str(tmp_path)]
    assert main([*study, *flags]) == 0
    assert "Every row: 0.01 minutes (epochs: 1, 1) at 64 px" in (tmp_path / "timed.md").read_text("utf-8")


def test_studies_share_runs_survive_a_failed_row_and_take_a_users_model(chips, tmp_path, capsys):
    (tmp_path / "passage.py").write_text(OWN_NECK)
    (tmp_path / "mine.py").write_text(
        '_base_ = ["sar_aircraft::demo.py"]\ncustom_imports = dict(imports=["passage"])\n'
        'model = dict(neck=dict(_delete_=True, type="Passage"))'
    )
    demo = dict(name="Demo", config="demo")
    assert benchmark(tmp_path, "first", [demo], chips, "--dry-run") == 0
    assert "1 epochs to train" in capsys.readouterr().out and not (tmp_path / "out").exists()
    assert benchmark(tmp_path, "first", [demo], chips) == 0
    (shared,) = (tmp_path / "out/runs").glob("demo-*/best.pth")
    written = shared.stat().st_mtime_ns

    broken = dict(name="Broken", config="demo", cfg_options={"model.neck.type": "Missing"})
    assert (
        benchmark(
            tmp_path,
            "second",
            [demo, broken, dict(name="=Mine", config="mine.py")],
            chips,
            "--seeds",
            "0",
            "1",
        )
        == 2
    )
    assert shared.stat().st_mtime_ns == written and len(list((tmp_path / "out/runs").glob("*/best.pth"))) == 4
    with (tmp_path / "out/second.csv").open(encoding="utf-8-sig") as file:
        table = {(line["row"], line["figure"]): line for line in csv.DictReader(file)}
    assert "Missing" in table["Broken", "ap50"]["failure"] and table["'=Mine", "ap50"]["difference"]
    assert 0 < float(table["'=Mine", "parameters"]["value"]) < float(table["Demo", "parameters"]["value"])
    assert all(
        "Broken" in (tmp_path / f"out/second.{kind}").read_text(encoding="utf-8")
        for kind in ("md", "tex", "html")
    )

    assert main(["test", str(shared), "--work-dir", str(tmp_path / "test")]) == 0
    with (tmp_path / "out/first.csv").open(encoding="utf-8-sig") as file:
        value = float(next(csv.DictReader(file))["value"])
    assert value == pytest.approx(
        100 * json.loads((tmp_path / "test/metrics.json").read_text())["ap50"], abs=1e-3
    )


def test_other_first_weights_under_the_same_name_make_another_run(chips, trained, tmp_path):
    rows = [dict(name="Tuned", config="demo", cfg_options={"load_from": str(tmp_path / "start.pth")})]
    for source, runs in [("best.pth", 1), ("best.pth", 1), ("last.pth", 2)]:
        shutil.copy(trained / source, tmp_path / "start.pth")
        assert benchmark(tmp_path, "tuning", rows, chips) == 0
        assert len(list((tmp_path / "out/runs").iterdir())) == runs


@pytest.mark.parametrize("name", shipped_configs(studies=True))
def test_shipped_studies_name_shipped_configs(name):
    study = load_study(name)
    assert all(study.config_of(row).is_file() for row in study.rows if row.config)
    assert {column for row in study.rows for column in row.quoted} <= set(study.columns)


def test_the_papers_figures_stand_only_beside_their_own_data():
    study = load_study("sfefnet_table3")
    noise = np.linspace(-0.1, 0.1, 201)
    outcomes = [Outcome(row, {"ap50": Draws(0.5, 0.5 + noise)} if row.config else {}) for row in study.rows]
    outcomes[-1].scores["ap50"] = Draws(0.52, 0.52 + noise)
    quoting, plain = (
        markdown(Results(study, outcomes, "", [0], 7, quotes).tables()) for quotes in (True, False)
    )
    assert all(text in quoting and text not in plain for text in ("SA-Net", "89.4", "AP50 (quoted)"))
    assert "52.0 [42.5, 61.5]" in plain and r"+2.0 [+2.0, +2.0] \*" in plain


def test_the_papers_set_is_recognised(real_data):
    assert papers_set(read_dataset(real_data / "sar-aircraft-1.0")) == "SAR-AIRcraft-1.0"
    assert papers_set(read_dataset(real_data / "aircraft-composite")) is None


def test_names_stay_text_in_markdown_and_latex():
    tables = [Table("T", ["Model"], [[r"[a](b)|<i>_\input{x}&5%"]], [])]
    assert r"| [a\](b)\|\<i\>\_\\input{x}\&5% |" in markdown(tables)
    assert r"{[}a](b)\textbar{}\textless{}i\textgreater{}\_\textbackslash{}input\{x\}\&5\% \\" in latex(
        tables
    )


def test_a_shipped_study_takes_another_row_by_inheritance(tmp_path):
    (tmp_path / "more.py").write_text(
        '_base_ = ["sar_aircraft::studies/sfefnet_table6.py"]\n'
        'rows = [*_base_.rows, dict(name="Mine", config="demo")]'
    )
    study = load_study(tmp_path / "more.py")
    assert [row.name for row in study.rows] == ["FPN", "PANet", "GIFD", "Mine"] and study.baseline == "PANet"
