"""The things that are no boxes. Each is drawn from the shape that collides."""

from math import cos, sin, tau

import pygame
from pygame import Surface

from ... import physics
from ...rules.motion import DRIFTER_RADIUS
from ...rules.parts import shape_in
from ...rules.rows import BrickKind
from ..cache import cached
from ..icons import paint_icon
from ..paint import OVERSAMPLING, Point, glowing_disc, oversampled, reduced, stroke
from ..theme import BLACK, GROUND, NAMED_COLOURS, VIOLET, WHITE, Colour, mix

CELL = physics.Box(-14, -10, 14, 10)  # a cell about its centre, in field units
REACH = 19  # from there, with the glow


@cached(16)
def thing_image(kind: BrickKind, scale: float, *, is_side_on: bool = False) -> Surface:
    """Its centre is its cell's. Side-on, a bar is turned and an icon stays upright."""
    shape, colour = shape_in(CELL, kind.shape), NAMED_COLOURS[kind.material]
    image = oversampled(2 * REACH * scale, 2 * REACH * scale, colour)
    unit, centre = scale * OVERSAMPLING, image.get_rect().center
    if isinstance(shape, physics.Bar):
        ends = [(y, -x) if is_side_on else (x, y) for x, y in (shape[:2], shape[2:4])]
        line = [(centre[0] + x * unit, centre[1] + y * unit) for x, y in ends]
        for share, shade in ((1, mix(colour, WHITE, 0.2)), (0.45, WHITE)):
            stroke(image, shade, line, shape.radius * unit * share)
        return reduced(image)
    radius = shape.radius * unit
    for step in range(5, 0, -1):
        pygame.draw.circle(image, (*colour, 90 - 16 * step), centre, radius + step * unit)
    (_paint_portal if kind.is_portal else _paint_bumper)(image, centre, radius, colour)
    if kind.icon:
        paint_icon(image, kind.icon, centre, radius * 1.1, WHITE)
    return reduced(image)


@cached(2)
def drifter_image(scale: float) -> Surface:
    radius = DRIFTER_RADIUS * scale
    image = glowing_disc(radius, mix(VIOLET, WHITE, 0.4), round(radius / 2), VIOLET).copy()
    face = oversampled(*image.get_size(), GROUND)
    centre, radius = face.get_rect().center, radius * OVERSAMPLING
    pygame.draw.circle(face, mix(VIOLET, GROUND, 0.8), centre, radius * 0.84)  # a drop is bright
    paint_icon(face, "drifter", centre, 1.35 * radius, WHITE)
    image.blit(reduced(face), (0, 0))
    return image


def _paint_bumper(image: Surface, centre: Point, radius: float, colour: Colour) -> None:
    for share, shade in ((1, WHITE), (0.86, colour), (0.6, mix(colour, BLACK, 0.55))):
        pygame.draw.circle(image, shade, centre, radius * share)
    paint_icon(image, "star", centre, radius * 0.95, WHITE)


def _paint_portal(image: Surface, centre: Point, radius: float, colour: Colour) -> None:
    """A hole, with arms that wind into it."""
    pygame.draw.circle(image, colour, centre, radius)
    pygame.draw.circle(image, BLACK, centre, radius * 0.9)
    for arm in range(5):
        spiral = [(radius * (0.92 - 0.07 * n), tau * (arm / 5 + n / 24)) for n in range(4)]
        points = [(centre[0] + r * cos(turn), centre[1] + r * sin(turn)) for r, turn in spiral]
        stroke(image, colour, points, radius * 0.06)
