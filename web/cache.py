"""A cache of folders, each named after everything that went into it."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path


def cache_root() -> Path:
    return Path(os.environ.get("CAROM_CACHE") or user_cache_path("carom")).resolve()


def fingerprint(*inputs: str | bytes | Path) -> str:
    """A short hash of `inputs`. A path counts by its content."""
    digest = hashlib.sha256()
    for item in inputs:
        content = item.read_bytes() if isinstance(item, Path) else item
        digest.update(
            hashlib.sha256(content.encode() if isinstance(content, str) else content).digest()
        )
    return digest.hexdigest()[:12]


def cached(name: str, key: str, fill: Callable[[Path], object]) -> Path:
    """Return the entry's folder, calling `fill` on an empty one if it does not exist yet.

    An entry appears by one rename, so an interrupted build leaves nothing that looks finished.
    A second build waits for the first and then uses its result.
    """
    entry = cache_root() / f"{name}-{key}"
    if entry.exists():
        return entry
    entry.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{entry}.lock"):
        if not entry.exists():
            partial = Path(f"{entry}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            fill(partial)
            partial.rename(entry)
    return entry
