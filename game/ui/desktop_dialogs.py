"""A text field and a file chooser, for a host that has none of its own."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import Surface

from .. import text
from ..errors import Problem
from ..host import folders
from ..view.theme import CYAN
from .dialog import Dialog
from .listing import FixedListing
from .screen import Owner
from .widgets import Button, Page

SHOWN_CHARACTERS = 26


class TextPrompt(Dialog[Owner]):
    def __init__(
        self, shell: Owner, title: str, typed: str, most: int, then: Callable[[str], None]
    ) -> None:
        super().__init__(shell, lambda: title)
        self.typed, self.most, self.then = typed, most, then

    def body(self, page: Page, width: int) -> list[Surface]:
        field = page.line(self.typed[-SHOWN_CHARACTERS:] + "_", 20, CYAN, width)
        return [field, *self.say(page, text.TYPE_OR_PASTE(), width, 13)]

    def rows(self) -> Sequence[Sequence[Button]]:
        return [
            [
                Button("ok", text.OK(), self._accept, primary=True),
                Button("cancel", text.CANCEL(), self.back),
            ]
        ]

    def type_text(self, typed: str) -> None:
        self.typed = (self.typed + typed)[: self.most]
        self.refresh()

    def take_key(self, position: int, symbol: int) -> bool:
        return symbol <= sys.maxunicode and chr(symbol).isprintable()  # it is being typed

    def key(self, key: str) -> None:
        if key == "erase":
            self.typed = self.typed[:-1]
            self.refresh()
        else:
            super().key(key)

    def _accept(self) -> None:
        self.back()
        self.then(self.typed)


class FileChooser(FixedListing[Owner]):
    item_size = (250, 44)
    tallest = 44

    def __init__(self, shell: Owner) -> None:
        super().__init__(shell, lambda: self.folder.name or str(self.folder))
        self.paths: list[Path] = []
        self.folder: Path = Path.cwd()
        self._open(self.folder)

    def items(self) -> Sequence[Button]:
        up = Button(
            "parent-folder",
            text.PARENT_FOLDER(),
            partial(self._open, self.folder.parent),
            "row",
            icon="up",
        )
        return [up] + [
            Button(
                f"file-{path.name}",
                path.name,
                partial(self._open, path),
                "row",
                icon="right" if path.is_dir() else "play",
            )
            for path in self.paths
        ]

    def _open(self, path: Path) -> None:
        try:
            if path.is_dir():
                self.paths, self.folder = folders.list_folder(path), path
                self.position = 0
                self.refresh()
            else:
                folders.open_file(path)
                self.back()
        except OSError as error:
            self.shell.report(Problem("unreadable file", source=path.name, cause=error.strerror))
