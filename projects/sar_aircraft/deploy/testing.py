"""Running a model over a labelled split."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from sar_aircraft.audit import overlapping_training
from sar_aircraft.boxes import Detections
from sar_aircraft.card import ModelCard
from sar_aircraft.deploy.predictor import Predictor
from sar_aircraft.errors import UserError
from sar_aircraft.evaluation.distortions import distort
from sar_aircraft.evaluation.scoring import Scoring
from sar_aircraft.files import fingerprint
from sar_aircraft.formats import Dataset, ImageRecord, read_dataset, require_images
from sar_aircraft.images import read_image

IMAGES_AT_ONCE = 32


def dataset_for(training: Mapping[str, Any], model: Path, data: str | None, splits: str | None) -> Dataset:
    """By default the data that the model was trained on; that data keeps the splits it was trained with."""
    trained = training.get("settings", {})
    own = trained.get("data")
    if data is None and not (own and Path(own).exists()):
        raise UserError(
            f"{model}: its training data is not here{f' ({own})' if own else ''}. Give --data DATASET."
        )
    if splits is None and own and (data is None or Path(data).resolve() == Path(own)):
        splits = trained.get("splits")
        # Drawn again after a change to the labels, they would put training images in the test split.
        if training.get("drawn_splits") and (written := model.with_name("splits")).is_dir():
            splits = str(written)
    return read_dataset(data or own, Path(splits) if splits else None)


def predict_records(
    predictor: Predictor, records: Sequence[ImageRecord], distorted: bool = False
) -> list[Detections]:
    def read(index: int) -> np.ndarray:
        image = read_image(records[index].path)
        return distort(image, seed=index) if distorted else image

    found: list[Detections] = []
    with (
        ThreadPoolExecutor() as pool,
        tqdm(total=len(records), unit="image", leave=False, disable=None) as bar,
    ):
        for start in range(0, len(records), IMAGES_AT_ONCE):
            images = list(pool.map(read, range(len(records))[start : start + IMAGES_AT_ONCE]))
            found += predictor.predict_images(images, runners_up=True)
            bar.update(len(images))
    return found


def default_split(dataset: Dataset) -> str:
    if dataset.splits["test"]:
        return "test"
    print(
        f"{dataset.root} has no test split, so val is scored. The checkpoint and threshold were chosen on it."
    )
    return "val"


def require_scorable(card: ModelCard, dataset: Dataset, split: str) -> None:
    records = dataset.splits[split]
    if not any(len(record.labels) for record in records):
        raise UserError(
            f"{dataset.root}: the {split} split has no boxes to score against. Give other data or splits."
        )
    if not set(card.classes) & set(dataset.classes) and not len(card.classes) == len(dataset.classes) == 1:
        raise UserError(
            f"{dataset.root} has the classes {', '.join(dataset.classes)}, and the model "
            f"{', '.join(card.classes)}. Give the data set that it was made for, or use its class names."
        )
    require_images(records, dataset.root)


def score_split(
    predictor: Predictor, dataset: Dataset, split: str, distorted: bool = False, find_overlap: bool = True
) -> Scoring:
    records, card = dataset.splits[split], predictor.card
    require_scorable(card, dataset, split)
    found = predict_records(predictor, records, distorted)
    seen = _seen_in_training(predictor, dataset, split) if find_overlap else set()
    return Scoring.of(card, records, found, dataset.classes, seen)


def _seen_in_training(predictor: Predictor, dataset: Dataset, split: str) -> set[str]:
    trained_on = set(predictor.card.trained_on)

    def was_trained_on(record: ImageRecord) -> bool:
        return record.path.is_file() and fingerprint(record.path) in trained_on

    seen = {record.name for record in dataset.splits[split] if was_trained_on(record)}
    # Overlap with this set's training split matters only to a model that learnt from it.
    if any(map(was_trained_on, dataset.splits["train"])):
        seen |= overlapping_training(dataset, split)
    return seen
