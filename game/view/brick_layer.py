"""A grid of bricks as scenery, laid out again only in the rows that changed."""

from collections.abc import Sequence

from .. import physics
from ..rules.level import MAX_ROWS, Brick
from .brick_art import GLOW, brick_colour, brick_glow, brick_image, is_concealed
from .camera import Camera
from .paint import Sprite


class BrickLayer:
    def __init__(self, grid: physics.Grid, camera: Camera, palette: int) -> None:
        self.grid, self.camera, self.palette = grid, camera, palette
        self.columns = grid.columns
        self.size = camera.size(grid.cell_width, grid.cell_height)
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
        grid, size, spread = self.grid, self.size, round(min(self.size) * GLOW)
        y = grid.top + row * grid.cell_height
        for column, (brick, hits) in enumerate(zip(cells, health, strict=True)):
            if not (brick and hits):
                continue
            x = grid.left + column * grid.cell_width
            left, top = self.camera.box(x, y, grid.cell_width, grid.cell_height).topleft
            bodies.append((brick_image(brick, hits, self.palette, size), (left, top)))
            if not (brick.kind.is_wall or is_concealed(brick, hits)):
                glow = brick_glow(brick_colour(brick, self.palette), size)
                glows.append((glow, (left - spread, top - spread)))
        self.glows[row], self.bodies[row] = glows, bodies
