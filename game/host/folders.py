"""Files on the desktop."""

import os
from contextlib import suppress
from pathlib import Path

import pygame

from .base import FILE_OPENED
from .storage import MAX_FILE_BYTES

PARTIAL_PREFIX = ".carom-partial-"


def read_file(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def open_file(path: Path) -> None:
    """Hand a file to the game. Raises OSError."""
    pygame.event.post(pygame.Event(FILE_OPENED, name=path.name, data=read_file(path)))


def list_folder(folder: Path) -> list[Path]:
    """Folders first, and nothing hidden. Raises OSError."""
    shown = [path for path in folder.iterdir() if not path.name.startswith(".")]
    return sorted(shown, key=lambda path: (not path.is_dir(), path.name.lower()))


def write_whole(path: Path, content: bytes) -> None:
    """The file appears by a rename, so a full disk leaves no cut one. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{PARTIAL_PREFIX}{os.getpid()}")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def sweep_partial_files(folder: Path) -> None:
    """What a killed game left behind. One that is writing just now fails, and tries again."""
    with suppress(OSError):
        for path in folder.glob(f"{PARTIAL_PREFIX}*"):
            path.unlink()
