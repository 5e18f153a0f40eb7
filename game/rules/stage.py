"""A board as the physics takes it: one grid that stands still, and bodies. None of it is saved."""

from collections.abc import Iterator
from typing import NamedTuple

from .. import physics
from .level import Brick, Level
from .motion import DRIFTER_RADIUS, drifter_place
from .parts import Part, Solids, boxes_of, parts_of, shape_in, whole_grid
from .state import Board, Drifter
from .tuning import Tuning


class Piece(NamedTuple):
    """What one body stands for: the boxes of a moving part, or one thing of another shape."""

    part: Part
    shape: physics.Shape  # where the level draws it
    cells: list[int]
    exit: int = -1


class Stage:
    def __init__(self, level: Level, board: Board, tuning: Tuning) -> None:
        self.board, self.ticks_per_second = board, tuning.ticks_per_second
        self.cells = tuple([board.grown.get(*cell) for cell in enumerate(level.cells)])
        self.whole = whole_grid(level, tuning, board.health)
        self.parts = parts_of(level, self.whole)
        self.part_of = {cell: part for part in self.parts for cell in part.cells}
        still = boxes_of(self.parts[0], level)
        self.grid = self._grid_of(self.parts[0], still) if -1 in still else self.whole
        self.pieces = self._things(level)
        for part in self.parts[1:]:
            boxes = boxes_of(part, level)
            if any(level.cells[cell] for cell in boxes if cell >= 0):
                self.pieces.append(Piece(part, self._grid_of(part, boxes), boxes))
        # A body for each piece, then one for each drifter. An arena shares this list.
        self.bodies: list[physics.Body | None] = [_body(it, (0, 0), (0, 0)) for it in self.pieces]
        self.drifters: list[Drifter] = []
        self.place()

    def place(self) -> None:
        """Move everything on to where the board's clock has it."""
        board, rate = self.board, self.ticks_per_second
        velocities = {}
        for part in self.parts[1:]:
            was_x, was_y = part.offset
            part.offset = x, y = part.offset_at(board.clock, board.phase_ticks, rate)
            velocities[part] = (x - was_x) * rate, (y - was_y) * rate
        for index, piece in enumerate(self.pieces):
            if piece.part.moves:
                self.bodies[index] = _body(piece, piece.part.offset, velocities[piece.part])
        self.drifters = board.drifters[:]
        self.bodies[len(self.pieces) :] = map(self._drifter_body, self.drifters)

    def still_bodies(self, ticks_ahead: float) -> list[physics.Body | None]:
        """The pieces as they will stand, for looking ahead."""
        board, rate = self.board, self.ticks_per_second
        clock = board.clock + ticks_ahead
        offsets = {part: part.offset_at(clock, board.phase_ticks, rate) for part in self.parts}
        return [_body(piece, offsets[piece.part], (0, 0)) for piece in self.pieces]

    def cell_of(self, body: int, cell: int) -> int:
        """The board's cell, from those that the physics named. For a drifter it is -1."""
        if body < 0:
            return cell
        return self.pieces[body].cells[max(cell, 0)] if body < len(self.pieces) else -1

    def centre(self, cell: int) -> tuple[float, float]:
        (x, y), (shift_x, shift_y) = self.whole.centre(cell), self.part_of[cell].offset
        return x + shift_x, y + shift_y

    def cells_around(self, cell: int, reach: int) -> Iterator[int]:
        """Those that are now within `reach` columns and rows of it, and the cell itself."""
        whole, (own_x, own_y) = self.whole, self.part_of[cell].offset
        for part in self.parts:
            left, top, right, bottom = part.area
            row = cell // whole.columns + round((own_y - part.offset[1]) / whole.cell_height)
            column = cell % whole.columns + round((own_x - part.offset[0]) / whole.cell_width)
            for near_row in range(max(row - reach, top), min(row + reach, bottom) + 1):
                for near_column in range(max(column - reach, left), min(column + reach, right) + 1):
                    if self.part_of.get(near := near_row * whole.columns + near_column) is part:
                        yield near

    def plant(self, cell: int, brick: Brick) -> None:
        self.board.grown[cell] = brick
        self.cells = (*self.cells[:cell], brick, *self.cells[cell + 1 :])

    def _grid_of(self, part: Part, boxes: list[int]) -> physics.Grid:
        columns, solids = part.area.right - part.area.left + 1, Solids(self.board.health, boxes)
        return physics.Grid(part.box.left, part.box.top, *part.cell_size, columns, solids)

    def _things(self, level: Level) -> list[Piece]:
        """A portal leads to the next of its kind, and the last to the first."""
        things = [(n, it.kind) for n, it in enumerate(level.cells) if it and it.kind.shape != "box"]
        pieces = []
        for index, (cell, kind) in enumerate(things):
            onward = [*range(index + 1, len(things)), *range(index)] if kind.is_portal else []
            partner = next((other for other in onward if things[other][1] is kind), -1)
            shape = shape_in(self.whole.box(cell), kind.shape)
            pieces.append(Piece(self.part_of[cell], shape, [cell], partner))
        return pieces

    def _drifter_body(self, drifter: Drifter) -> physics.Body:
        clock, rate = self.board.clock, self.ticks_per_second
        x, y = drifter_place(drifter, clock, rate)
        was_x, was_y = drifter_place(drifter, clock - 1, rate)
        circle = physics.Circle(x, y, DRIFTER_RADIUS)
        return physics.Body(circle, (x - was_x) * rate, (y - was_y) * rate)


def _body(piece: Piece, offset: tuple[float, float], velocity: tuple[float, float]) -> physics.Body:
    shape, (x, y) = piece.shape, offset
    if isinstance(shape, physics.Grid):
        shape = physics.Grid(shape.left + x, shape.top + y, *shape[2:])
    elif isinstance(shape, physics.Circle):
        shape = physics.Circle(shape.x + x, shape.y + y, shape.radius)
    else:
        shape = physics.Bar(shape.x1 + x, shape.y1 + y, shape.x2 + x, shape.y2 + y, shape.radius)
    return physics.Body(shape, *velocity, piece.exit)
