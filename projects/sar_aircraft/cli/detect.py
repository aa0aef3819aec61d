"""Find aircraft in scenes of any size, and put them on a map."""

import argparse
import re
from dataclasses import fields
from pathlib import Path

from sar_aircraft.cli.options import add_config_option
from sar_aircraft.scene.options import FORMATS, STRETCHES, VALUES, Options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # Before Python 3.14, argparse takes a western longitude such as -73.8,40.6,-73.7,40.7 for a flag.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
    parser.add_argument("model", type=Path, metavar="MODEL", help="a checkpoint or an exported model")
    parser.add_argument("inputs", type=Path, nargs="+", metavar="INPUT", help="scenes, or folders of them")

    add_config_option(parser)

    add = parser.add_argument_group("output").add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="folder for the results and report.html")
    add(
        "--format", dest="formats", nargs="+", action="extend", default=[], choices=FORMATS, help="also write"
    )
    add("--threshold", type=float, metavar="SCORE", help="lowest score to keep (default: the model's own)")
    add("--overwrite", action="store_true", help="replace results of another model, input or settings")

    add = parser.add_argument_group("what the scene is").add_argument
    add("--spacing", type=float, metavar="METRES", help="size of a pixel (default: from the georeferencing)")
    add("--scale", type=float, metavar="FACTOR", help="resize by this to match the training images instead")
    add("--bands", metavar="iq|N", help="two bands are I and Q, or search band N alone")
    add("--values", choices=VALUES, help="what the pixels hold (default: inferred)")
    add("--height", type=float, metavar="METRES", help="ground height above the ellipsoid, for RPCs")

    add = parser.add_argument_group("how it is searched").add_argument
    add("--aoi", metavar="AREA", help="search only here: a polygon file, WKT, or WEST,SOUTH,EAST,NORTH")
    add("--aoi-crs", metavar="CRS", help="'pixel' or such as EPSG:32631 (default: the file's, or degrees)")
    add("--stretch", choices=STRETCHES, default="match", help="'none' leaves 8-bit brightness as it is")
    add("--tile", type=int, metavar="PX", help="side of a tile, in the network's pixels")
    add("--overlap", type=int, metavar="PX", help="of tiles (default: from the longest training object)")
    add("--no-convert", dest="convert", action="store_false", help="keep a checkpoint in PyTorch")
    add("--scheduler", metavar="ADDRESS", help="spread the work over this Dask cluster")


def run(args: argparse.Namespace) -> None:
    from sar_aircraft.api import Detector

    options = {field.name: getattr(args, field.name) for field in fields(Options)}
    with Detector(args.model, args.scheduler, config=args.config, convert=args.convert) as detector:
        detector.detect_files(args.inputs, args.out, args.formats, args.overwrite, **options)
