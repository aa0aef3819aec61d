"""The command line. Each command is a module with `add_arguments(parser)` and `run(args)`.

A command imports what is heavy inside `run`, so that `--help` answers at once.
"""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from sar_aircraft.errors import UserError

COMMANDS = ["demo", "convert", "audit", "train", "test", "detect", "export", "visualize", "benchmark"]

# MMEngine depends on OpenCV's desktop build, and pip, unlike uv, cannot be told to leave it out.
NO_LIBGL = (
    "opencv-python needs libGL, which this machine lacks. Run `pip uninstall -y opencv-python && "
    "pip install --force-reinstall --no-deps opencv-python-headless`, or install libgl1."
)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sar-aircraft", description="Find aircraft in synthetic aperture radar images."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = import_module(f"sar_aircraft.cli.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
    try:
        args.run(args)
    except UserError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except ImportError as error:
        if "libGL" not in str(error):
            raise
        print(f"error: {NO_LIBGL}", file=sys.stderr)
        return 2
    except OSError as error:
        if error.filename is None:
            raise
        print(
            f"error: {error.filename}: {error.strerror}. Check the path and its permissions.", file=sys.stderr
        )
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
