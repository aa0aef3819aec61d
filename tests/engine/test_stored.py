"""Files that earlier releases wrote. They were made from simulated chips, and must never be regenerated."""

from pathlib import Path

import pytest

from sar_aircraft.deploy import load_predictor
from sar_aircraft.images import read_image

STORED = Path(__file__).parents[1] / "stored"


@pytest.mark.parametrize("name", ["checkpoint_v1.pth", "export_v1.onnx", "export_v1.xml"])
def test_a_version_1_model_finds_what_it_found(name):
    predictor = load_predictor(STORED / name, amp=False)
    card = predictor.card
    (found,) = predictor.predict_images([read_image(STORED / "chip.jpg")], card.threshold)
    # The chip's one aircraft is a turboprop at 48, 15, 73, 39.
    assert found.boxes.tolist() == [pytest.approx([49.76, 15.84, 73.79, 39.52], abs=0.1)]
    assert (
        found.scores[0] == pytest.approx(0.7765, abs=0.005) and card.classes[found.labels[0]] == "turboprop"
    )
    assert (card.input_size, card.spacing, len(card.trained_on)) == (128, 1.5, 200)
