"""Pictures of light and fire. Sizes are in pixels."""

from math import cos, sin, tau

import pygame
from pygame import Surface

from ...chance import Chance
from ..cache import cached
from ..paint import Point, blank, gradient, oversampled, reduced, scaled
from ..theme import ORANGE, RED, WHITE, YELLOW, Colour, mix

GLARE_RINGS = 16
PUFFS, FIREBALL_PIXELS = 8, 26
SPARKS = 21
RAYS = 14
SHARD_STAGES = 6
SMOKE: Colour = (150, 40, 64)
# A fireball's stages: its reach, the hole in its middle, its alpha, and its shades from the rim in.
FIREBALL = (
    (0.55, 0, 255, (ORANGE, YELLOW, WHITE, WHITE)),
    (0.8, 0, 255, (RED, ORANGE, YELLOW, WHITE)),
    (0.92, 0.15, 240, (SMOKE, RED, ORANGE, YELLOW)),
    (1, 0.42, 205, (SMOKE, RED, ORANGE)),
    (1, 0.62, 150, (SMOKE, RED)),
    (1, 0.78, 90, (SMOKE,)),
)
# A firework's: where its sparks begin and end, and their alpha.
FIREWORK = ((0, 0.35, 255), (0.1, 0.6, 255), (0.3, 0.8, 255), (0.55, 0.92, 200), (0.8, 1, 110))


def _painted_glare(radius: int, colour: Colour, alpha: int) -> Surface:
    """A light without an edge, hottest in its middle."""
    image = blank(2 * GLARE_RINGS, 2 * GLARE_RINGS, colour)
    for ring in range(1, GLARE_RINGS):
        share = ring / GLARE_RINGS
        shade = *mix(colour, WHITE, share**4), round(alpha * share**1.7)
        pygame.draw.circle(image, shade, (GLARE_RINGS, GLARE_RINGS), GLARE_RINGS - ring)
    return scaled(image, (2 * radius, 2 * radius)).convert_alpha()


glare = cached(32)(_painted_glare)


@cached(3)
def fireball_stages(radius: int) -> list[Surface]:
    """Painted small and then enlarged, which softens them."""
    chance, stages = Chance(3), []
    puffs = [
        [(tau * (n + chance.share()) / PUFFS, chance.between(0.6, 1)) for n in range(PUFFS)]
        for _ in range(5)
    ]
    for share, hole, alpha, shades in FIREBALL:
        image = glare(FIREBALL_PIXELS, shades[0], alpha).copy()
        middle, (*layers, hollow) = image.get_rect().center, puffs
        clouds = [
            ((*shade, alpha), 0.9 - 0.17 * depth, layer)
            for depth, (shade, layer) in enumerate(zip(shades, layers, strict=False))
        ]
        for shade, size, layer in [*clouds, ((*SMOKE, alpha // 5), hole * 0.85, hollow)]:
            reach = size * FIREBALL_PIXELS
            pygame.draw.circle(image, shade, middle, reach * 0.5)
            for turn, out in layer:
                centre = _around(FIREBALL_PIXELS, turn, reach * out * 0.72)
                pygame.draw.circle(image, shade, centre, reach * (0.62 - 0.36 * out))
        side = round(2 * radius * share)
        stages.append(scaled(image, (side, side)))
    return stages


def firework_stages(radius: int, colour: Colour) -> list[Surface]:
    stages = []
    for tail, head, alpha in FIREWORK:
        reach = radius * head
        image = blank(2 * reach + radius / 8, 2 * reach + radius / 8, colour).convert_alpha()
        middle = image.get_width() / 2
        for spark in range(SPARKS):
            turn, out = tau * spark / SPARKS, radius * (1, 0.62, 0.86)[spark % 3]
            tip, width = _around(middle, turn, out * head), radius / (out * head) / 30
            sides = [_around(middle, turn + side, out * head) for side in (-width, width)]
            pygame.draw.polygon(
                image, (*colour, alpha), [_around(middle, turn, out * tail), *sides]
            )
            pygame.draw.circle(image, (*mix(colour, WHITE, 0.7), alpha), tip, radius / 28)
        stages.append(image)
    return stages


@cached(2)
def beam_image(size: tuple[int, int], core: Colour) -> Surface:
    """It gathers from nothing at its top."""
    half = (*RED, 130), (*ORANGE, 190), (*mix(ORANGE, core, 0.6), 225)
    image = gradient(size, (*half, core, *half[::-1]), is_across=True)
    fade = gradient(size, ((*WHITE, 0), (*WHITE, 150), WHITE, WHITE))
    image.blit(fade, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _around(middle: float, turn: float, reach: float) -> Point:
    return middle + reach * cos(turn), middle + reach * sin(turn)


def rays(radius: int, colour: Colour) -> Surface:
    image = blank(2 * radius, 2 * radius, WHITE).convert_alpha()
    image.fill((*WHITE, 70))
    for ray in range(RAYS):
        turns = [tau * (ray + edge) / RAYS for edge in (0, 0.4)]
        ends = [_around(radius, turn, 1.1 * radius) for turn in turns]
        pygame.draw.polygon(image, WHITE, [(radius, radius), *ends])
    image.blit(_painted_glare(radius, colour, 255), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@cached(48)
def shard_stages(colour: Colour, size: float) -> list[Surface]:
    """A splinter that turns as it shrinks, with one lit face."""
    stages = []
    for stage in range(SHARD_STAGES):
        side = size * (1 - stage / (SHARD_STAGES + 1.5))
        image = oversampled(side, side, colour)
        half = image.get_width() / 2
        angles = [stage * 1.1 + corner for corner in (0, 1.9, 3.4, 4.4)]
        corners = [(half + half * cos(angle), half + half * sin(angle)) for angle in angles]
        pygame.draw.polygon(image, colour, corners)
        pygame.draw.polygon(image, mix(colour, WHITE, 0.55), [(half, half), *corners[:2]])
        stages.append(reduced(image))
    return stages
