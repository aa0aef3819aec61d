"""What all exported models share: the description that each carries, and the layout of its output."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from sar_aircraft.card import ModelCard
from sar_aircraft.deploy.predictor import Predictor
from sar_aircraft.errors import UserError
from sar_aircraft.suppression import Suppression

#: The description's name in a model's metadata, and its format's version.
KEY, VERSION = "sar_aircraft", 1
INPUT, OUTPUT = "images", "output"
SUFFIXES = {"onnx": ".onnx", "openvino": ".xml", "tensorrt": ".engine"}


@dataclass(frozen=True)
class Description:
    card: ModelCard
    training: dict[str, Any]
    suppression: Suppression
    #: The graph declares the training size. If this is set, it computes any other as well.
    any_shape: bool
    int8: bool = False

    def dumps(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)})

    @classmethod
    def loads(cls, text: str | bytes, path: Path) -> "Description":
        try:
            stored = json.loads(text)
            if (version := stored.pop("version")) > VERSION:
                raise UserError(f"{path} is in format version {version}. Upgrade sar-aircraft to open it.")
            card, suppression = ModelCard(**stored.pop("card")), Suppression(**stored.pop("suppression"))
            return cls(card=card, suppression=suppression, **stored)
        except (ValueError, TypeError, KeyError, AttributeError):
            raise not_an_export(path) from None


def xml_of(path: Path) -> Path:
    """An OpenVINO model is named by its .xml file, or by a folder that holds `model.xml`."""
    return path if path.suffix.lower() == SUFFIXES["openvino"] and not path.is_dir() else path / "model.xml"


def not_an_export(path: Path) -> UserError:
    return UserError(
        f"{path} is damaged, or was not made by `sar-aircraft export`. Export the checkpoint again."
    )


class ExportedPredictor(Predictor):
    """A subclass gives `describe` and `run`."""

    def __init__(self, description: Description) -> None:
        super().__init__(description.card, description.training)
        self.suppression, self.any_shape = description.suppression, description.any_shape

    @classmethod
    def describe(cls, path: Path) -> Description:
        """Without preparing the model to run."""
        raise NotImplementedError

    def run(self, tiles: np.ndarray) -> np.ndarray:
        """For uint8 RGB tiles: (B, 4 + classes, N), with boxes as `cx, cy, w, h`."""
        raise NotImplementedError

    def dense(self, tiles: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        with self._lock:
            output = self.run(tiles)
        centres, halves = output[:, :2], output[:, 2:4] / 2
        return np.hstack([centres - halves, centres + halves]).mT, output[:, 4:].mT


def as_input(tiles: np.ndarray) -> np.ndarray:
    """From uint8 (B, H, W, 3) to the graph's float (B, 3, H, W) in 0 to 1."""
    return np.multiply(tiles.transpose(0, 3, 1, 2), np.float32(1 / 255), order="C")
