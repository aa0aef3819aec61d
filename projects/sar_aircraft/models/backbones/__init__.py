from sar_aircraft.models.backbones.amplitude_resnet import AmplitudeResNet
from sar_aircraft.models.backbones.csp_darknet import YOLOBackbone
from sar_aircraft.models.backbones.tiny_darknet import TinyDarknet

__all__ = ["AmplitudeResNet", "TinyDarknet", "YOLOBackbone"]
