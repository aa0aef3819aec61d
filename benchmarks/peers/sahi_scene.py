"""Search a scene with SAHI over an Ultralytics model. Runs in the peers' environment.

Usage: sahi_scene.py MODEL SCENE THRESHOLD RESULT.json
"""

import json
import os
import sys
from pathlib import Path

import torch
from PIL import Image
from sahi import AutoDetectionModel
from sahi.predict import get_sliced_prediction

Image.MAX_IMAGE_PIXELS = None
model, scene, threshold, out = sys.argv[1:]
detector = AutoDetectionModel.from_pretrained("ultralytics", model, confidence_threshold=float(threshold))
torch.set_num_threads(os.cpu_count())
result = get_sliced_prediction(
    scene,
    detector,
    slice_height=640,
    slice_width=640,
    overlap_height_ratio=0.2,
    overlap_width_ratio=0.2,
    perform_standard_pred=False,
    postprocess_class_agnostic=True,
    verbose=0,
)
found = [{"box": each.bbox.to_xyxy(), "score": each.score.value} for each in result.object_prediction_list]
Path(out).write_text(json.dumps({"detections": found}, default=float))
