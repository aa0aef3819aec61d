"""Running and exporting a trained model, which imports torch only once a checkpoint is opened."""

import os

from sar_aircraft.deploy.loading import load_card, load_predictor
from sar_aircraft.deploy.predictor import Predictor

__all__ = ["Predictor", "load_card", "load_predictor"]

# Both runtimes report their use to their makers unless told not to before they are imported.
os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
