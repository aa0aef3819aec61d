"""Digests that tell whether a stored result came from the same model, input and settings."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from sar_aircraft.files import fingerprint


def content_digest(path: Path) -> str:
    """Of a model's bytes. An OpenVINO model's .xml holds a checksum of its weights."""
    file = path / "model.xml" if path.is_dir() else path
    return digest([fingerprint(file)] if file.is_file() else [])


def stamps(files: Iterable[Path]) -> list[tuple[str, int, int]]:
    """Path, size and time of change: scenes are too large to read just to recognise them."""
    return [(str(file.resolve()), file.stat().st_size, file.stat().st_mtime_ns) for file in files]


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()
