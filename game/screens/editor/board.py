"""The draft on its ruled board."""

from collections.abc import Sequence

from pygame import Rect

from ... import physics
from ...levels.script_text import COLUMN_LETTERS
from ...rules.level import MAX_COLUMNS, MAX_ROWS, Brick, Level
from ...rules.tuning import Tuning
from ...ui.pointer import Pointer
from ...ui.widgets import Page
from ...view.bricks.brick_art import brick_picture, is_faint
from ...view.bricks.brick_layer import BrickLayer
from ...view.camera import Camera
from ...view.paint import Sprite, block, centred, veil
from ...view.theme import MUTED, PANEL, WHITE, Palette, mix

CELL_WIDTH, CELL_HEIGHT = Tuning().cell_width, Tuning().cell_height
WIDTH, HEIGHT = MAX_COLUMNS * CELL_WIDTH, MAX_ROWS * CELL_HEIGHT
LABEL = 12  # points
FRAME = ((4, 30), (2.5, 50), (1, 230))  # from its glow in to its line: field units, and alpha


class Board:
    def __init__(self, room: Rect, level: Level, palette: Palette) -> None:
        self.room, self.palette = room, palette
        scale = max(min(room.width / WIDTH, room.height / HEIGHT), 0.2)
        rect = Rect(0, 0, level.columns * CELL_WIDTH * scale, HEIGHT * scale)
        rect.center = room.center
        self.camera = Camera(rect, scale)
        grid = physics.Grid(0, 0, CELL_WIDTH, CELL_HEIGHT, level.columns, ())
        self.bricks = BrickLayer(grid, self.camera, self.palette)
        self.ruling = veil(rect, 255) + self._lines(level) + self._frame()
        self.cells: Sequence[Brick | None] = ()
        self.unveiled: list[Sprite] = []

    def groups(self, level: Level) -> list[list[Sprite]]:
        """Bricks that a player would hardly see are plain to their maker."""
        if level.cells is not self.cells:
            self.cells = level.cells
            self.unveiled = [
                (brick_picture(brick, self.palette, self.bricks.size), self.box_of(cell).topleft)
                for cell, brick in enumerate(level.cells)
                if brick and is_faint(brick)
            ]
        return [*self.bricks.groups(level.cells, level.health), self.unveiled]

    def labels(self, page: Page) -> list[Sprite]:
        """The letters and numbers by which cues name cells; of small cells, every other one."""
        columns, step = self.bricks.columns, 1 + (self.bricks.size[1] < page.px(LABEL))
        last_row = (MAX_ROWS - 1) * columns
        names = {row * columns: str(row + 1) for row in range(0, MAX_ROWS - 1, step)}
        names |= {last_row + column: COLUMN_LETTERS[column] for column in range(0, columns, step)}
        return [
            centred(page.line(name, LABEL, mix(PANEL, MUTED, 0.75)), *self.box_of(cell).center)
            for cell, name in names.items()
        ]

    def place_of(self, pointer: Pointer) -> tuple[float, float]:
        """In columns and rows. It may be off the board."""
        x, y = self.camera.to_field(*pointer[1:3])
        return x / CELL_WIDTH, y / CELL_HEIGHT

    def cell_at(self, pointer: Pointer) -> tuple[int, int]:
        column, row = self.place_of(pointer)
        return int(column // 1), int(row // 1)

    def box_of(self, cell: int) -> Rect:
        row, column = divmod(cell, self.bricks.columns)
        return self.camera.box(column * CELL_WIDTH, row * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT)

    def _lines(self, level: Level) -> list[Sprite]:
        """Every other row and column is shaded, which helps to count them."""
        palette, field, (width, height) = self.palette, self.camera.field, self.bricks.size
        rows = [self.box_of(row * level.columns).topleft for row in range(MAX_ROWS)]
        columns = [self.box_of(column).topleft for column in range(level.columns)]
        ink = mix(palette.sky, palette.glow, 0.5)
        return [
            (image, corner)
            for image, corners in (
                (block(field.width, height, palette.sky, 50), rows[::2]),
                (block(width, field.height, palette.sky, 50), columns[::2]),
                (block(field.width, 1, ink, 70), rows),
                (block(1, field.height, ink, 70), columns),
            )
            for corner in corners
        ]

    def _frame(self) -> list[Sprite]:
        sprites: list[Sprite] = []
        field, colour = self.camera.field, mix(self.palette.accent, WHITE, 0.15)
        for units, alpha in FRAME:
            line = max(round(units * self.camera.scale), 1)
            across = block(field.width + 2 * line, line, colour, alpha)
            down = block(line, field.height, colour, alpha)
            sprites += [(across, (field.left - line, y)) for y in (field.top - line, field.bottom)]
            sprites += [(down, (x, field.top)) for x in (field.left - line, field.right)]
        return sprites
