"""Two badges circle in on each other, and burst into their evolution."""

from collections.abc import Sequence
from math import cos, pi, sin, tau

import pygame
from pygame import Surface

from ..rules.rows import Perk
from .badges import badge, family_colour
from .cache import cached
from .icons import icon
from .paint import Sprite, blank, centred, halo
from .perk_icons import shape, star
from .theme import WHITE, Colour

MEETING, GROWTH, SECONDS = 0.55, 0.25, 1.4
GROWTH_STAGES = 4
SPARKS, RAYS = 14, 12
SPARK = shape(star(4, 0.3), 0, 0, 10)


def evolving(
    perk: Perk, parents: Sequence[Perk], centre: tuple[int, int], side: int, seconds: float
) -> list[Sprite]:
    def at(image: Surface, turn: float, reach: float) -> Sprite:
        return centred(
            image, centre[0] + reach * side * cos(turn), centre[1] + reach * side * sin(turn)
        )

    if seconds < MEETING:
        done = (seconds / MEETING) ** 2
        return [
            at(badge(parent, side // 3), pi * (index + 1 + done), 0.33 * (1 - done))
            for index, parent in enumerate(parents)
        ]
    grown = (
        min(int((seconds - MEETING) / GROWTH * GROWTH_STAGES) + 1, GROWTH_STAGES) / GROWTH_STAGES
    )
    flown = 1 - (1 - (seconds - MEETING) / (SECONDS - MEETING)) ** 3
    colour = family_colour(perk)
    sparks = [
        at(icon(SPARK, side // (11 + 5 * (n % 3)), colour if n % 2 else WHITE),
           n * tau / SPARKS + 0.2, flown * (0.46 - 0.05 * (n * 2 % 3)))
        for n in range(SPARKS)
    ]  # fmt: skip
    image = badge(perk, round(side * (0.2 + 0.36 * grown)))
    return [at(rays(side, colour), 0, 0), *sparks, at(image, 0, 0)]


@cached(1)
def rays(side: int, colour: Colour) -> Surface:
    image, half = blank(side, side, colour), side / 2

    def ring(distance: int, alpha: int) -> None:
        pygame.draw.circle(image, (*colour, min(3 * alpha, 255)), (half, half), distance)

    halo(side // 2, 255, ring, rings=40)
    edges = [(half * (1 + 2 * x), half * (1 + 2 * y)) for x, y in star(RAYS)]
    shade = blank(side, side, WHITE)
    shade.fill((*WHITE, 90))
    for first, second in zip(edges[::2], edges[1::2], strict=True):
        pygame.draw.polygon(shade, WHITE, [(half, half), first, second])
    image.blit(shade, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return image.convert_alpha()
