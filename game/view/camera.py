"""The one way between the field's units and the screen's pixels."""

import pygame
from pygame import Rect, Surface

from .cache import cached
from .paint import Sprite, centred

# For each edge that the paddle may be at: the way on screen to the field's right wall.
RIGHTWARD = {"bottom": (1, 0), "left": (0, 1), "right": (0, -1)}


class Camera:
    def __init__(self, field: Rect, scale: float, edge: str = "bottom") -> None:
        self.field = field  # on the screen
        self.scale = scale  # pixels in a field unit
        self.edge = edge  # the paddle's; "left" is the field turned clockwise
        self.is_side_on = edge != "bottom"
        self._cos, self._sin = RIGHTWARD[edge]
        corners = {"bottom": field.topleft, "left": field.topright, "right": field.bottomleft}
        self._x, self._y = corners[edge]  # of the field's origin

    def to_screen(self, x: float, y: float) -> tuple[int, int]:
        cos, sin, scale = self._cos, self._sin, self.scale
        return (
            round(self._x + (x * cos - y * sin) * scale),
            round(self._y + (x * sin + y * cos) * scale),
        )

    def to_field(self, x: float, y: float) -> tuple[float, float]:
        return self.way_in_field((x - self._x) / self.scale, (y - self._y) / self.scale)

    def way_in_field(self, dx: float, dy: float) -> tuple[float, float]:
        """Where a direction on the screen, such as a key's, points in the field."""
        return dx * self._cos + dy * self._sin, dy * self._cos - dx * self._sin

    def size(self, width: float, height: float) -> tuple[int, int]:
        across, down = (height, width) if self.is_side_on else (width, height)
        return round(across * self.scale), round(down * self.scale)

    def box(self, x: float, y: float, width: float, height: float) -> Rect:
        """Boxes of one size get one size in pixels, so that they can share a sprite."""
        first, last = self.to_screen(x, y), self.to_screen(x + width, y + height)
        return Rect((min(first[0], last[0]), min(first[1], last[1])), self.size(width, height))

    def turned(self, image: Surface) -> Surface:
        """For a thing that points somewhere in the field. Text and icons stay upright."""
        return pygame.transform.rotate(image, -90 * self._sin) if self.is_side_on else image

    def kept_turned(self, image: Surface) -> Surface:
        """The same, for one that is shown again and again."""
        return _kept_turned(self, image)

    def sprite(self, image: Surface, x: float, y: float) -> Sprite:
        """Such a thing that is drawn in every frame, centred on a point of the field."""
        return centred(_kept_turned(self, image), *self.to_screen(x, y))


@cached(32)
def _kept_turned(camera: Camera, image: Surface) -> Surface:
    return camera.turned(image)
