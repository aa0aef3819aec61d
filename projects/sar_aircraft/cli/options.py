"""Options that several commands share."""

import argparse
import ast
import math
from pathlib import Path
from typing import Any


def positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def positive_float(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")
    return float(text)


def seed(text: str) -> int:
    if not text.isdecimal() or int(text) >= 1 << 31:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to {(1 << 31) - 1}")
    return int(text)


def config_option(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    from mmengine.config import DictAction

    if value.lstrip("[(").startswith("{"):  # MMEngine's parser knows no dicts
        return key, ast.literal_eval(value)
    return key, DictAction._parse_iterable(value)


def add_data_options(parser: argparse.ArgumentParser, default: str | None) -> None:
    """`default` says what is read without `--data`; None makes it required."""
    hint = "a VOC, YOLO or COCO folder" + (f" (default: {default})" if default else "")
    parser.add_argument("--data", metavar="DATASET", required=default is None, help=hint)
    parser.add_argument(
        "--splits", metavar="DIR", help="a folder of train.txt, val.txt and test.txt to use instead"
    )


def add_config_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", help="needed only for a model with parts from outside the package")


def add_schedule_options(parser: argparse.ArgumentParser) -> None:
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--epochs", type=positive_int, metavar="N")
    length.add_argument(
        "--minutes", type=positive_float, metavar="N", help="as many epochs as fit in this time"
    )
    parser.add_argument("--size", type=positive_int, metavar="PX", help="side of the input, a multiple of 32")
    parser.add_argument("--batch-size", type=positive_int, metavar="N", help="images a step, on each device")


def add_cfg_options(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument(
        "--cfg-options",
        nargs="+",
        action="extend",
        type=config_option,
        default=[],
        metavar="KEY=VALUE",
        help="change the config",
    )


def add_mmdetection_options(parser: argparse.ArgumentParser, work_dir_help: str) -> None:
    group = parser.add_argument_group("MMDetection's usual flags")
    group.add_argument("--work-dir", "--out", type=Path, metavar="DIR", help=work_dir_help)
    group.add_argument(
        "--resume",
        nargs="?",
        const=True,
        default=False,
        type=Path,
        metavar="LAST",
        help="go on with a training run",
    )
    group.add_argument(
        "--amp",
        action=argparse.BooleanOptionalAction,
        help="mixed precision (default: wherever it is faster)",
    )
    group.add_argument(
        "--auto-scale-lr",
        action="store_const",
        const=True,
        help="scale the learning rate with the batch size",
    )
    add_cfg_options(group)
    group.add_argument(
        "--launcher", choices=["none", "pytorch", "slurm", "mpi"], help="default: pytorch under torchrun"
    )
    group.add_argument("--local-rank", "--local_rank", type=int, help=argparse.SUPPRESS)
