"""Train an Ultralytics model by its own recipe, on its best route. Runs in the peers' environment.

Usage: ultralytics_train.py JOB.json, where the job is what `training.py` or `equal_time.py` writes.
"""

import json
import os
import sys
from pathlib import Path

os.environ["YOLO_OFFLINE"] = "true"

import torch
from ultralytics import YOLO


def main():
    job = json.loads(Path(sys.argv[1]).read_text())
    out = Path(job["out"])
    model = YOLO(f"{job['model']}.yaml")
    # Its set-up leaves one core idle.
    model.add_callback("on_train_start", lambda trainer: torch.set_num_threads(job["threads"]))
    result = model.train(
        data=job["yolo"],
        epochs=job["epochs"],
        time=job.get("minutes") and job["minutes"] / 60,
        imgsz=job["size"],
        batch=job["batch_size"],
        seed=job.get("seed", 0),
        cache=True,
        pretrained=False,
        plots=False,
        project=str(out.parent),
        name=out.name,
        exist_ok=True,
    )
    (out / "scores.json").write_text(json.dumps({"val": dict(ap50=result.box.map50, ap50_95=result.box.map)}))


if __name__ == "__main__":
    main()
