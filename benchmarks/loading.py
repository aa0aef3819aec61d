"""Loading and augmenting, against MMDetection's two stock mosaic pipelines, in one process.

python benchmarks/loading.py DATASET [--sizes 256 640]
"""

import argparse
import itertools
import tempfile
from functools import partial
from pathlib import Path

from timing import in_turn, ratio, spread

from sar_aircraft.engine.config import Settings, apply_settings, load_config
from sar_aircraft.formats import read_dataset, write_dataset

SAMPLES = 128


def stock_sets(coco, classes, size):
    """YOLOX's and RTMDet's, without their mix-up, which our pipeline lacks too."""
    load = [dict(type="LoadImageFromFile"), dict(type="LoadAnnotations")]
    finish = [dict(type="YOLOXHSVRandomAug"), dict(type="RandomFlip", prob=0.5), dict(type="PackDetInputs")]
    source = dict(type="CocoDataset", data_root=coco, ann_file="train.json", data_prefix=dict(img="images"))
    source["metainfo"] = dict(classes=classes)
    affine = dict(type="RandomAffine", max_rotate_degree=0, max_shear_degree=0, border=(-size // 2,) * 2)
    zoom = dict(type="RandomResize", scale=(2 * size,) * 2, ratio_range=(0.5, 1.5), keep_ratio=True)
    crop = dict(type="RandomCrop", crop_size=(size, size), allow_negative_crop=True)
    return {
        "Mosaic": dict(
            type="MultiImageMixDataset",
            dataset=dict(**source, pipeline=load),
            pipeline=[dict(type="Mosaic", img_scale=(size, size)), affine, *finish],
        ),
        "CachedMosaic": dict(
            **source, pipeline=[*load, dict(type="CachedMosaic", img_scale=(size, size)), zoom, crop, *finish]
        ),
    }


def draw(dataset, indices):
    for index in itertools.islice(indices, SAMPLES):
        dataset[index]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("--sizes", type=int, nargs="+", default=[256, 640])
    args = parser.parse_args()
    configs = [apply_settings(load_config("yolov8s"), Settings(args.data, size=size)) for size in args.sizes]
    from mmdet.registry import DATASETS
    from mmengine.registry import init_default_scope

    init_default_scope("mmdet")
    print("| Size | Pipeline | ms an image | Against ours |\n|---|---|--:|--:|")
    with tempfile.TemporaryDirectory() as coco:
        dataset = read_dataset(args.data)
        write_dataset(dataset, Path(coco), "coco", overwrite=True)
        for cfg in configs:
            sets = {"Ours": cfg.train_dataloader.dataset, **stock_sets(coco, dataset.classes, cfg.size)}
            sets = {name: DATASETS.build(each) for name, each in sets.items()}
            sets["Ours"].fill_cache()
            sides = {
                name: partial(draw, each, itertools.cycle(range(len(each)))) for name, each in sets.items()
            }
            seconds = in_turn(sides, 5)
            for name, values in seconds.items():
                each = spread(values, 2, 1000 / SAMPLES)
                print(f"| {cfg.size} | {name} | {each} | {ratio(values, seconds['Ours'])} |")


if __name__ == "__main__":
    main()
