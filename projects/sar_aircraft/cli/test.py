"""Score a model on a labelled split, and write metrics.json and report.html."""

import argparse
import os
from pathlib import Path

from sar_aircraft.cli import options
from sar_aircraft.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "config", nargs="?", metavar="CONFIG", help="needed only for parts from outside the package"
    )
    parser.add_argument("model", type=Path, metavar="MODEL", help="a checkpoint or an exported model")
    options.add_data_options(parser, "what the model was trained on")
    parser.add_argument(
        "--split", choices=["train", "val", "test"], help="(default: test, or val if there is none)"
    )
    options.add_mmdetection_options(
        parser, "default: a folder beside the model, named for the data and split"
    )


def run(args: argparse.Namespace) -> None:
    if int(os.environ.get("RANK", 0)):  # of a launcher's processes, the first does it all
        return
    if (
        args.work_dir
        and (args.work_dir / "best.pth").exists()
        and not args.work_dir.samefile(args.model.parent)
    ):
        raise UserError(f"{args.work_dir} holds another model's run and report. Give another --work-dir.")

    from sar_aircraft.deploy import load_predictor
    from sar_aircraft.deploy.loading import format_of
    from sar_aircraft.deploy.testing import dataset_for, default_split, score_split
    from sar_aircraft.report.results import text_table, write_results_page

    predictor = load_predictor(args.model, args.config, dict(args.cfg_options), args.amp is not False)
    dataset = dataset_for(predictor.training, args.model, args.data, args.splits)
    split = args.split or default_split(dataset)
    scoring = score_split(predictor, dataset, split)

    name, data = predictor.card.name, dataset.root.resolve().name
    # best.onnx must not take the folder of best.pth.
    model = args.model.resolve() if args.model.is_dir() else args.model
    label = model.name if format_of(model) else model.stem
    out = args.work_dir or model.with_name(f"{label}-{data}-{split}")
    scoring.write(out, dataset, {"model": name, "split": split})
    write_results_page(out / "report.html", scoring, f"{name} on {data}, {split} split", predictor.training)
    print(f"{text_table(scoring.metrics)}\nWrote metrics.json, predictions.json and report.html to {out}")
