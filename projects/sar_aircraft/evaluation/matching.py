"""COCO's greedy matching of detections to true boxes, for all images and IoU thresholds at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from sar_aircraft.boxes import Detections, iou

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)
MAX_DETECTIONS = 100


class Truth(Protocol):
    @property
    def boxes(self) -> np.ndarray: ...
    @property
    def labels(self) -> np.ndarray: ...


@dataclass(frozen=True)
class Matching:
    """Every detection of a split, best first, and every true box."""

    images: np.ndarray
    labels: np.ndarray
    scores: np.ndarray
    #: (detections, thresholds): the index of the true box taken, or -1.
    taken: np.ndarray
    true_images: np.ndarray
    true_labels: np.ndarray


def match(truths: Sequence[Truth], detections: Sequence[Detections], any_class: bool = False) -> Matching:
    """A detection takes the free box of its class, or of `any_class`, that it overlaps most."""
    true_images, true_boxes, true_labels = _flatten(truths)
    images, boxes, labels = _flatten(detections)
    scores = np.concatenate([np.empty(0), *(found.scores for found in detections)])
    classes = max(labels.max(initial=0), true_labels.max(initial=0)) + 1
    groups, true_groups = (
        (images, true_images)
        if any_class
        else (images * classes + labels, true_images * classes + true_labels)
    )

    order = _stable_order(np.unique(-scores, return_inverse=True)[1])
    by_group = _stable_order(groups[order])
    order = np.delete(order, by_group[_ranks(groups[order[by_group]]) >= MAX_DETECTIONS])
    places = np.full(len(scores), -1)
    places[order] = np.arange(len(order))
    detection, truth, overlap = _close_pairs(boxes, groups, true_boxes, true_groups)
    counted = places[detection] >= 0
    taken = _take_greedily(places[detection[counted]], truth[counted], overlap[counted], groups[order])
    return Matching(images[order], labels[order], scores[order], taken, true_images, true_labels)


def _flatten(items: Sequence[Truth]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    images = np.repeat(np.arange(len(items)), [len(item.labels) for item in items])
    boxes = np.concatenate([np.empty((0, 4)), *(item.boxes for item in items)])
    return images, boxes, np.concatenate([np.empty(0), *(item.labels for item in items)]).astype(int)


def _stable_order(keys: np.ndarray) -> np.ndarray:
    """A stable argsort of whole numbers. NumPy sorts plain values several times faster."""
    return np.sort(keys * len(keys) + np.arange(len(keys))) % max(len(keys), 1)


def _ranks(sorted_groups: np.ndarray) -> np.ndarray:
    """Each entry's place within its group."""
    places = np.arange(len(sorted_groups))
    return places - np.maximum.accumulate(places * (np.diff(sorted_groups, prepend=-1) != 0))


def _close_pairs(
    boxes: np.ndarray, groups: np.ndarray, true_boxes: np.ndarray, true_groups: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each detection and true box of one group that could match, and their IoU."""
    sizes = np.bincount(true_groups, minlength=groups.max(initial=0) + 1)
    detection = np.repeat(np.arange(len(boxes)), sizes[groups])
    truth = _stable_order(true_groups)[(sizes.cumsum() - sizes)[groups[detection]] + _ranks(detection)]
    # From an IoU of a half, each box holds the other's centre, which rules out most pairs cheaply.
    lefts, rights = true_boxes[:, 0] - 1, true_boxes[:, 2] + 1
    middles = ((boxes[:, 0] + boxes[:, 2]) / 2)[detection]
    near = np.flatnonzero((middles > lefts[truth]) & (middles < rights[truth]))
    detection, truth = detection[near], truth[near]
    overlap = iou(boxes.take(detection, axis=0), true_boxes.take(truth, axis=0))
    close = overlap >= IOU_THRESHOLDS[0]
    return detection[close], truth[close], overlap[close]


def _take_greedily(
    detection: np.ndarray, truth: np.ndarray, overlap: np.ndarray, groups: np.ndarray
) -> np.ndarray:
    """From close pairs, with detections numbered best first. Groups are independent, so advance together."""
    contenders, contender = np.unique(detection, return_inverse=True)
    by_group, turns = _stable_order(groups[contenders]), np.empty(len(contenders), dtype=int)
    turns[by_group] = _ranks(groups[contenders[by_group]])
    turns = turns[contender]
    preference = np.lexsort(
        (-truth, -overlap, turns * len(groups) + detection)
    )  # COCO takes the later of equals
    taken = np.full((len(groups), len(IOU_THRESHOLDS)), -1, dtype=np.int32)
    free = np.ones((truth.max(initial=0) + 1, len(IOU_THRESHOLDS)), dtype=bool)
    for pairs in np.split(preference, np.flatnonzero(np.diff(turns[preference])) + 1):
        threshold, place = np.nonzero((free[truth[pairs]] & (overlap[pairs, None] >= IOU_THRESHOLDS)).T)
        best = np.diff(threshold * len(groups) + detection[pairs[place]], prepend=-1) != 0
        threshold, chosen = threshold[best], pairs[place[best]]
        taken[detection[chosen], threshold] = truth[chosen]
        free[truth[chosen], threshold] = False
    return taken
