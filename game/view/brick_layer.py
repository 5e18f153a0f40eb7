"""A grid of bricks as scenery, laid out again only in the rows that changed."""

from collections.abc import Sequence

from .. import physics
from ..rules.level import HITS, MAX_ROWS, WALLS, Brick
from .brick_art import GLOW, brick_colour, brick_glow, brick_image
from .paint import Sprite


class BrickLayer:
    def __init__(
        self, grid: physics.Grid, origin: tuple[int, int], scale: float, palette: int
    ) -> None:
        self.columns = grid.columns
        self.palette = palette
        self.size = round(grid.cell_width * scale), round(grid.cell_height * scale)
        self.lefts = [
            round(origin[0] + (grid.left + column * grid.cell_width) * scale)
            for column in range(grid.columns)
        ]
        self.tops = [
            round(origin[1] + (grid.top + row * grid.cell_height) * scale)
            for row in range(MAX_ROWS)
        ]
        self.cells: Sequence[Brick | None] = ()
        self.health: list[int] = []
        self.glows: list[list[Sprite]] = [[] for _ in range(MAX_ROWS)]
        self.bodies: list[list[Sprite]] = [[] for _ in range(MAX_ROWS)]

    def groups(self, cells: Sequence[Brick | None], health: list[int]) -> list[list[Sprite]]:
        """All glows, then all bodies, so that no glow falls on a neighbour."""
        same_cells = cells is self.cells
        if not same_cells or health != self.health:
            for row in range(len(cells) // self.columns):
                span = slice(row * self.columns, (row + 1) * self.columns)
                if health[span] != self.health[span] or not (
                    same_cells or cells[span] == self.cells[span]
                ):
                    self._lay_row(row, cells[span], health[span])
            self.cells, self.health = cells, health[:]
        return self.glows + self.bodies

    def _lay_row(self, row: int, cells: Sequence[Brick | None], health: list[int]) -> None:
        glows: list[Sprite] = []
        bodies: list[Sprite] = []
        top, size, spread = self.tops[row], self.size, round(self.size[1] * GLOW)
        for left, brick, hits in zip(self.lefts, cells, health, strict=True):
            if not (brick and hits):
                continue
            bodies.append((brick_image(brick, hits, self.palette, size), (left, top)))
            if brick.kind not in WALLS and (brick.kind, hits) != ("hidden", HITS["hidden"]):
                glow = brick_glow(brick_colour(brick, self.palette), size)
                glows.append((glow, (left - spread, top - spread)))
        self.glows[row], self.bodies[row] = glows, bodies
