"""From a checkpoint to ONNX, OpenVINO or TensorRT."""

from sar_aircraft.deploy.export.exporting import export

__all__ = ["export"]
