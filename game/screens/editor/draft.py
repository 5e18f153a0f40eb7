"""A level while it is being edited, with its history."""

from collections.abc import Callable

from ...rules.content.bricks import BRICK_KINDS
from ...rules.level import MAX_COLUMNS, MAX_ROWS, Brick, Level

MAX_UNDO = 200
MIRRORED_SHAPES = {"rising bar": "falling bar", "falling bar": "rising bar"}


class Draft:
    def __init__(self, level: Level | None, changed: Callable[[], None]) -> None:
        self.opened = level = level or Level("", MAX_COLUMNS, ())
        self.changed = changed
        padding = (None,) * (level.columns * MAX_ROWS - len(level.cells))
        self.level = self._settled = level._replace(cells=level.cells + padding)
        self.undone: list[Level] = []
        self.done: list[Level] = []

    @property
    def trimmed(self) -> Level:
        """Without the empty rows at the bottom, unless they came with it or a brick needs one."""
        level, opened, columns = self.level, self.opened.cells, self.level.columns
        last = 0 if any(opened[-columns:]) else max(len(opened) - 1, 0)
        for cell, brick in enumerate(level.cells):
            if brick:
                # A brick may grow into the row below. One that came without that row stays so.
                is_new = opened[cell : cell + 1] != (brick,)
                spreads = "break" in brick.kind.does and (is_new or cell + columns < len(opened))
                last = max(last, cell + columns * spreads)
        return level._replace(cells=level.cells[: (last // columns + 1) * columns])

    def paint(self, column: int, row: int, brick: Brick | None, *, mirrored: bool) -> None:
        columns = self.level.columns
        if 0 <= column < columns and 0 <= row < MAX_ROWS:
            cells = list(self.level.cells)
            if mirrored:
                cells[(row + 1) * columns - 1 - column] = brick and _mirror_image(brick)
            cells[row * columns + column] = brick
            self.level = self.level._replace(cells=tuple(cells))

    def change(self, level: Level) -> None:
        self.level = level
        self.settle()

    def settle(self) -> None:
        """End a stroke or another change, which undo then takes back as one."""
        if self.level != self._settled:
            self.done = [*self.done[1 - MAX_UNDO :], self._settled]
            self.undone, self._settled = [], self.level
            self.changed()

    def retrace(self, *, backwards: bool) -> None:
        self.settle()
        source, target = (self.done, self.undone) if backwards else (self.undone, self.done)
        if source:
            target.append(self.level)
            self.level = self._settled = source.pop()
            self.changed()


def _mirror_image(brick: Brick) -> Brick:
    wanted = MIRRORED_SHAPES.get(brick.kind.shape), brick.kind.material
    twins = [kind for kind in BRICK_KINDS.values() if (kind.shape, kind.material) == wanted]
    return brick._replace(kind=twins[0]) if twins else brick
