"""What a model costs to store, to run and to train. None of it needs trained weights."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from mmengine.config import Config
from mmengine.structures import InstanceData
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils.flop_counter import FlopCounterMode

from sar_aircraft.deploy.runtimes.cuda_graph import Replayed
from sar_aircraft.deploy.runtimes.pytorch import DenseDetector, is_yolo
from sar_aircraft.engine.checkpoint import build_model, without_initialisers
from sar_aircraft.engine.config import fill_anchors, set_class_count
from sar_aircraft.engine.hardware import default_device, fastest_dtype, mixed_precision
from sar_aircraft.layers.sparse_conv import TAPS, WINDOW, SparseConv2d
from sar_aircraft.models.batches import as_batch

LATENCY_RUNS = 7


def untrained_model(cfg: Config, classes: int) -> Any:
    model_cfg = without_initialisers(cfg.model)
    set_class_count(model_cfg, classes)
    fill_anchors(model_cfg, (torch.arange(1, 10) * cfg.size / 30)[:, None].expand(-1, 2).numpy())
    return build_model(model_cfg)


def made_up_batch(size: int, count: int) -> dict[str, list]:
    """Noise, with one box an image."""
    batch = as_batch(torch.randint(0, 256, (count, 3, size, size), dtype=torch.uint8))
    box = torch.tensor([[0.4, 0.4, 0.55, 0.55]]) * size
    for sample in batch["data_samples"]:
        sample.gt_instances = InstanceData(bboxes=box, labels=torch.tensor([0]))
    return batch


@torch.no_grad()
def count_operations(model: Any, size: int) -> dict[str, float]:
    """Two operations for each multiply-add of convolutions, linear layers and attention, on one image."""
    idle_taps = []
    hooks = [
        module.register_forward_hook(
            lambda module, inputs, output: idle_taps.append(
                2 * output.numel() * inputs[0].shape[1] * (WINDOW**2 - TAPS)
            )
        )
        for module in model.modules()
        if isinstance(module, SparseConv2d)
    ]
    batch = model.eval().data_preprocessor(made_up_batch(size, 1))
    with (
        sdpa_kernel(SDPBackend.MATH),
        FlopCounterMode(display=False) as counter,
    ):  # fused attention goes uncounted
        model(**batch, mode="tensor")
    for hook in hooks:
        hook.remove()
    parameters = sum(parameter.numel() for parameter in model.parameters())
    return {
        "parameters": parameters / 1e6,
        "megabytes": parameters * 4 / 1e6,
        "gflops": (counter.get_total_flops() - sum(idle_taps)) / 1e9,
        "dense_gflops": counter.get_total_flops() / 1e9,
    }


def one_image_pass(model: Any, size: int) -> Callable[[], None]:
    """The network on one image, as it is deployed, less the last NMS, which depends on the weights."""
    device = default_device()
    dtype = fastest_dtype(device)
    batch = model.eval().to(device).data_preprocessor(made_up_batch(size, 1))
    forward: Callable[[], Any]
    if is_yolo(model):
        network = DenseDetector(model, device, dtype)
        images = batch["inputs"].contiguous(memory_format=torch.channels_last)
        forward = partial(Replayed(network) if device.type == "cuda" else network, images)
        dtype = torch.float32  # it is cast already
    else:
        forward = partial(model.to(memory_format=torch.channels_last), **batch, mode="tensor")

    @torch.inference_mode()
    def run() -> None:
        with mixed_precision(device, dtype):
            forward()
        _wait_for_the_card()

    return run


def latency(model: Any, size: int) -> float:
    """The median of `one_image_pass`, in milliseconds."""
    return 1000 * _median_seconds(one_image_pass(model, size), LATENCY_RUNS)


def training_seconds_an_image(model: Any, size: int, batch_size: int) -> float:
    device = default_device()
    count = batch_size if device.type == "cuda" else 2  # a CPU gains little from a larger batch
    model.train().to(device).to(memory_format=torch.channels_last)

    def step() -> None:
        with mixed_precision(device, fastest_dtype(device)):
            losses = model(**model.data_preprocessor(made_up_batch(size, count), True), mode="loss")
        model.parse_losses(losses)[0].backward()
        _wait_for_the_card()

    return _median_seconds(step, 1) / count


def _wait_for_the_card() -> None:
    if torch.cuda.is_available():
        torch.cuda.synchronize()


def _median_seconds(work: Callable[[], Any], runs: int) -> float:
    times = []
    for _ in range(runs + 1):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times[1:])  # the first run warms up
