"""Write an Ultralytics model's detections, by its own validation. Runs in the peers' environment.

Usage: ultralytics_test.py JOB.json SPLIT..., after ultralytics_train.py.
"""

import json
import sys
from pathlib import Path

from ultralytics import YOLO

if __name__ == "__main__":
    job = json.loads(Path(sys.argv[1]).read_text())
    for split in sys.argv[2:]:
        YOLO(Path(job["out"], "weights/best.pt")).val(
            data=job["yolo"],
            split=split,
            imgsz=job["size"],
            max_det=100,
            save_json=True,
            plots=False,
            project=job["out"],
            name=split,
            exist_ok=True,
        )
