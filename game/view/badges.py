"""A perk's icon in the shape and colour of its family, and a whole build of them."""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import NamedTuple

import pygame
from pygame import Surface

from ..rules.content.perks import PERKS
from ..rules.rows import Perk
from .cache import cached
from .icons import paint_icon
from .lettering import Lettering
from .paint import Point, blank, oversampled, reduced
from .perk_icons import PERK_ICONS
from .theme import (
    CYAN,
    GREEN,
    GROUND,
    MAGENTA,
    ORANGE,
    PANEL,
    STEEL,
    VIOLET,
    WHITE,
    YELLOW,
    Colour,
    mix,
)

GAP = 0.12  # between badges, as a share of their size


class Frame(NamedTuple):
    colour: Colour
    corners: Sequence[Point]  # from -1 to 1


def star(points: int, inner: float = 1) -> list[Point]:
    turns = [(n * tau / (2 * points), inner if n % 2 else 1) for n in range(2 * points)]
    return [(reach * sin(turn), -reach * cos(turn)) for turn, reach in turns]


def _mirrored(*right_side: Point) -> list[Point]:
    return [*right_side, *[(-x, y) for x, y in reversed(right_side)]]


FRAMES = {
    "carom": Frame(YELLOW, _mirrored((0.2, -1), (1, -0.2), (1, 0.2), (0.2, 1))),
    "blast": Frame(ORANGE, [(1.04 * x, 1.04 * y) for x, y in star(10, 0.8)]),
    "lightning": Frame(VIOLET, [(-0.62, -0.88), (1, -0.88), (0.62, 0.88), (-1, 0.88)]),
    "swarm": Frame(GREEN, [(0.96 * x, 0.96 * y) for x, y in star(16)]),
    "guns": Frame(MAGENTA, _mirrored((0, -1), (0.84, -0.5), (0.84, 0.9))),
    "control": Frame(CYAN, _mirrored((0.88, -0.88), (0.88, 0.25), (0.6, 0.7), (0, 1))),
}
NO_FAMILY = Frame(STEEL, _mirrored((0.88, -0.88), (0.88, 0.88)))


def family_colour(perk: Perk) -> Colour:
    return FRAMES.get(getattr(perk, "family", ""), NO_FAMILY).colour


def badge(perk: Perk, size: int, *, is_dim: bool = False, is_lit: bool = False) -> Surface:
    """`size` pixels square. A perk that has no icon of its own keeps the stock one."""
    strokes = PERK_ICONS.get(perk.id, perk.icon)
    family, parents = getattr(perk, "family", ""), getattr(perk, "parents", ())
    return _badge(strokes, family, bool(parents), size, is_dim, is_lit)


@cached(128)
def _badge(
    strokes: str, family: str, is_evolved: bool, size: int, is_dim: bool, is_lit: bool
) -> Surface:
    colour, corners = FRAMES.get(family, NO_FAMILY)
    rim, fill, ink = colour, mix(GROUND, colour, 0.16), mix(colour, WHITE, 0.6)
    if is_evolved:
        rim, fill, ink = WHITE, mix(GROUND, colour, 0.5), WHITE
    if is_lit:
        rim, fill, ink = WHITE, mix(colour, WHITE, 0.3), GROUND
    if is_dim:
        colour, rim, fill, ink = [mix(PANEL, it, 0.4) for it in (colour, STEEL, PANEL, WHITE)]
    image = oversampled(size, size, rim)
    half = image.get_width() / 2
    layers = [(corners, 0.96, rim), (corners, 0.84, fill)]
    if is_evolved:  # rays behind it reach into the corners
        rays = [(0.98 * (x + y), 0.98 * (y - x)) for x, y in star(4, 0.42)]
        layers = [
            (rays, 1, colour),
            (corners, 1, colour),
            (corners, 0.9, rim),
            (corners, 0.8, fill),
        ]
    for points, reach, shade in layers:
        outline = [(half * (1 + reach * x), half * (1 + reach * y)) for x, y in points]
        pygame.draw.polygon(image, shade, outline)
    paint_icon(image, strokes, (half, half), half * (1.06 if is_evolved else 1.14), ink)
    return reduced(image)


def stacks(perks: Sequence[str]) -> dict[str, int]:
    """How often each was taken, with the families together."""
    families = [*FRAMES, ""]
    names = sorted(
        dict.fromkeys(perks), key=lambda name: families.index(getattr(PERKS[name], "family", ""))
    )
    return {name: perks.count(name) for name in names}


def stacked_badge(
    perk: Perk, count: int, size: int, lettering: Lettering, *, is_lit: bool = False
) -> Surface:
    image = badge(perk, size, is_lit=is_lit)
    return _counted(image, count, lettering) if count > 1 else image


@cached(48)
def _counted(image: Surface, count: int, lettering: Lettering) -> Surface:
    size, counted = image.get_width(), image.copy()
    figure = lettering.line(str(count), round(size * 0.48), WHITE)
    digits = figure.get_bounding_rect()
    plate = digits.inflate(size // 7, size // 7)
    plate.bottomright = size, size
    pygame.draw.rect(counted, GROUND, plate, 0, size // 10)
    counted.blit(figure, digits.move_to(center=plate.center), digits)
    return counted


def pitch(size: int) -> int:
    """From one badge to the next."""
    return size + round(size * GAP)


def build_image(perks: Sequence[str], width: int, size: int, lettering: Lettering) -> Surface:
    """Centred rows of equal length, at most `width` pixels wide."""
    counts, step = stacks(perks), pitch(size)
    rows = -(-len(counts) // max((width + step - size) // step, 1))
    columns = -(-len(counts) // max(rows, 1))
    image = blank(step * (columns - 1) + size, step * (rows - 1) + size, GROUND).convert_alpha()
    for index, (name, count) in enumerate(counts.items()):
        row, column = divmod(index, columns)
        indent = max((row + 1) * columns - len(counts), 0) * step // 2
        place = indent + column * step, row * step
        image.blit(stacked_badge(PERKS[name], count, size, lettering), place)
    return image
