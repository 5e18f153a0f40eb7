"""What a place consists of. Its file is loaded when it is first seen."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, cast

from pygame import Surface

from ..paint import Point
from ..theme import Palette
from .easel import LEAST_VIEW, Easel
from .plain import Plain

POSTCARD_HORIZON = 0.8  # of its height


class Mover(NamedTuple):
    """Makes one straight trip again and again, on a way that nothing nearer crosses."""

    draw: Callable[[Easel, float], None]  # round the origin, at a share of its cycle of poses
    size: Point
    start: Point
    end: Point
    seconds: float  # for a trip
    head_start: float = 0.3  # the share of the trip that it has made at first
    poses: int = 1
    cycle: float = 1  # seconds
    sway: float = 0  # units up and down


class Place(Protocol):
    @property
    def MOVERS(self) -> tuple[Mover, ...]: ...

    def paint(self, easel: Easel) -> None: ...


def place_of(palette: Palette) -> Place:
    if palette.scenery == "grid":
        return Plain(palette)
    # The page's Python has no importlib. Level 1 means relative to this package.
    return cast("Place", __import__(palette.scenery.replace("-", "_"), globals(), None, [], 1))


def postcard(palette: Palette, size: tuple[int, int]) -> Surface:
    """Its place, with no field in it."""
    (width, height), image = size, Surface(size)
    easel = Easel(image, width / 2, height * POSTCARD_HORIZON, height / LEAST_VIEW[1], True)
    place_of(palette).paint(easel)
    return image
