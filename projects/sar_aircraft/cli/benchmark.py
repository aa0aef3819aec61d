"""Train and score the rows of a study, and write its table as Markdown, CSV, LaTeX and HTML."""

import argparse
from pathlib import Path

from sar_aircraft.cli import options
from sar_aircraft.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("study", metavar="STUDY", help="a study's config, or the name of a shipped one")
    options.add_data_options(parser, None)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    options.add_schedule_options(parser)
    parser.add_argument(
        "--seeds", "--seed", type=options.seed, nargs="+", default=[0], metavar="N", help="(default: 0)"
    )
    parser.add_argument("--split", choices=["val", "test"], help="the one to score (default: test)")
    parser.add_argument(
        "--runs", type=Path, metavar="DIR", help="where runs are kept and reused (default: OUT/runs)"
    )
    parser.add_argument("--dry-run", action="store_true", help="only say what the study will cost")
    options.add_cfg_options(parser)


def run(args: argparse.Namespace) -> None:
    from sar_aircraft.formats import read_dataset
    from sar_aircraft.shipped import find_config

    path = find_config(args.study, studies=True)
    dataset = read_dataset(args.data, Path(args.splits) if args.splits else None)

    from sar_aircraft.benchmark.output import write_results
    from sar_aircraft.benchmark.running import StudyRunner
    from sar_aircraft.benchmark.study import load_study
    from sar_aircraft.deploy.testing import default_split
    from sar_aircraft.engine.config import Settings

    given = {
        name: getattr(args, name) for name in ("data", "splits", "epochs", "minutes", "size", "batch_size")
    }
    settings = Settings(**given, cfg_options=dict(args.cfg_options))
    study, split = load_study(path), args.split or default_split(dataset)
    runner = StudyRunner(
        study, dataset, settings, sorted(set(args.seeds)), split, args.runs or args.out / "runs"
    )
    print(study.title)
    if study.needs_training:
        runner.announce_cost()
    if not args.dry_run:
        runner.run()
        write_results(runner, args.out)
    if failed := [outcome.row.name for outcome in runner.outcomes if outcome.failure]:
        raise UserError(
            f"{path}: these rows failed: {', '.join(failed)}. Correct them and run the study again."
        )
