"""A level while it is being edited, with its history."""

from collections.abc import Callable

from ...rules.level import MAX_COLUMNS, MAX_ROWS, Level
from .homes import Home

MAX_UNDO = 200


class Draft:
    def __init__(self, level: Level | None, home: Home, changed: Callable[[], None]) -> None:
        self.opened = level = level or Level("", MAX_COLUMNS, ())
        self.home, self.changed = home, changed
        padding = (None,) * (level.columns * MAX_ROWS - len(level.cells))
        self.level = self.settled = level._replace(cells=level.cells + padding)
        self.undone: list[Level] = []
        self.done: list[Level] = []

    @property
    def trimmed(self) -> Level:
        """Without the empty rows at the bottom, unless they came with it or a brick needs one."""
        level, columns = self.level, self.level.columns
        opened = self.opened.cells if self.opened.columns == columns else ()
        last = 0 if any(opened[-columns:]) else max(len(opened) - 1, 0)
        for cell, brick in enumerate(level.cells):
            if brick:
                # A brick may grow into the row below. One that came without that row stays so.
                is_new = opened[cell : cell + 1] != (brick,)
                spreads = "break" in brick.kind.does and (is_new or cell + columns < len(opened))
                last = max(last, cell + columns * spreads)
        return level._replace(cells=level.cells[: (last // columns + 1) * columns])

    def change(self, level: Level) -> None:
        self.level = level
        self.settle()

    def settle(self) -> None:
        """End a stroke or another change, which undo then takes back as one."""
        if self.level != self.settled:
            self.done = [*self.done[1 - MAX_UNDO :], self.settled]
            self.undone, self.settled = [], self.level
            self._keep()

    def retrace(self, *, backwards: bool) -> None:
        self.settle()
        source, target = (self.done, self.undone) if backwards else (self.undone, self.done)
        if source:
            target.append(self.level)
            self.level = self.settled = source.pop()
            self._keep()

    def _keep(self) -> None:
        self.home.keep(self.trimmed)
        self.changed()
