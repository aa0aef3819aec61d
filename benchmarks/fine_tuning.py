"""What `train --init` gains on a few training images, as a study of the recommended model.

    python benchmarks/fine_tuning.py CHECKPOINT --data DATASET --out DIR

CHECKPOINT is a `recommended` model that was trained on another set, at the same size.
"""

import argparse
import random
import sys
from pathlib import Path

from sar_aircraft.cli import main
from sar_aircraft.files import write_text
from sar_aircraft.formats import read_dataset

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checkpoint", type=lambda text: str(Path(text).resolve()))
    parser.add_argument("--data", required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--images", type=int, default=50)
    args = parser.parse_args()

    splits = read_dataset(args.data).splits
    splits = {**splits, "train": random.Random(0).sample(splits["train"], args.images)}
    for split, records in splits.items():
        write_text(args.out / f"splits/{split}.txt", "".join(f"{record.name}\n" for record in records))
    rows = [
        dict(name="Afresh", config="recommended"),
        dict(name="With --init", config="recommended", cfg_options={"load_from": args.checkpoint}),
    ]
    write_text(args.out / "fine_tuning.py", f"rows = {rows!r}\n")
    command = ["benchmark", args.out / "fine_tuning.py", "--data", args.data, "--splits", args.out / "splits"]
    command += [
        "--out",
        args.out,
        "--size",
        256,
        "--seeds",
        0,
        1,
        2,
        "--cfg-options",
        "train_cfg.val_interval=20",
    ]
    sys.exit(main(list(map(str, command))))
