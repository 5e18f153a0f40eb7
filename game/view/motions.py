"""The ways in which a part of a screen comes on. Each gives sprites for a share of its time."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, sin, tau

import pygame
from pygame import Surface

from .icons import icon
from .paint import Point, Sprite, centred, scaled
from .perk_icons import shape, star
from .theme import WHITE, Colour

Motion = Callable[[float], list[Sprite]]  # from 0 to 1, where it stays
Painter = Callable[[], Surface]  # called at first sight, which spreads a screen's cost over frames

SPARK = shape(star(4, 0.3), 0, 0, 10)
SIZE_STAGES = 4
SPARKS = 10
LONGEST_REACH = 130  # pixels, beyond which sparks get no larger


def eased(share: float) -> float:
    """Fast at first."""
    return 1 - (1 - share) ** 3


def landing(paint: Painter, centre: Point, first_scale: float) -> Motion:
    image = lru_cache(1)(paint)

    @lru_cache(1)
    def at(stage: int) -> list[Sprite]:
        scale = first_scale + (1 - first_scale) * stage / SIZE_STAGES
        resize = scaled if scale > 1 else pygame.transform.scale  # only enlarging shows the pixels
        size = [int(side * scale) for side in image().get_size()]
        return [centred(image() if stage == SIZE_STAGES else resize(image(), size), *centre)]

    return lambda share: at(int(share * SIZE_STAGES))


def sliding(paint: Painter, start: Point, end: Point) -> Motion:
    image = lru_cache(1)(paint)

    def at(share: float) -> list[Sprite]:
        x, y = [a + (b - a) * eased(share) for a, b in zip(start, end, strict=True)]
        return [centred(image(), x, y)]

    return at


def burst(centre: Point, reach: float, colour: Colour) -> Motion:
    """Sparks fly out and shrink to nothing."""

    def at(share: float) -> list[Sprite]:
        size = round(min(reach, LONGEST_REACH) * 0.1 * (SIZE_STAGES - int(share * SIZE_STAGES)))
        sparks = []
        for index in range(SPARKS if size else 0):
            turn, flown = index * tau / SPARKS, reach * (0.4 + eased(share) * (0.8 - index % 2 / 4))
            spark = icon(SPARK, size, WHITE if index % 2 else colour)
            sparks.append(
                centred(spark, centre[0] + flown * sin(turn), centre[1] - flown * cos(turn))
            )
        return sparks

    return at
