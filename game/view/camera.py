"""The one way between the field's units and the screen's pixels."""

from pygame import Rect


class Camera:
    def __init__(self, field: Rect, scale: float) -> None:
        self.field = field  # on the screen
        self.scale = scale  # pixels in a field unit

    def to_screen(self, x: float, y: float) -> tuple[int, int]:
        return round(self.field.x + x * self.scale), round(self.field.y + y * self.scale)

    def to_field(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.field.x) / self.scale, (y - self.field.y) / self.scale
