"""A few pictures, shown in turn at one place."""

from typing import NamedTuple

from pygame import Surface

from ..cache import cached
from ..paint import Sprite, centred, faded


class Flash(NamedTuple):
    born: float
    seconds: float
    stages: list[Surface]
    x: float  # pixels
    y: float
    rise: float = 0


def flash_sprites(flashes: list[Flash], now: float) -> list[Sprite]:
    """Those that are over leave the list."""
    sprites = []
    for flash in flashes[:]:
        born, seconds, stages, x, y, rise = flash
        if (done := (now - born) / seconds) >= 1:
            flashes.remove(flash)
        else:
            image = stages[int(done * len(stages))]
            sprites.append(centred(image, x, y - rise * done * (2 - done)))
    return sprites


@cached(16)
def fading(image: Surface) -> list[Surface]:
    return [image, image, image, faded(image, 0.45)]
