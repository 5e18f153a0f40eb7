"""The few brushes that all sprites are painted with."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from .cache import cached
from .theme import GROUND, Colour

Sprite = tuple[Surface, tuple[int, int]]  # an image and its top left corner
Point = tuple[float, float]

VEIL_STRIP = 64  # pixels
OVERSAMPLING = 3  # shapes are drawn this much larger and scaled down, which smooths their edges


def blank(width: float, height: float, tint: Colour) -> Surface:
    """Transparent. Edges blend towards `tint` when it is scaled, not towards black."""
    image = Surface((max(round(width), 1), max(round(height), 1)), pygame.SRCALPHA)
    image.fill((*tint, 0))
    return image


def oversampled(width: float, height: float, tint: Colour) -> Surface:
    return blank(max(round(width), 1) * OVERSAMPLING, max(round(height), 1) * OVERSAMPLING, tint)


def scaled(image: Surface, size: Sequence[float]) -> Surface:
    """Smoothly. pygame reads beyond its memory when it widens a single row or column."""
    have = image.get_size()
    if 1 in have:
        least = [2 if side == 1 < wanted else side for side, wanted in zip(have, size, strict=True)]
        image = pygame.transform.scale(image, least)
    return pygame.transform.smoothscale(image, size)  # noqa: TID251


def reduced(image: Surface) -> Surface:
    size = image.get_width() // OVERSAMPLING, image.get_height() // OVERSAMPLING
    return scaled(image, size).convert_alpha()


def centred(image: Surface, x: float, y: float) -> Sprite:
    return image, (round(x - image.get_width() / 2), round(y - image.get_height() / 2))


def rects_of(sprites: list[Sprite]) -> list[Rect]:
    return [Rect(position, image.get_size()) for image, position in sprites]


def points_in(words: Sequence[str]) -> list[Point]:
    """From an x and a y in turn."""
    return [(float(x), float(y)) for x, y in zip(words[::2], words[1::2], strict=True)]


def stroke(image: Surface, colour: Sequence[int], points: Sequence[Point], radius: float) -> None:
    """Everything within `radius` of a line through the points."""
    for (x, y), (next_x, next_y) in pairwise(points):
        length = ((next_x - x) ** 2 + (next_y - y) ** 2) ** 0.5 or 1
        nx, ny = (next_y - y) * radius / length, (x - next_x) * radius / length
        corners = (x + nx, y + ny), (next_x + nx, next_y + ny), (next_x - nx, next_y - ny)
        pygame.draw.polygon(image, colour, (*corners, (x - nx, y - ny)))
    for point in points:
        pygame.draw.circle(image, colour, point, radius)


def halo(spread: int, alpha: int, draw: Callable[[int, int], object], rings: int = 10) -> None:
    """Call `draw(distance, alpha)` from the outside in, for a glow that fades with distance."""
    for distance in range(spread, 0, -max(spread // rings, 1)):
        draw(distance, round(alpha * (1 - (distance - 1) / spread) ** 2.2))


@cached(64)
def glowing_disc(radius: float, colour: Colour, spread: int, glow: Colour) -> Surface:
    size = 2 * (round(radius) + spread + 1)
    image, centre = blank(size, size, glow), (size / 2, size / 2)
    halo(spread, 150, lambda gap, a: pygame.draw.circle(image, (*glow, a), centre, radius + gap))
    disc = oversampled(2 * round(radius) + 2, 2 * round(radius) + 2, colour)
    pygame.draw.circle(disc, colour, disc.get_rect().center, radius * OVERSAMPLING)
    image = image.convert_alpha()
    image.blit(reduced(disc), (spread, spread))
    return image


def gradient(
    size: tuple[int, int], colours: Sequence[Sequence[int]], *, is_across: bool = False
) -> Surface:
    """Two or more colours at even distances, from the top or the left. Each may have an alpha."""
    width, height = max(size[0], 1), max(size[1], 1)
    stops = Surface((len(colours), 1) if is_across else (1, len(colours)), pygame.SRCALPHA)
    for index, colour in enumerate(colours):
        stops.set_at((index, 0) if is_across else (0, index), colour)
    line = scaled(stops, (width, 1) if is_across else (1, height))  # smooth scaling is slow
    return pygame.transform.scale(line.convert_alpha(), (width, height))


def faded(image: Surface, share: float) -> Surface:
    copy = image.copy()
    copy.fill((255, 255, 255, round(255 * share)), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


@cached(96)
def block(width: int, height: int, colour: Colour, alpha: int = 255) -> Surface:
    image = Surface((max(width, 0), max(height, 0)), pygame.SRCALPHA).convert_alpha()
    image.fill((*colour, alpha))
    return image


def veil(area: Rect, alpha: int) -> list[Sprite]:
    """Darken an area. One strip, repeated, saves a whole screen of memory."""
    return [
        (block(area.width, min(VEIL_STRIP, area.bottom - y), GROUND, alpha), (area.left, y))
        for y in range(area.top, area.bottom, VEIL_STRIP)
    ]


def repeated(strip: Surface, area: Rect) -> list[Sprite]:
    """Down an area, so that a tall one takes no more memory."""
    width, step = strip.get_size()
    return [
        (strip.subsurface(0, 0, width, min(step, area.bottom - y)), (area.left, y))
        for y in range(area.top, area.bottom, step)
    ]


def lengthened(image: Surface, area: Rect, head: int, foot: int) -> list[Sprite]:
    """To an area's height, by repeating what lies between its `head` and its `foot`."""
    width, height = image.get_size()
    middle = Rect(area.left, area.top + head, width, area.height - head - foot)
    return [
        (image.subsurface(0, 0, width, head), area.topleft),
        *repeated(image.subsurface(0, head, width, height - head - foot), middle),
        (image.subsurface(0, height - foot, width, foot), middle.bottomleft),
    ]
