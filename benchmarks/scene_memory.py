"""Peak memory of `detect` on georeferenced, compressed 16-bit scenes built from a data set's tiles.

python benchmarks/scene_memory.py MODEL DATASET [--sizes 6447x4171 25788x16685]
"""

import argparse
import json
import tempfile
from pathlib import Path

import numpy as np
import rasterio
from scene_common import mosaic
from timing import OURS, timed


def build_scene(path: Path, data: Path, width: int, height: int, spacing: float = 2.0) -> None:
    """Repeat a mosaic of the training tiles, in strips of one row as Sentinel-1 is stored."""
    pixels = mosaic(data, "train")[0]
    place = {"crs": "EPSG:32631", "transform": rasterio.Affine(spacing, 0, 480_000, 0, -spacing, 5_000_000)}
    with rasterio.open(
        path, "w", "GTiff", width, height, 1, dtype="uint16", compress="deflate", zlevel=1, **place
    ) as out:
        for top in range(0, height, 256):
            rows = np.arange(top, min(top + 256, height))
            band = pixels[rows % len(pixels)][:, np.arange(width) % pixels.shape[1]]
            out.write(band * np.uint16(40), 1, window=((top, rows[-1] + 1), (0, width)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sizes", nargs="+", default=["6447x4171", "12894x8342", "25788x16685"])
    args = parser.parse_args()
    print("| Scene | Detections | Peak memory, MB | Seconds |\n|---|---|---|---|")
    for size in args.sizes:
        with tempfile.TemporaryDirectory() as folder:
            scene = Path(folder, "scene.tif")
            build_scene(scene, args.data, *map(int, size.split("x")))
            command = [*OURS, "detect", args.model, scene, "--out", folder, "--no-convert"]
            seconds, gigabytes = timed(command, Path(folder, "output.txt"))
            count = len(json.loads(scene.with_suffix(".json").read_bytes())["detections"])
            print(f"| {size} | {count} | {1000 * gigabytes:.0f} | {seconds:.0f} |", flush=True)


if __name__ == "__main__":
    main()
