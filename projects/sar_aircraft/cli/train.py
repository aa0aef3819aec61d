"""Train a model, and write best.pth and report.html."""

import argparse
import os
from pathlib import Path

from sar_aircraft.cli import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("config", metavar="CONFIG", help="a config file, or the name of a shipped one")
    options.add_data_options(parser, "the config's")
    options.add_schedule_options(parser)
    parser.add_argument("--seed", type=options.seed, metavar="N")
    parser.add_argument(
        "--spacing", type=options.positive_float, metavar="METRES", help="the images' pixel spacing"
    )
    parser.add_argument("--init", metavar="CHECKPOINT", help="start from its weights; the classes may differ")
    parser.add_argument("--overwrite", action="store_true", help="replace the run in the work dir")
    options.add_mmdetection_options(parser, "default: work_dirs/ and the config's name")


def run(args: argparse.Namespace) -> None:
    from sar_aircraft.shipped import find_config

    config = find_config(args.config)

    from sar_aircraft.deploy.runs import train_and_report
    from sar_aircraft.engine.config import Settings

    given = {name: getattr(args, name) for name in Settings.__dataclass_fields__}
    settings = Settings(**{**given, "cfg_options": dict(args.cfg_options)})
    default_dir = args.resume.parent if isinstance(args.resume, Path) else Path("work_dirs", config.stem)
    launcher = args.launcher or ("pytorch" if "TORCHELASTIC_RUN_ID" in os.environ else "none")
    train_and_report(config, settings, args.work_dir or default_dir, args.resume, args.overwrite, launcher)
