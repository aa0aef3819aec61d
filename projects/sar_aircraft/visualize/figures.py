"""Each kind of figure, as rows of panels."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from mmdet.registry import DATASETS
from mmdet.structures.bbox import get_box_tensor
from mmengine.registry import init_default_scope

from sar_aircraft.deploy import load_predictor
from sar_aircraft.engine.checkpoint import read_checkpoint, read_history
from sar_aircraft.engine.config import Settings, apply_settings, load_config
from sar_aircraft.formats import ImageRecord
from sar_aircraft.images import read_image
from sar_aircraft.report.plots import history_lines, line_chart
from sar_aircraft.visualize.activations import Probe
from sar_aircraft.visualize.panels import Panel

SAMPLES_IN_A_ROW = 4


def titles(models: Sequence[Path], names: Sequence[str]) -> list[str]:
    """Models' names, or their paths where two share a name."""
    return [name if names.count(name) == 1 else str(path) for path, name in zip(models, names, strict=True)]


def labelled(record: ImageRecord, image: np.ndarray, classes: Sequence[str]) -> Panel:
    boxes = [(box, classes[label], None) for box, label in zip(record.boxes, record.labels, strict=True)]
    return Panel(f"{record.name}: labels", image, boxes)


def detections(
    models: Sequence[Path], config: str | None, records: Sequence[ImageRecord], classes: Sequence[str]
) -> list[list[Panel]]:
    images = [read_image(record.path) for record in records]
    predictors = [load_predictor(path, config) for path in models]
    rows = [[labelled(record, image, classes)] for record, image in zip(records, images, strict=True)]
    for title, predictor in zip(
        titles(models, [each.card.name for each in predictors]), predictors, strict=True
    ):
        card = predictor.card
        for row, image, found in zip(
            rows, images, predictor.predict_images(images, card.threshold), strict=True
        ):
            names = [card.classes[label] for label in found.labels]
            row.append(Panel(title, image, list(zip(found.boxes, names, found.scores, strict=True))))
    return rows


def heat_maps(
    kind: str, models: Sequence[Path], config: str | None, records: Sequence[ImageRecord]
) -> list[list[Panel]]:
    """`kind` is `features`, `attention` or `confidence`."""
    probes = [Probe(path, config) for path in models]
    named = list(zip(titles(models, [probe.card.name for probe in probes]), probes, strict=True))
    rows = []
    for record in records:
        image = read_image(record.path)
        if kind == "features":
            for title, probe in named:
                maps = [
                    Panel(name, image, heat=heat, overlay=False)
                    for name, heat in probe.features(image).items()
                ]
                rows.append([Panel(f"{record.name}: {title}", image), *maps])
        else:
            maps = [Panel(title, image, heat=getattr(probe, kind)(image)) for title, probe in named]
            rows.append([Panel(record.name, image), *maps])
    return rows


def samples(config: str, settings: Settings, count: int) -> list[list[Panel]]:
    """Training images as the model gets them."""
    cfg = apply_settings(load_config(config, settings.cfg_options), settings)
    init_default_scope("mmdet")
    dataset = DATASETS.build(cfg.train_dataloader.dataset)
    classes, panels = dataset.metainfo["classes"], []
    for index in np.random.default_rng(0).permutation(len(dataset))[:count].tolist():
        sample = dataset[index]
        truth = sample["data_samples"].gt_instances
        pairs = zip(get_box_tensor(truth.bboxes).tolist(), truth.labels.tolist(), strict=True)
        boxes = [(box, classes[label], None) for box, label in pairs]
        panels.append(
            Panel(
                Path(sample["data_samples"].img_path).stem, sample["inputs"].permute(1, 2, 0).numpy(), boxes
            )
        )
    return [panels[start : start + SAMPLES_IN_A_ROW] for start in range(0, len(panels), SAMPLES_IN_A_ROW)]


def curves(models: Sequence[Path]) -> dict[str, bytes]:
    """A PNG for each loss and validation score, with a line for each run."""
    checkpoints = [read_checkpoint(path) for path in models]
    names = titles(models, [checkpoint["card"]["name"] for checkpoint in checkpoints])
    histories = [
        _whole_history(path, checkpoint) for path, checkpoint in zip(models, checkpoints, strict=True)
    ]
    figures = [
        *sorted({key for history in histories for key in history[0] if "loss" in key}),
        "ap50",
        "ap50_95",
    ]
    by_run = {name: history_lines(history, figures) for name, history in zip(names, histories, strict=True)}
    return {
        figure: line_chart(
            {name: lines[figure] for name, lines in by_run.items() if figure in lines},
            "epoch",
            figure,
            file_format="png",
        )
        for figure in figures
    }


def _whole_history(path: Path, checkpoint: dict) -> list[dict[str, float]]:
    """`best.pth` ends at its own epoch; the `last.pth` of the same run knows the rest."""
    history, last = checkpoint["training"]["history"], path.with_name("last.pth")
    longer = read_history(last) if last.exists() else history
    return longer if longer[: len(history)] == history else history
