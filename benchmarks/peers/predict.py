"""Time one image, from its array to its boxes, in either tool's environment.

Usage: predict.py ours|ultralytics MODEL IMAGES.npy THRESHOLD RESULT.json
"""

import json
import os
import sys
import time
from pathlib import Path

import numpy as np

tool, model, images, threshold, out = sys.argv[1:]
images = np.load(images)
if tool == "ours":
    from sar_aircraft import Detector

    detector = Detector(model, progress=False, convert=False)

    def predict(image):
        return detector.detect(image, threshold=float(threshold)).boxes
else:
    import torch
    from ultralytics import YOLO

    peer = YOLO(model, task="detect")

    def predict(image):
        options = dict(conf=float(threshold), iou=0.6, agnostic_nms=True, verbose=False)
        return peer.predict(image, **options)[0].boxes.xyxy.cpu().numpy()

    predict(images[0])
    torch.set_num_threads(os.cpu_count())  # its set-up leaves one core idle

seconds, boxes = [], []
for image in [*images[:3], *images]:
    started = time.perf_counter()
    boxes.append(predict(image).tolist())
    seconds.append(time.perf_counter() - started)
Path(out).write_text(json.dumps({"seconds": seconds[3:], "boxes": boxes[3:]}))
