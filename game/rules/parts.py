"""A level in parts: the cells that share their moves go as one."""

from .. import physics
from .level import Level
from .motion import LOWEST, shift
from .script import Area, Move
from .tuning import FIELD_WIDTH, Tuning

ROUND_RADIUS = 13.0  # of a bumper or a portal
BAR_RADIUS = 3.5


class Solids:
    """Some of a board's cells, as the cells of a grid. A -1 among them is always empty."""

    def __init__(self, health: list[int], cells: list[int]) -> None:
        self.health, self.cells = health, cells

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, index: int) -> int:
        cell = self.cells[index]
        return self.health[cell] if cell >= 0 else 0


class Part:
    def __init__(self, moves: tuple[Move, ...], area: Area, whole: physics.Grid) -> None:
        self.moves, self.area = moves, area
        self.cell_size = whole.cell_width, whole.cell_height
        first = whole.box(area.top * whole.columns + area.left)
        last = whole.box(area.bottom * whole.columns + area.right)
        self.box = physics.Box(first.left, first.top, last.right, last.bottom)
        self.cells: list[int] = []  # with the empty ones, in which bricks may grow
        self.offset = (0.0, 0.0)  # at the end of this tick

    def offset_at(
        self, clock: float, phase_ticks: list[int], ticks_per_second: float
    ) -> tuple[float, float]:
        """Its moves add up. It waits at a wall, and above the paddle's lane."""
        x = y = 0.0
        for move in self.moves:
            if move.phase <= len(phase_ticks) and clock > (start := phase_ticks[move.phase - 1]):
                across, down = shift(move, (clock - start) / ticks_per_second)
                x, y = x + across * self.cell_size[0], y + down * self.cell_size[1]
        left, top, right, bottom = self.box
        return max(-left, min(FIELD_WIDTH - right, x)), max(-top, min(max(LOWEST - bottom, 0), y))


def whole_grid(level: Level, tuning: Tuning, cells: physics.Cells) -> physics.Grid:
    """Every cell where the level draws it, in the middle of the field."""
    width, height = tuning.cell_width, tuning.cell_height
    left = (FIELD_WIDTH - level.columns * width) / 2
    return physics.Grid(left, tuning.grid_top, width, height, level.columns, cells)


def parts_of(level: Level, whole: physics.Grid) -> list[Part]:
    """The first part stands still, and spans the whole level."""
    columns, moves = level.columns, level.script.moves
    sharing: dict[tuple[Move, ...], list[int]] = {(): []}
    for cell in range(len(level.cells)):
        own = tuple([move for move in moves if move.area.holds(cell, columns)]) if moves else ()
        sharing.setdefault(own, []).append(cell)

    still = Part((), Area(0, 0, columns - 1, level.rows - 1), whole)
    still.cells = sharing.pop(())
    parts = [still]
    for own, cells in sharing.items():
        if filled := [cell for cell in cells if level.cells[cell]]:
            across = [cell % columns for cell in filled]
            area = Area(min(across), filled[0] // columns, max(across), filled[-1] // columns)
            parts.append(part := Part(own, area, whole))
            part.cells = [cell for cell in cells if area.holds(cell, columns)]
    return parts


def boxes_of(part: Part, level: Level) -> list[int]:
    """Row by row over its area: each cell that collides as a box of this part, or else -1."""
    left, top, right, bottom = part.area
    width = right - left + 1
    boxes = [-1] * (width * (bottom - top + 1))
    for cell in part.cells:
        brick, (row, column) = level.cells[cell], divmod(cell, level.columns)
        if brick is None or brick.kind.shape == "box":
            boxes[(row - top) * width + column - left] = cell
    return boxes


def shape_in(box: physics.Box, shape: str) -> physics.Circle | physics.Bar:
    """What a thing that is no box collides as. It is drawn from this too."""
    left, top, right, bottom = box
    if shape == "rising bar":
        return physics.Bar(left, bottom, right, top, BAR_RADIUS)
    if shape == "falling bar":
        return physics.Bar(left, top, right, bottom, BAR_RADIUS)
    return physics.Circle((left + right) / 2, (top + bottom) / 2, ROUND_RADIUS)
