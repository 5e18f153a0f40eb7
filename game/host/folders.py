"""Files on the desktop."""

from pathlib import Path

import pygame

from .base import FILE_OPENED, MAX_FILE_BYTES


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
