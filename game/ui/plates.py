"""What a button stands on. Only corners are drawn; the rest is stretched, which is quick."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ..view.cache import cached
from ..view.paint import OVERSAMPLING, Sprite, blank, gradient, halo, oversampled, reduced, scaled
from ..view.theme import BLACK, GROUND, PANEL, WHITE, Colour, mix

AURA = 32  # pixels in its radius, before it is enlarged


class Finish(NamedTuple):
    face: tuple[Colour, ...]  # from top to bottom
    rim: tuple[Colour, ...] = ()
    lip: float = 0  # points of its side that show below the face
    alpha: int = 255
    glow: Colour | None = None


def lit(colour: Colour) -> Finish:
    """The one thing to press."""
    face = mix(colour, WHITE, 0.7), colour, mix(colour, (30, 90, 255), 0.3)
    return Finish(face, (WHITE, colour, mix(colour, (10, 20, 110), 0.62)), 3, glow=colour)


def raised(colour: Colour, strength: float = 0.3) -> Finish:
    face = mix(PANEL, colour, strength), mix(PANEL, colour, strength / 4)
    rim = mix(PANEL, colour, 0.55 + strength), mix(PANEL, colour, 0.2 + strength)
    return Finish(face, (*rim, mix(BLACK, colour, strength * 0.7)), 2.5)


def outlined(colour: Colour, strength: float) -> Finish:
    face = mix(PANEL, colour, strength), mix(GROUND, colour, strength / 2 + 0.04)
    return Finish(face, (colour, mix(PANEL, colour, 0.45)))


def glass(colour: Colour, alpha: int) -> Finish:
    """Flat, and the scenery shows through."""
    return Finish((colour, mix(colour, GROUND, 0.25)), alpha=alpha)


def rounded(image: Surface, radius: int) -> Surface:
    """Trim its corners, in place."""
    width, height = image.get_size()
    if (radius := min(radius, width // 2, height // 2)) > 0:
        disc = _ring(radius, radius, WHITE)
        for x, left in ((0, 0), (radius, width - radius)):
            for y, top in ((0, 0), (radius, height - radius)):
                image.blit(disc, (left, top), (x, y, radius, radius), pygame.BLEND_RGBA_MULT)
    return image


@cached(20, "screen")
def plate(size: tuple[int, int], finish: Finish, radius: int, point: float) -> Surface:
    image = gradient(size, [(*colour, finish.alpha) for colour in finish.rim or finish.face])
    if finish.rim:
        line = max(round(1.2 * point), 1)
        face = size[0] - 2 * line, size[1] - 2 * line - round(finish.lip * point)
        image.blit(rounded(gradient(face, finish.face), radius - line), (line, line))
    return rounded(image, radius)


@cached(1, "screen")
def aura(size: tuple[int, int], colour: Colour, alpha: int) -> Surface:
    """A soft oval, which fades to nothing at its edge."""
    patch = blank(2 * AURA, 2 * AURA, colour).convert_alpha()
    for radius in range(AURA - 1, 0, -1):
        depth = min((1 - radius / AURA) * 1.7, 1)
        ink = *colour, round(alpha * depth * depth * (3 - 2 * depth))
        pygame.draw.circle(patch, ink, (AURA, AURA), radius)
    return scaled(patch, (max(size[0], 1), max(size[1], 1)))


def glow_round(rect: Rect, radius: int, spread: int, colour: Colour) -> Sprite:
    outer = rect.inflate(2 * spread, 2 * spread)
    return _glow(outer.size, min(radius, min(rect.size) // 2), spread, colour), outer.topleft


def ring_round(rect: Rect, radius: int, line: int, colour: Colour) -> Sprite:
    """It stands clear of the rectangle by the width of its line."""
    outer = rect.inflate(4 * line, 4 * line)
    radius = min(radius + 2 * line, min(outer.size) // 2)
    return _frame(outer.size, radius, line, colour), outer.topleft


@cached(4, "screen")
def _glow(size: tuple[int, int], radius: int, spread: int, colour: Colour) -> Surface:
    reach = radius + spread
    disc, centre = blank(2 * reach, 2 * reach, colour), (reach, reach)

    def ring(gap: int, alpha: int) -> None:
        pygame.draw.circle(disc, (*colour, alpha), centre, radius + gap)

    halo(spread, 150, ring, rings=20)
    return _stretched(disc.convert_alpha(), size)


@cached(2, "screen")
def _frame(size: tuple[int, int], radius: int, line: int, colour: Colour) -> Surface:
    return _stretched(_ring(radius, line, colour), size)


@cached(16, "screen")
def _ring(radius: int, line: int, colour: Colour) -> Surface:
    image = oversampled(2 * radius, 2 * radius, colour)
    centre = image.get_rect().center
    pygame.draw.circle(image, colour, centre, radius * OVERSAMPLING, line * OVERSAMPLING)
    return reduced(image)


def _stretched(disc: Surface, size: tuple[int, int]) -> Surface:
    """Pull its quarters apart, and repeat its middle row and column between them."""
    size, half = (max(size[0], 0), max(size[1], 0)), disc.get_width() // 2
    image = Surface(size, pygame.SRCALPHA, disc)
    across, down = [
        [(0, half, 0, half), (half, 1, half, side - 2 * half), (half, half, side - half, half)]
        for side in size
    ]
    for x, width, left, to_width in across:
        for y, height, top, to_height in down:
            if to_width > 0 and to_height > 0:
                target = image.subsurface(left, top, to_width, to_height)
                pygame.transform.scale(disc.subsurface(x, y, width, height), target.size, target)
    return image
