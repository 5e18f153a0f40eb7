"""What cards and dialogs are made of: shaped frames, lit windows and ribbons."""

from collections.abc import Sequence
from math import cos, sin, tau

import pygame
from pygame import Rect, Surface

from ..view.cache import cached
from ..view.paint import Point, Sprite, blank, gradient, halo, lengthened, scaled
from ..view.theme import BLACK, GROUND, PANEL, WHITE, Colour, mix
from .plates import glow_round, rounded

Shape = Sequence[Point]  # corners from -1 to 1

RIBBON: Shape = (-0.4, -1), (1, -1), (0.4, 1), (-1, 1)
SLANT = 0.6  # of a ribbon's height: the width that its ends take from its words
SHADOW: Colour = (44, 10, 84)  # suits a light of any colour
BODY = mix(GROUND, PANEL, 0.6)
GLOW, CORNER, RIM, STRIP = 12, 20, 2, 24  # points
RAYS = 14
GLOW_PIXELS = 48  # across a window's glow, which is painted small and stretched


def outline(shape: Shape, rect: Rect, corner: float) -> list[Point]:
    """Each quarter of the shape, `corner` pixels wide, moved to its corner of the rectangle."""
    width, height = [max([abs(point[axis]) for point in shape]) for axis in (0, 1)]
    middle_x, middle_y = rect.left + (rect.width - 1) / 2, rect.top + (rect.height - 1) / 2
    apart_x, apart_y = middle_x - rect.left - corner, middle_y - rect.top - corner
    points: list[Point] = []
    for index, (x, y) in enumerate(shape):
        # A point between two quarters belongs to both.
        for other_x, other_y in shape[index - 1], shape[(index + 1) % len(shape)]:
            is_right, is_low = (round(x, 3) or other_x) > 0, (round(y, 3) or other_y) > 0
            point = (
                middle_x + x / width * corner + (apart_x if is_right else -apart_x),
                middle_y + y / height * corner + (apart_y if is_low else -apart_y),
            )
            points += [point] * (point not in points)
    return points


def cut_out(image: Surface, points: Sequence[Point], edge: Colour) -> Surface:
    """Clear all that lies outside the points. A fine line hides the steps of the cut."""
    mask = blank(*image.get_size(), WHITE)
    pygame.draw.polygon(mask, WHITE, points)
    image.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    pygame.draw.aalines(image, edge, True, points)
    return image


def showcase(size: tuple[int, int], colour: Colour, sky: Colour) -> Surface:
    """A window for a picture, with rays that spread from a glow behind it."""
    width, height = size = max(size[0], 1), max(size[1], 1)
    light, middle = blank(GLOW_PIXELS, GLOW_PIXELS, BLACK), GLOW_PIXELS / 2

    red, green, blue = [channel**3 // 255**2 for channel in colour]
    deep = red, green, blue  # a light that only got dimmer would look muddy
    shades = gradient((1, 256), (mix(GROUND, sky, 0.7), mix(sky, deep, 0.45), deep, colour))

    def ring(distance: int, strength: int) -> None:
        pygame.draw.circle(light, shades.get_at((0, strength)), (middle, middle), distance)

    halo(GLOW_PIXELS * 7 // 8, 255, ring, rings=GLOW_PIXELS)
    image = scaled(light, size)
    shade = blank(*size, WHITE)
    shade.fill(WHITE)
    turns = [(n + 0.5) * tau / (2 * RAYS) for n in range(2 * RAYS)]
    ends = [(width / 2 + sum(size) * cos(it), height / 2 + sum(size) * sin(it)) for it in turns]
    for first, second in zip(ends[::2], ends[1::2], strict=True):
        pygame.draw.polygon(shade, (196, 196, 212), [(width / 2, height / 2), first, second])
    image.blit(shade, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return image.convert_alpha()


def ribbon(words: Surface, size: tuple[int, int], colour: Colour) -> Surface:
    """A bright, slanted plate for dark words. It grows for letters that reach far up or down."""
    ink = words.get_bounding_rect()
    rect = Rect(0, 0, size[0], max(size[1], ink.height + 4))
    image = gradient(rect.size, (mix(colour, WHITE, 0.6), mix(colour, WHITE, 0.1), colour))
    place = ink.move(words.get_rect(center=rect.center).topleft).clamp(rect.inflate(0, -4))
    image.blit(words, place, ink)
    return cut_out(image, outline(RIBBON, rect, rect.height / 2 - 1), mix(colour, WHITE, 0.6))


def board(rect: Rect, colour: Colour, point: float) -> list[Sprite]:
    """A dark board in a glowing rim."""
    area = rect.inflate(2 * round(GLOW * point), 2 * round(GLOW * point))
    image, cap = _short_board(area.width, colour, point)
    return lengthened(image, area, cap, cap)


@cached(2, "screen")
def _short_board(width: int, colour: Colour, point: float) -> tuple[Surface, int]:
    """With the height of each of its rounded ends."""
    glow, corner, rim, strip = [max(round(it * point), 1) for it in (GLOW, CORNER, RIM, STRIP)]
    rect = Rect(glow, glow, max(width - 2 * glow, 1), 2 * corner + strip)
    image = glow_round(rect, corner, glow, mix(GROUND, colour, 0.75))[0].copy()
    for gap, shade in (0, colour), (rim, BODY):
        layer = rect.inflate(-2 * gap, -2 * gap)
        image.blit(rounded(gradient(layer.size, (shade, shade)), corner - gap), layer)
    return image, glow + corner
