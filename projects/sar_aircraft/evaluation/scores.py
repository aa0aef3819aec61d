"""Precision, recall, F1 and average precision."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from sar_aircraft.boxes import Detections
from sar_aircraft.evaluation.matching import Matching, Truth, match
from sar_aircraft.suppression import one_per_object

RECALL_STEPS = np.linspace(0, 1, 101)
#: For a model that has found nothing yet.
FALLBACK_THRESHOLD = 0.25


@dataclass(frozen=True)
class Ranking:
    """The detections of one class, or of all together, best first.

    `weights` say how often each image counts, which is how a subset or a bootstrap sample is scored.
    """

    images: np.ndarray
    scores: np.ndarray
    #: (thresholds, detections)
    hits: np.ndarray
    true_images: np.ndarray

    @classmethod
    def of(cls, matching: Matching, label: int | None = None) -> "Ranking":
        rows = slice(None) if label is None else np.flatnonzero(matching.labels == label)
        true_rows = slice(None) if label is None else matching.true_labels == label
        hits = np.ascontiguousarray((matching.taken[rows] >= 0).T)
        return cls(matching.images[rows], matching.scores[rows], hits, matching.true_images[true_rows])

    def precision_curves(self, weights: np.ndarray) -> np.ndarray:
        """(thresholds, recall steps): COCO's interpolated precision. NaN if there is nothing to find."""
        total, counted = weights[self.true_images].sum(), weights[self.images]
        curves = np.full((len(self.hits), len(RECALL_STEPS)), np.nan)
        if total:
            made = counted.cumsum()
            for curve, hits in zip(curves, self.hits, strict=True):
                right = counted[hits].cumsum()
                precision = np.append(right / np.maximum(made[hits], 1), 0)
                curve[:] = np.maximum.accumulate(precision[::-1])[::-1][
                    np.searchsorted(right / total, RECALL_STEPS)
                ]
        return curves

    def counts(self, threshold: float, weights: np.ndarray) -> dict[str, int]:
        counted = weights[self.images] * (self.scores >= threshold)
        right = int(counted[self.hits[0]].sum())
        return {
            "tp": right,
            "fp": int(counted.sum()) - right,
            "fn": int(weights[self.true_images].sum()) - right,
        }

    def f1_curve(self) -> np.ndarray:
        """F1 when the list is cut after each detection."""
        return 2 * self.hits[0].cumsum() / (np.arange(1, len(self.scores) + 1) + len(self.true_images))

    def best_threshold(self) -> float:
        """Midway between the last score of the cut with the best F1, and the next."""
        if not self.hits[0].any():
            return FALLBACK_THRESHOLD
        following = np.append(self.scores[1:], 0)
        cut = np.where(self.scores > following, self.f1_curve(), -1).argmax()  # equal scores cannot be parted
        return float(self.scores[cut] + following[cut]) / 2


class Evaluation:
    """AP ranks every class that a model proposes for an object, as COCO's tools do.

    Precision, recall and F1 count what `detect` reports: one box an object, from `threshold` up, at
    IoU 0.5. Without a threshold, the one with the best F1 on these images is taken.
    """

    def __init__(
        self,
        truths: Sequence[Truth],
        detections: Sequence[Detections],
        classes: Sequence[str],
        threshold: float | None = None,
    ) -> None:
        self.truths, self.classes = truths, list(classes)
        self.objects = [one_per_object(found) for found in detections]
        proposed = match(truths, detections)
        self.reported = match(truths, self.objects) if len(classes) > 1 else proposed
        self.located = match(truths, self.objects, any_class=True) if len(classes) > 1 else proposed
        self.by_class = [Ranking.of(proposed, label) for label in range(len(classes))]
        self.overall, self.merged = Ranking.of(self.reported), Ranking.of(self.located)
        self.threshold = self.overall.best_threshold() if threshold is None else threshold
        self.every_image = np.ones(len(truths), dtype=int)

    def headline(self, weights: np.ndarray) -> dict[str, Any]:
        """The overall figures, and under `merged` those that ignore classes."""
        overall = self._figures(self.overall, self.by_class, weights)
        return {**overall, "merged": self._figures(self.merged, [self.merged], weights)}

    @cached_property
    def metrics(self) -> dict[str, Any]:
        per_class = {
            name: self._figures(Ranking.of(self.reported, label), [self.by_class[label]], self.every_image)
            for label, name in enumerate(self.classes)
        }
        return {
            **self.headline(self.every_image),
            "per_class": per_class,
            "threshold": self.threshold,
            "images": len(self.truths),
        }

    def confusion(self) -> np.ndarray:
        """Counts by true class (rows) and reported class (columns); the last of each is background."""
        matching, background = self.located, len(self.classes)
        shown = matching.scores >= self.threshold
        taken = matching.taken[shown, 0]
        counts = np.zeros((background + 1, background + 1), dtype=int)
        np.add.at(counts, (np.append(matching.true_labels, background)[taken], matching.labels[shown]), 1)
        np.add.at(counts[:, background], np.delete(matching.true_labels, taken[taken >= 0]), 1)
        return counts

    def errors_by_image(self) -> tuple[np.ndarray, np.ndarray]:
        """Each image's false boxes and missed boxes."""
        ranking, images = self.overall, len(self.truths)
        shown = ranking.scores >= self.threshold
        right = np.bincount(ranking.images[shown & ranking.hits[0]], minlength=images)
        made = np.bincount(ranking.images[shown], minlength=images)
        return made - right, np.bincount(ranking.true_images, minlength=images) - right

    def _figures(self, reported: Ranking, ranked: Sequence[Ranking], weights: np.ndarray) -> dict[str, Any]:
        counts = reported.counts(self.threshold, weights)
        tp, fp, fn = counts.values()
        # As in COCO, a class with no true box has no AP, and stays out of the mean.
        curves = np.array([ranking.precision_curves(weights) for ranking in ranked])
        curves = curves[~np.isnan(curves[:, 0, 0])]
        return {
            "precision": tp / max(tp + fp, 1),
            "recall": tp / max(tp + fn, 1),
            "f1": 2 * tp / max(2 * tp + fp + fn, 1),
            "ap50": float(curves[:, 0].mean()) if len(curves) else None,
            "ap50_95": float(curves.mean()) if len(curves) else None,
            **counts,
        }


def evaluate(
    truths: Sequence[Truth],
    detections: Sequence[Detections],
    classes: Sequence[str],
    threshold: float | None = None,
) -> dict[str, Any]:
    """The figures of `metrics.json`."""
    return Evaluation(truths, detections, classes, threshold).metrics
