"""Many sprites as one: a large blit costs less than a hundred small ones with their repairs."""

from pygame import Surface

from .camera import Camera
from .paint import Sprite, blank, rects_of
from .theme import GROUND


def as_one(sprites: list[Sprite], *, is_opaque: bool = False) -> list[Sprite]:
    if not sprites:
        return []
    first, *others = rects_of(sprites)
    area = first.unionall(others)
    image = Surface(area.size) if is_opaque else blank(*area.size, GROUND).convert_alpha()
    image.fblits(moved(sprites, (-area.left, -area.top)))
    return [(image, area.topleft)]


def moved(sprites: list[Sprite], way: tuple[int, int]) -> list[Sprite]:
    across, down = way
    return [(image, (x + across, y + down)) for image, (x, y) in sprites]


def pixels(camera: Camera, across: float, down: float) -> tuple[int, int]:
    """A way in the field, as one on the screen."""
    (x, y), (origin_x, origin_y) = camera.to_screen(across, down), camera.to_screen(0, 0)
    return x - origin_x, y - origin_y
