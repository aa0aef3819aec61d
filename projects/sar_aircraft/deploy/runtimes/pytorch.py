"""Running a checkpoint in PyTorch."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from sar_aircraft.boxes import Detections
from sar_aircraft.card import ModelCard
from sar_aircraft.deploy.predictor import Predictor
from sar_aircraft.deploy.runtimes.cuda_graph import Replayed
from sar_aircraft.engine.checkpoint import load_model, read_checkpoint
from sar_aircraft.engine.hardware import default_device, fastest_dtype, mixed_precision, reuse_freed_memory
from sar_aircraft.engine.metric import as_detections
from sar_aircraft.layers.attention import EncoderLayer, SqueezeExcitation
from sar_aircraft.layers.conv import ConvUnit
from sar_aircraft.models.batches import as_batch
from sar_aircraft.models.heads import YOLOHead

#: Seconds on one core. The work of these networks for a pixel goes with their number of weights.
_SAVING_A_PIXEL_A_WEIGHT = 3e-15


def is_yolo(model: nn.Module) -> bool:
    return isinstance(getattr(model, "bbox_head", None), YOLOHead)


class DenseDetector(nn.Module):
    """A YOLO model in its inference form: from RGB in 0 to 1, to decoded boxes and scores."""

    gain: Tensor
    offset: Tensor

    def __init__(self, model: Any, device: torch.device, dtype: torch.dtype) -> None:
        super().__init__()
        for unit in [module for module in model.modules() if isinstance(module, ConvUnit)]:
            unit.fold(device, dtype)
        for part in (model.backbone, *model.bbox_head.children(), getattr(model, "neck", nn.Identity())):
            part.to(dtype)  # not the head itself, whose anchors keep their precision
        self.model, self.dtype = model.to(device).to(memory_format=torch.channels_last), dtype
        # The preprocessor is affine, so black and white give all of it.
        probe = torch.tensor([0, 255], dtype=torch.uint8).expand(3, 1, 2)
        black, white = model.data_preprocessor({"inputs": [probe]})["inputs"][0, :, 0, :2].T
        self.register_buffer("gain", (white - black).view(1, 3, 1, 1).to(device))
        self.register_buffer("offset", black.view(1, 3, 1, 1).to(device))
        self.normalises = bool(black.any() or (white != 1).any())

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        if self.normalises:
            images = images * self.gain + self.offset
        return self.model.bbox_head.decode(*self.model(images.to(self.dtype), mode="tensor"))


class CheckpointPredictor(Predictor):
    def __init__(self, checkpoint: Mapping[str, Any], device: torch.device) -> None:
        super().__init__(ModelCard(**checkpoint["card"]), checkpoint["training"])
        self.device = device
        if device.type == "cuda":
            self.batch_pixels *= 16


class YOLOPredictor(CheckpointPredictor):
    def __init__(
        self, checkpoint: Mapping[str, Any], model: Any, device: torch.device, dtype: torch.dtype
    ) -> None:
        super().__init__(checkpoint, device)
        self.suppression = model.bbox_head.suppression
        # Attention over a whole map has only ever seen maps of the training size.
        self.any_shape = not any(
            isinstance(module, EncoderLayer | SqueezeExcitation) for module in model.modules()
        )
        self.network = DenseDetector(model, device, dtype)
        self.forward = Replayed(self._forward) if device.type == "cuda" else self._forward
        if device.type == "cpu":
            weights = sum(parameter.numel() for parameter in self.network.parameters())
            self.openvino_saving = _SAVING_A_PIXEL_A_WEIGHT * weights / torch.get_num_threads()

    @torch.inference_mode()
    def dense(self, tiles: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        with self._lock:
            boxes, scores = self.forward(torch.from_numpy(tiles).to(self.device))
            return boxes.cpu().numpy(), scores.cpu().numpy()

    def _forward(self, tiles: Tensor) -> tuple[Tensor, Tensor]:
        return self.network(tiles.permute(0, 3, 1, 2).to(self.network.dtype).div_(255))


class StockPredictor(CheckpointPredictor):
    """Any other MMDetection model, through its own `test_step`."""

    def __init__(
        self, checkpoint: Mapping[str, Any], model: Any, device: torch.device, dtype: torch.dtype
    ) -> None:
        super().__init__(checkpoint, device)
        self.model, self.dtype = model.to(device).to(memory_format=torch.channels_last), dtype

    @torch.inference_mode()
    def propose(self, tiles: np.ndarray, threshold: float) -> list[Detections]:
        batch = as_batch(torch.from_numpy(tiles).permute(0, 3, 1, 2))
        with mixed_precision(self.device, self.dtype):
            samples = self.model.test_step(batch)
        return [as_detections(sample.pred_instances.to_dict()).above(threshold) for sample in samples]


def load_checkpoint_predictor(
    path: Path, config: str | Path | None, cfg_options: Mapping[str, Any], amp: bool
) -> Predictor:
    checkpoint = read_checkpoint(path)
    model: Any = load_model(checkpoint, path, config, cfg_options)
    device = default_device()
    kind = YOLOPredictor if is_yolo(model) else StockPredictor
    predictor = kind(checkpoint, model, device, fastest_dtype(device) if amp else torch.float32)
    reuse_freed_memory()
    return predictor
