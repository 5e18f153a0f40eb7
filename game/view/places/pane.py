"""The field is a pane of dark glass in front of the place."""

from pygame import Rect

from ..camera import Camera
from ..theme import Colour, Palette

GLASS = (132, 126, 146)  # multiplies what is behind it: the ball must be the clearest thing
TINTED = {"neon-dawn": (226, 128, 146)}  # by scenery: behind grey glass, orange turns brown
FRAME_WIDTH = 1.5  # field units


def glass_of(palette: Palette) -> Colour:
    return TINTED.get(palette.scenery, GLASS)


def frame_width(camera: Camera) -> int:
    return max(round(FRAME_WIDTH * camera.scale), 1)


def framed(camera: Camera, width: int, behind: int = 0) -> Rect:
    """The field with a border, and with another width of it `behind` the paddle."""
    left, right, bottom = [
        behind if side == camera.edge else width for side in ("left", "right", "bottom")
    ]
    x, y, across, down = camera.field
    return Rect(x - left, y - width, left + across + right, width + down + bottom)


def around(inner: Rect, outer: Rect) -> list[Rect]:
    """What is left of `outer` without `inner`."""
    inner = inner.clip(outer)
    return [
        Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
        Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
        Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
    ]
