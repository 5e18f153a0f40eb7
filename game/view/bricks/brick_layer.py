"""A grid of bricks as scenery, laid out again only in the rows that changed."""

from collections.abc import Sequence

from pygame import Surface

from ... import physics
from ...rules.level import MAX_ROWS, Brick
from ..cache import cached
from ..camera import Camera
from ..paint import Sprite, centred, faded
from ..strips import as_one
from ..theme import Palette
from .brick_art import GLOW, brick_colour, brick_glow, brick_image, is_concealed
from .thing_art import thing_image

COMING = -1  # the health of a cell that is about to turn solid


class BrickLayer:
    def __init__(self, grid: physics.Grid, camera: Camera, palette: Palette) -> None:
        self.grid, self.camera, self.palette = grid, camera, palette
        self.columns = grid.columns
        self.size = camera.size(grid.cell_width, grid.cell_height)
        self.cells: Sequence[Brick | None] = ()
        self.health: list[int] = []
        self.is_dark = False
        self.glows: list[list[Sprite]] = [[] for _ in range(MAX_ROWS)]
        self.bodies: list[list[Sprite]] = [[] for _ in range(MAX_ROWS)]

    def groups(
        self, cells: Sequence[Brick | None], health: list[int], *, is_dark: bool = False
    ) -> list[list[Sprite]]:
        """All glows, then all bodies, so that no glow falls on a neighbour."""
        if is_dark != self.is_dark:
            self.is_dark, self.health = is_dark, []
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

    def figure(self, groups: list[list[Sprite]]) -> list[Sprite]:
        """Its groups in a form that is cheap to move."""
        return as_one([sprite for group in groups for sprite in group])

    def _lay_row(self, row: int, cells: Sequence[Brick | None], health: list[int]) -> None:
        glows: list[Sprite] = []
        bodies: list[Sprite] = []
        grid, size, spread = self.grid, self.size, round(min(self.size) * GLOW)
        camera, y = self.camera, grid.top + row * grid.cell_height
        for column, (brick, hits) in enumerate(zip(cells, health, strict=True)):
            if not (brick and (hits or not brick.kind.starts_solid)):
                continue
            x = grid.left + column * grid.cell_width
            box = camera.box(x, y, grid.cell_width, grid.cell_height)
            if brick.kind.shape != "box":
                image = thing_image(brick.kind, camera.scale, is_side_on=camera.is_side_on)
                bodies.append(centred(image, box.x + box.width / 2, box.y + box.height / 2))
                continue
            image = brick_image(brick, max(hits, 0), self.palette, size)
            bodies.append((_dimmed(image) if self.is_dark else image, box.topleft))
            if hits > 0 and not (self.is_dark or brick.kind.is_wall or is_concealed(brick, hits)):
                glow = brick_glow(brick_colour(brick, self.palette), size)
                glows.append((glow, (box.left - spread, box.top - spread)))
        self.glows[row], self.bodies[row] = glows, bodies


@cached(256)
def _dimmed(image: Surface) -> Surface:
    return faded(image, 0.13)
