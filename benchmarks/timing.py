"""What the speed benchmarks share: running sides in turn, and stating a time."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

PEERS = Path(__file__).parent / "peers"
OURS = [sys.executable, "-m", "sar_aircraft"]
# The peers would otherwise report their use, and fetch packages as they run.
OFFLINE = dict(
    YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", OPENVINO_TELEMETRY_OPTOUT="1", ORT_DISABLE_TELEMETRY="1"
)
# A child's peak memory starts from its parent's, so a small process stands between.
MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=sys.stderr, check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6)
"""


def timed(command, log, threads=None):
    """A whole process's seconds and peak gigabytes. Its output goes to `log`."""
    log.parent.mkdir(parents=True, exist_ok=True)
    environment = {**os.environ, **OFFLINE, **({"OMP_NUM_THREADS": str(threads)} if threads else {})}
    with log.open("w") as file:
        measure = [sys.executable, "-c", MEASURE, *map(str, command)]
        result = subprocess.run(measure, stdout=subprocess.PIPE, stderr=file, env=environment)
    if result.returncode:
        sys.exit(f"A side failed: see {log}")
    return tuple(map(float, result.stdout.split()))


def in_turn(sides, repeats, warmups=1):
    """The seconds of each call of each function in `sides`, by name."""
    seconds = {name: [] for name in sides}
    for _ in range(warmups + repeats):
        for name, work in sides.items():
            started = time.perf_counter()
            work()
            seconds[name].append(time.perf_counter() - started)
    return {name: values[warmups:] for name, values in seconds.items()}


def spread(values, digits=1, factor=1):
    """`median (lowest to highest)`."""
    median, low, high = (f"{factor * pick(values):.{digits}f}" for pick in (statistics.median, min, max))
    return f"{median} ({low} to {high})"


def ratio(slow, fast):
    return f"{statistics.median(slow) / statistics.median(fast):.2f}×"
