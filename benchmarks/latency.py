"""Networks in turn on one image, in the default precision of this machine's GPU or processor.

python benchmarks/latency.py [--size 640] [CONFIG ...]
"""

import argparse

from timing import in_turn, ratio, spread

from sar_aircraft.benchmark.complexity import one_image_pass, untrained_model
from sar_aircraft.engine.config import load_config
from sar_aircraft.engine.hardware import hardware_name, reuse_freed_memory


def compare(configs, size):
    reuse_freed_memory()
    sides = {name: one_image_pass(untrained_model(load_config(name), 7), size) for name in configs}
    seconds = in_turn(sides, 40, warmups=3)
    print(f"{hardware_name()}, {size} px\n\n| Model | ms | Against the first |\n|---|--:|--:|")
    for name, values in seconds.items():
        print(f"| {name} | {spread(values, 2, 1000)} | {ratio(values, seconds[configs[0]])} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("configs", nargs="*", default=["yolov5s", "sfefnet_sar_aircraft"])
    parser.add_argument("--size", type=int, default=640)
    compare(**vars(parser.parse_args()))
