import shutil

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sar_aircraft.datasets.mixing import ObjectMosaic, RandomMixUp, ZoomedMosaic
from sar_aircraft.datasets.sar_dataset import SADDDataset, SARDataset
from sar_aircraft.datasets.transforms import PadToSquare, RandomGamma, RandomTurnAndFlip
from sar_aircraft.errors import UserError

seeds = st.integers(0, 100_000)


def painted(label=0):
    """A black image of any shape, with one bright box in the channel of its label."""
    height, width = np.random.permutation([96, np.random.randint(48, 97)])
    x, y = np.random.randint(0, width - 30), np.random.randint(0, height - 30)
    box = [x, y, x + np.random.randint(10, 31), y + np.random.randint(10, 31)]
    image = np.zeros((height, width, 3), np.uint8)
    image[box[1] : box[3], box[0] : box[2], label] = 255
    fields = dict(gt_bboxes=np.array([box], np.float32), gt_bboxes_labels=np.array([label]))
    return dict(img=image, input_size=96, progress=0.0, another=lambda: painted(1), **fields)


def extent(channel, level=127):
    rows, columns = np.nonzero(channel > level)
    return [columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]


@given(seeds)
def test_boxes_follow_turns_and_flips_exactly(seed):
    np.random.seed(seed)
    results = RandomTurnAndFlip()(PadToSquare()(painted()))
    assert results["gt_bboxes"].tolist() == [extent(results["img"][..., 0])]


def test_all_eight_symmetries_occur():
    np.random.seed(0)
    sample = dict(img=np.arange(12, dtype=np.uint8).reshape(2, 2, 3), gt_bboxes=np.zeros((0, 4)))
    assert len({RandomTurnAndFlip()(dict(sample))["img"].tobytes() for _ in range(100)}) == 8


@given(seeds, st.sampled_from([0, 1]))
def test_boxes_follow_a_mosaic(seed, prob):
    np.random.seed(seed)
    results = ZoomedMosaic(prob)(painted())
    own, bright = results["gt_bboxes"][results["gt_bboxes_labels"] == 0], results["img"][..., 0]
    assert results["img"].shape == (96, 96, 3)
    if len(own):
        assert own[0] == pytest.approx(extent(bright), abs=1)
    else:  # dropped only if at most a fifth of the largest box is left
        assert (bright > 127).sum() <= 0.2 * 46**2


@given(seeds, st.sampled_from([0, 1]))
def test_a_window_in_focus_holds_its_whole_object(seed, progress):
    np.random.seed(seed)
    sample = painted()
    sides = np.diff(sample["gt_bboxes"].reshape(2, 2), axis=0)
    results = ObjectMosaic(focus=1, zoom=0.2)({**sample, "progress": progress})
    (own,) = results["gt_bboxes"][results["gt_bboxes_labels"] == 0]
    assert own == pytest.approx(extent(results["img"][..., 0]), abs=1)
    ((across, down),) = (own[2:] - own[:2]) / sides
    assert across == pytest.approx(down, abs=1e-4) and 0.8 <= across <= 1.2


@given(seeds)
def test_all_that_is_bright_in_four_windows_has_a_box(seed):
    np.random.seed(seed)
    results = ObjectMosaic(focus=1)(painted())
    bright = results["img"].max(axis=2) > 127
    assert len(results["gt_bboxes"]) == 4
    for left, top, right, bottom in results["gt_bboxes"].round().astype(int):
        assert bright[top + 1 : bottom - 1, left + 1 : right - 1].all()
        bright[max(top - 1, 0) : bottom + 1, max(left - 1, 0) : right + 1] = False
    assert not bright.any()


def test_a_share_of_the_images_is_left_unturned():
    np.random.seed(0)
    sample = dict(img=np.arange(12, dtype=np.uint8).reshape(2, 2, 3), gt_bboxes=np.zeros((0, 4)))
    same = [np.array_equal(RandomTurnAndFlip(0.4)(dict(sample))["img"], sample["img"]) for _ in range(2000)]
    assert np.mean(same) == pytest.approx(0.6 + 0.4 / 8, abs=0.03)


def test_gamma_keeps_black_and_white_and_moves_grey_within_its_spread():
    np.random.seed(0)
    image = np.array([[[0, 64, 255]]], np.uint8)
    black, grey, white = np.array(
        [RandomGamma(np.log(2))(dict(img=image))["img"][0, 0] for _ in range(2000)]
    ).T
    assert (set(black), set(white), grey.min(), grey.max()) == ({0}, {255}, 16, 128)


def test_mixing_stops_when_its_share_of_training_is_over():
    np.random.seed(0)
    for transform in (
        ZoomedMosaic(until=0.5, zoom=0),
        ObjectMosaic(until=0.5),
        RandomMixUp(prob=1, until=0.5),
    ):
        mixed = [
            [1 in transform({**painted(), "progress": at})["gt_bboxes_labels"] for _ in range(20)]
            for at in (0.4, 0.5)
        ]
        assert any(mixed[0]) and not any(mixed[1])


def test_mixup_keeps_the_boxes_of_both_images():
    np.random.seed(0)
    results = RandomMixUp(prob=1)(painted())
    assert results["gt_bboxes"].tolist() == [extent(results["img"][..., label], 100) for label in (0, 1)]


def test_samples_repeat_within_an_epoch_and_change_between_epochs(chips):
    dataset = SARDataset(str(chips), "train", 64, pipeline=[ZoomedMosaic()])
    uncached = dataset[3]["img"]
    dataset.fill_cache()
    dataset[5]
    assert np.array_equal(dataset[3]["img"], uncached)
    dataset.clock[1:] += 1
    assert not np.array_equal(dataset[3]["img"], uncached)


def test_stock_transforms_mix_with_ours(chips):
    stock = [dict(type="mmdet.PhotoMetricDistortion"), dict(type="mmdet.RandomFlip", prob=1.0)]
    dataset = SARDataset(str(chips), "train", 64, pipeline=[PadToSquare(), *stock])
    index = next(index for index, record in enumerate(dataset.records) if len(record.labels))
    x1, y1, x2, y2 = dataset.records[index].boxes[0] / 2
    assert dataset[index]["gt_bboxes"][0] == pytest.approx([64 - x2, y1, 64 - x1, y2])


def test_a_tenth_of_the_boxes_is_dropped_and_always_the_same(real_data):
    def boxes(share):
        dataset = SARDataset(str(real_data / "ssdd"), "train", 64, drop_boxes=share)
        assert len(dataset) == 812
        return np.concatenate([record.boxes for record in dataset.records])

    assert (len(boxes(0)), len(boxes(0.1))) == (1799, 1619)
    assert np.array_equal(boxes(0.1), boxes(0.1))


def test_missing_images_are_named(chips, tmp_path):
    shutil.copytree(chips, tmp_path / "set")
    (tmp_path / "set/JPEGImages/train_00003.jpg").unlink()
    with pytest.raises(UserError, match="train_00003"):
        SARDataset(str(tmp_path / "set"), "train", 64)


def test_sadd_keeps_its_background_chips_and_names_its_class(tmp_path):
    from PIL import Image

    rng = np.random.default_rng(0)
    for number in range(30):
        Image.fromarray(rng.integers(0, 255, (224, 224), np.uint8)).save(tmp_path / f"{number:05d}.bmp")
        (tmp_path / f"{number:05d}.txt").write_text(
            f"0 0.5 0.5 0.2 0.{number + 10} \n" if number % 3 == 0 else ""
        )
    splits = [SADDDataset(str(tmp_path), split, 224) for split in ("train", "val", "test")]
    assert sum(map(len, splits)) == 30 and splits[0].metainfo["classes"] == ("aircraft",)
