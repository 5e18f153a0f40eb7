"""The things that move: paddle, ball, drops and shots. `scale` is pixels in a field unit."""

from math import cos, pi, sin

import pygame
from pygame import Surface

from .. import physics
from ..chance import Chance
from ..rules.content.power_ups import POWER_UPS
from ..rules.motion import LOWEST
from .cache import cached
from .icons import icon, paint_icon
from .paint import (
    OVERSAMPLING,
    Point,
    blank,
    centred,
    faded,
    glowing_disc,
    halo,
    oversampled,
    reduced,
    stroke,
)
from .theme import BLACK, GROUND, MAGENTA, NAMED_COLOURS, ORANGE, WHITE, YELLOW, Colour, mix

PADDLE_MARGIN = 9  # field units around the capsule, for its glow
CHARGE_STEPS = 6
CHARGE_COLOURS = (YELLOW, ORANGE, MAGENTA)
SPIKE_REACH = 1.25  # of a harmful drop's radius
SHOT_LENGTH = 28  # field units
LIGHTNING_LENGTH = LOWEST  # from the ceiling, it reaches any brick
LIGHTNING_VARIANTS = 3


def spine_in_image(capsule: physics.Capsule, image: Surface, scale: float) -> list[Point]:
    """The physics' own spine, placed so that the capsule's (x, y) is the image's centre."""
    x, y = image.get_width() / 2, image.get_height() / 2
    points = physics.spine_points(capsule, 17 if capsule.rise else 2)
    return [(x + (px - capsule.x) * scale, y + (py - capsule.y) * scale) for px, py in points]


def paddle_image_size(capsule: physics.Capsule, scale: float) -> tuple[int, int]:
    half_height = capsule.rise + capsule.radius + PADDLE_MARGIN
    return 2 * round((capsule.width / 2 + PADDLE_MARGIN) * scale), 2 * round(half_height * scale)


@cached(24)
def paddle_image(capsule: physics.Capsule, scale: float, colour: Colour) -> Surface:
    size, radius = paddle_image_size(capsule, scale), capsule.radius * scale
    image = blank(*size, colour)
    spine = spine_in_image(capsule, image, scale)
    spread = round(PADDLE_MARGIN * scale)
    halo(spread, 120, lambda gap, alpha: stroke(image, (*colour, alpha), spine, radius + gap))

    body = oversampled(*size, colour)
    spine = spine_in_image(capsule, body, scale * OVERSAMPLING)
    radius *= OVERSAMPLING
    for lift, share, shade in (
        (0, 1, mix(colour, BLACK, 0.3)),
        (0.14, 0.84, colour),
        (0.36, 0.3, mix(colour, WHITE, 0.85)),
    ):
        stroke(body, shade, [(x, y - lift * radius) for x, y in spine], radius * share)
    for x, y in (spine[0], spine[-1]):
        pygame.draw.circle(body, mix(colour, GROUND, 0.75), (x, y), radius * 0.62)
        pygame.draw.circle(body, WHITE, (x, y), radius * 0.36)
    image = image.convert_alpha()
    image.blit(reduced(body), (0, 0))
    return image


@cached(2)
def ghost_paddle_image(capsule: physics.Capsule, scale: float) -> Surface:
    return faded(paddle_image(capsule, scale, WHITE), 0.35)


def ball_image(radius: float, scale: float, colour: Colour, glow: Colour) -> Surface:
    return glowing_disc(radius * scale, colour, round(radius * scale), glow)


def charge_colour(charge: int) -> Colour:
    return CHARGE_COLOURS[min(charge, len(CHARGE_COLOURS)) - 1]


@cached(24)
def charge_image(radius: float, scale: float, charge: int, step: int) -> Surface:
    """A ring about a ball, with a spark on it for each charge. `step` turns it."""
    colour, unit = charge_colour(charge), radius * scale * OVERSAMPLING
    image = oversampled(5 * radius * scale, 5 * radius * scale, colour)
    x, y = image.get_rect().center
    pygame.draw.circle(image, (*colour, 170), (x, y), 1.7 * unit, round(0.16 * unit))
    for spark in range(charge):
        turn = 2 * pi * (spark + step / CHARGE_STEPS) / charge
        centre = x + 1.65 * unit * cos(turn), y + 1.65 * unit * sin(turn)
        for size, shade in ((1.7, colour), (0.95, WHITE)):
            paint_icon(image, "P 0 -10 8 0 0 10 -8 0", centre, size * unit, shade)
    return reduced(image)


def power_up_colour(name: str) -> Colour:
    return NAMED_COLOURS[POWER_UPS[name].colour]


def drop_picture(name: str, size: tuple[int, int]) -> Surface:
    return drop_image(name, size[1] * 0.55)


@cached(48)
def drop_image(name: str, radius: float) -> Surface:
    """`radius` is in pixels."""
    colour = power_up_colour(name)
    image = glowing_disc(radius, colour, round(radius * 0.6), colour).copy()
    x, y = image.get_rect().center
    image.blit(*centred(token_image(name, radius), x, y))
    if not POWER_UPS[name].is_harmful:
        glint = icon("glint", round(radius * 1.1), WHITE)
        image.blit(*centred(glint, x - 0.74 * radius, y - 0.74 * radius))
    return image


@cached(48)
def token_image(name: str, radius: float) -> Surface:
    """A helpful one is a bright coin, and a harmful one a black mine with spikes."""
    power_up, colour = POWER_UPS[name], power_up_colour(name)
    side = 2 * round(radius * 1.4)
    image = oversampled(side, side, GROUND)
    (x, y), radius = image.get_rect().center, radius * OVERSAMPLING
    if power_up.is_harmful:
        for shade, tip, root in (
            (BLACK, SPIKE_REACH + 0.12, 0.96),
            (mix(colour, WHITE, 0.7), SPIKE_REACH, 0.8),
            (colour, 1.02, 0.86),
        ):
            spikes = [(radius * (root if n % 3 else tip), n * pi / 12) for n in range(24)]
            pygame.draw.polygon(image, shade, [(x + r * sin(a), y + r * cos(a)) for r, a in spikes])
        pygame.draw.circle(image, mix(colour, BLACK, 0.9), (x, y), radius * 0.76)
        paint_icon(image, power_up.icon, (x, y), radius * 1.22, WHITE)
        return reduced(image)
    for shade, share, lift in (
        (GROUND, 1.08, 0),
        (mix(colour, WHITE, 0.85), 0.94, 0),
        (colour, 0.86, -0.05),
        (mix(colour, WHITE, 0.3), 0.76, 0.05),
        (mix(colour, WHITE, 0.46), 0.6, 0.2),
        (mix(colour, WHITE, 0.64), 0.4, 0.38),
    ):
        centre = x - lift * radius / 2, y - lift * radius
        pygame.draw.circle(image, shade, centre, radius * share)
    paint_icon(image, power_up.icon, (x, y), radius * 1.36, mix(colour, GROUND, 0.92))
    return reduced(image)


@cached(4)
def shot_image(name: str, scale: float) -> Surface:
    """The tip is at the top."""
    image = oversampled(16 * scale, SHOT_LENGTH * scale, ORANGE)
    unit, middle = scale * OVERSAMPLING, image.get_width() / 2
    if name == "rocket":
        flame = (middle - 3 * unit, 13 * unit), (middle + 3 * unit, 13 * unit), (middle, 28 * unit)
        pygame.draw.polygon(image, ORANGE, flame)
        paint_icon(image, "rockets", (middle, 8 * unit), 16 * unit, WHITE)
    elif name == "lance":
        stroke(image, (*YELLOW, 120), [(middle, 6 * unit), (middle, 24 * unit)], 3.6 * unit)
        stroke(image, WHITE, [(middle, 6 * unit), (middle, 26 * unit)], 1.4 * unit)
        tip = (middle, 0), (middle - 5 * unit, 12 * unit), (middle + 5 * unit, 12 * unit)
        pygame.draw.polygon(image, WHITE, tip)
    else:
        stroke(image, (*ORANGE, 110), [(middle, 3 * unit), (middle, 16 * unit)], 2.6 * unit)
        stroke(image, YELLOW, [(middle, 3 * unit), (middle, 11 * unit)], 1.4 * unit)
    return reduced(image)


@cached(8)
def ring_image(radius: int, width: int, colour: Colour, alpha: int = 255) -> Surface:
    image = blank(2 * radius + 4, 2 * radius + 4, colour)
    pygame.draw.circle(image, (*colour, alpha), image.get_rect().center, radius, max(width, 1))
    return image.convert_alpha()


@cached(10)
def ring_stages(radius: int, colour: Colour) -> list[Surface]:
    return [
        ring_image(round(radius * share), round(radius * width), colour, alpha)
        for share, width, alpha in (
            (0.4, 0.3, 230),
            (0.65, 0.22, 180),
            (0.85, 0.12, 130),
            (1, 0.05, 80),
        )
    ]


@cached(LIGHTNING_VARIANTS)
def lightning_image(
    scale: float, variant: int, colour: Colour, is_calm: bool, strands: int = 1
) -> Surface:
    """It ends in the middle of the bottom edge."""
    image, joints = blank(26 * scale, LIGHTNING_LENGTH * scale, colour), 20
    chance, step = Chance(variant), image.get_height() / joints
    for _ in range(strands):
        sways = [chance.between(-10, 10) for _ in range(joints)] + [0]
        line = [((13 + sway) * scale, n * step) for n, sway in enumerate(sways)]
        stroke(image, (*colour, 120), line, 3 * scale)
        if not is_calm:
            stroke(image, WHITE, line, 1.1 * scale)
    return image.convert_alpha()


@cached(6)
def column_image(width: int, height: int, colour: Colour, alpha: int) -> Surface:
    """It fades in from the top to `alpha`, between two hard edges."""
    image, bands, edge = blank(width, height, colour), 20, max(height // 140, 1)
    for band in range(bands):
        top = band * height // bands
        image.fill((*colour, alpha * band // bands), (0, top, width, height))
        for x in (0, width - edge):
            image.fill((*colour, 255 * band // bands), (x, top, edge, height))
    return image.convert_alpha()
