"""Turn a checkpoint into an ONNX, OpenVINO or TensorRT model, and check the result."""

import argparse
from pathlib import Path

from sar_aircraft.cli import options
from sar_aircraft.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("checkpoint", type=Path, metavar="CHECKPOINT")
    parser.add_argument("--format", required=True, type=str.lower, choices=["onnx", "openvino", "tensorrt"])
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="PATH",
        help="a .onnx file; a .xml file or a folder, for OpenVINO; or a .engine file",
    )
    parser.add_argument("--int8", action="store_true", help="calibrate on train, and check on val")
    options.add_data_options(parser, "what the model was trained on")
    options.add_config_option(parser)
    parser.add_argument("--overwrite", action="store_true", help="replace the model at --out")


def run(args: argparse.Namespace) -> None:
    if (args.data or args.splits) and not args.int8:
        raise UserError(
            f"{args.data or args.splits} would only serve INT8. Add --int8, or leave the data out."
        )

    from sar_aircraft.deploy.export import export
    from sar_aircraft.deploy.testing import dataset_for
    from sar_aircraft.engine.checkpoint import read_checkpoint

    dataset = None
    if args.int8:
        dataset = dataset_for(
            read_checkpoint(args.checkpoint)["training"], args.checkpoint, args.data, args.splits
        )
    export(args.checkpoint, args.format, args.out, dataset, args.config, args.overwrite)
    print(f"Wrote {args.out}")
