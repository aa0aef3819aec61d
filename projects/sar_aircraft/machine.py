"""The processor: its name for reports, and how much of it to use."""

import os
import platform
import re
from pathlib import Path


def processor_name() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", cpuinfo.read_text()) if cpuinfo.exists() else None
    return named[1] if named else platform.processor() or platform.machine()


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def thread_count() -> int:
    """Threads for a runtime other than torch, which follow `OMP_NUM_THREADS` as torch's do."""
    wish, cores = os.environ.get("OMP_NUM_THREADS", ""), core_count()
    return min(int(wish) or cores, cores) if wish.isdecimal() else cores
