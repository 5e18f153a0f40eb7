"""A perk's icon in the shape and colour of its family, and a whole build of them."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ..rules.content.perks import PERKS
from ..rules.rows import Perk
from .cache import cached
from .icons import paint_icon
from .lettering import Lettering
from .paint import Point, blank, oversampled, reduced
from .perk_icons import PERK_ICONS, star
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

MOST_PIPS = 4
GAP = 0.12  # between badges, as a share of their size


class Frame(NamedTuple):
    colour: Colour
    corners: Sequence[Point]  # from -1 to 1
    sign: str = ""  # the icon of the family as a whole


def _mirrored(*right_side: Point) -> list[Point]:
    return [*right_side, *[(-x, y) for x, y in reversed(right_side)]]


FRAMES = {
    "carom": Frame(YELLOW, _mirrored((0.2, -1), (1, -0.2), (1, 0.2), (0.2, 1)), "bank"),
    "blast": Frame(ORANGE, [(1.04 * x, 1.04 * y) for x, y in star(10, 0.8)], "burst"),
    "lightning": Frame(VIOLET, [(-0.62, -0.88), (1, -0.88), (0.62, 0.88), (-1, 0.88)], "bolt"),
    "swarm": Frame(GREEN, [(0.96 * x, 0.96 * y) for x, y in star(16)], "multiball"),
    "guns": Frame(MAGENTA, _mirrored((0, -1), (0.84, -0.5), (0.84, 0.9)), "rockets"),
    "control": Frame(CYAN, _mirrored((0.88, -0.88), (0.88, 0.25), (0.6, 0.7), (0, 1)), "wide"),
}
NO_FAMILY = Frame(STEEL, _mirrored((0.88, -0.88), (0.88, 0.88)))


def frame_of(perk: Perk) -> Frame:
    return FRAMES.get(perk.family, NO_FAMILY)


def family_colour(perk: Perk) -> Colour:
    return frame_of(perk).colour


def badge(perk: Perk, size: int, *, is_dim: bool = False, is_lit: bool = False) -> Surface:
    """`size` pixels square. A perk that has no icon of its own keeps the stock one."""
    strokes = PERK_ICONS.get(perk.id, perk.icon)
    return _badge(strokes, perk.family, bool(perk.parents), size, is_dim, is_lit)


def family_badge(family: str, size: int) -> Surface:
    return _badge(FRAMES[family].sign, family, False, size, False, False)


@cached(128)
def _badge(
    strokes: str, family: str, is_evolved: bool, size: int, is_dim: bool, is_lit: bool
) -> Surface:
    colour, corners, _ = FRAMES.get(family, NO_FAMILY)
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
    paint_icon(image, strokes, (half, half), half * (1.1 if is_evolved else 1.18), ink)
    return reduced(image)


def stacks(perks: Sequence[str]) -> dict[str, int]:
    """How often each was taken, with the families together."""
    families = [*FRAMES, ""]
    names = sorted(dict.fromkeys(perks), key=lambda name: families.index(PERKS[name].family))
    return {name: perks.count(name) for name in names}


def stacked_badge(
    perk: Perk, count: int, size: int, lettering: Lettering, *, is_lit: bool = False
) -> Surface:
    image = badge(perk, size, is_lit=is_lit)
    return _counted(image, count, lettering) if count > 1 else image


@cached(48)
def _counted(image: Surface, count: int, lettering: Lettering) -> Surface:
    """A pip for each. Only a Run without an end stacks so many that it takes a figure."""
    size, counted = image.get_width(), image.copy()
    if count <= MOST_PIPS:
        tally = oversampled(count * size // 5 + size // 10, size * 0.3, WHITE)
        step, middle = tally.get_width() / (count + 0.5), tally.get_height() / 2
        pygame.draw.rect(tally, GROUND, tally.get_rect(), 0, round(middle))
        for pip in range(count):
            pygame.draw.circle(tally, WHITE, (step * (pip + 0.75), middle), step * 0.38)
        tally = reduced(tally)
    else:
        figure = lettering.line(str(count), round(size * 0.6), WHITE)
        digits = figure.get_bounding_rect()
        tally = Surface(digits.inflate(2, 2).size)
        tally.blit(figure, (1, 1), digits)
    counted.blit(tally, tally.get_rect(bottomright=(size, size)))
    return counted


def pitch(size: int) -> int:
    """From one badge to the next."""
    return size + round(size * GAP)


def fitting(size: int, length: int) -> int:
    """How many badges stand in a row of that length."""
    return (length + pitch(size) - size) // pitch(size)


def largest_size(count: int, room: tuple[int, int], most: int) -> int:
    """At which so many badges fit in a grid."""
    for size in range(most, 1, -1):
        if fitting(size, room[0]) * fitting(size, room[1]) >= count:
            return size
    return 1


def build_picture(
    perks: Sequence[str], most: int, lettering: Lettering, room: tuple[int, int]
) -> Surface:
    size = largest_size(len(stacks(perks)), room, most)
    return build_image(perks, room[0], size, lettering)


def badge_places(perks: Sequence[str], width: int, size: int) -> dict[str, Rect]:
    """Centred rows of equal length, at most `width` pixels wide."""
    names, step, places = stacks(perks), pitch(size), {}
    rows = -(-len(names) // max(fitting(size, width), 1))
    columns = -(-len(names) // max(rows, 1))
    for index, name in enumerate(names):
        row, column = divmod(index, columns)
        indent = max((row + 1) * columns - len(names), 0) * step // 2
        places[name] = Rect(indent + column * step, row * step, size, size)
    return places


def build_image(perks: Sequence[str], width: int, size: int, lettering: Lettering) -> Surface:
    places = badge_places(perks, width, size)
    image = blank(*Rect().unionall(list(places.values())).size, GROUND).convert_alpha()
    for name, place in places.items():
        image.blit(stacked_badge(PERKS[name], perks.count(name), size, lettering), place)
    return image
