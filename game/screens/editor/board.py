"""The draft on its ruled board."""

from pygame import Rect

from ... import physics
from ...rules.level import MAX_COLUMNS, MAX_ROWS, Level
from ...rules.tuning import Tuning
from ...ui.pointer import Pointer
from ...ui.widgets import EDGE
from ...view.brick_layer import BrickLayer
from ...view.camera import Camera
from ...view.paint import block, veil

CELL_WIDTH, CELL_HEIGHT = Tuning().cell_width, Tuning().cell_height
WIDTH, HEIGHT = MAX_COLUMNS * CELL_WIDTH, MAX_ROWS * CELL_HEIGHT


class Board:
    def __init__(self, room: Rect, level: Level) -> None:
        self.room = room
        scale = max(min(room.width / WIDTH, room.height / HEIGHT), 0.2)
        rect = Rect(0, 0, level.columns * CELL_WIDTH * scale, HEIGHT * scale)
        rect.center = room.center
        self.camera = Camera(rect, scale)
        grid = physics.Grid(0, 0, CELL_WIDTH, CELL_HEIGHT, level.columns, ())
        self.bricks = BrickLayer(grid, self.camera, level.palette)
        across, down = block(rect.width, 1, EDGE, 190), block(1, rect.height, EDGE, 190)
        to_screen = self.camera.to_screen
        self.ruling = veil(rect, 255)
        self.ruling += [(across, to_screen(0, row * CELL_HEIGHT)) for row in range(MAX_ROWS + 1)]
        self.ruling += [(down, to_screen(n * CELL_WIDTH, 0)) for n in range(level.columns + 1)]

    def place_of(self, pointer: Pointer) -> tuple[float, float]:
        """In columns and rows. It may be off the board."""
        x, y = self.camera.to_field(*pointer[1:3])
        return x / CELL_WIDTH, y / CELL_HEIGHT
