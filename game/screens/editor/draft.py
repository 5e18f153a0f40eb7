"""A level while it is being edited, with its history."""

from ...rules.level import MAX_COLUMNS, MAX_ROWS, Brick, Level

MAX_UNDO = 200


class Draft:
    def __init__(self, level: Level | None = None) -> None:
        level = level or Level("", MAX_COLUMNS, ())
        padding = (None,) * (level.columns * MAX_ROWS - len(level.cells))
        self.level = self._settled = level._replace(cells=level.cells + padding)
        self.undone: list[Level] = []
        self.done: list[Level] = []

    @property
    def trimmed(self) -> Level:
        """Without the empty rows at the bottom."""
        level = self.level
        last = max([cell for cell, brick in enumerate(level.cells) if brick], default=0)
        return level._replace(cells=level.cells[: (last // level.columns + 1) * level.columns])

    def paint(self, column: int, row: int, brick: Brick | None, *, mirrored: bool) -> None:
        columns = self.level.columns
        if 0 <= column < columns and 0 <= row < MAX_ROWS:
            cells = list(self.level.cells)
            for place in (column, columns - 1 - column) if mirrored else (column,):
                cells[row * columns + place] = brick
            self.level = self.level._replace(cells=tuple(cells))

    def settle(self) -> bool:
        """End a stroke or another change, which undo then takes back as one."""
        if self.level == self._settled:
            return False
        self.done = [*self.done[1 - MAX_UNDO :], self._settled]
        self.undone, self._settled = [], self.level
        return True

    def undo(self) -> None:
        self._move(self.done, self.undone)

    def redo(self) -> None:
        self._move(self.undone, self.done)

    def _move(self, source: list[Level], target: list[Level]) -> None:
        if source:
            target.append(self.level)
            self.level = self._settled = source.pop()
