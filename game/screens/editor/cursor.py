"""The cell that keys and a gamepad point at."""

from ... import text
from ...levels.script_text import area_name
from ...rules.level import MAX_ROWS, Level
from ...rules.script import Area
from ...text import making as words

CURSOR = -2  # as a pointer's number


class Cursor:
    def __init__(self, level: Level) -> None:
        self.column, self.row = level.columns // 2, 3

    def keep_on(self, level: Level) -> None:
        self.column = min(self.column, level.columns - 1)

    def step(self, level: Level, across: int, down: int) -> bool:
        """Returns False at the board's edge."""
        column, row = self.column + across, self.row + down
        if is_on_board := 0 <= column < level.columns and 0 <= row < MAX_ROWS:
            self.column, self.row = column, row
        return is_on_board

    def cell_in(self, level: Level) -> int:
        return self.row * level.columns + self.column

    def spoken(self, level: Level) -> str:
        brick, place = level.cells[self.cell_in(level)], (self.column, self.row)
        holds = text.BRICKS[brick.kind.id][0] if brick else words.EMPTY_CELL()
        return text.LABELLED(name=area_name(Area(*place, *place)), value=holds)
