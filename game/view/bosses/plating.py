"""What a boss's plates are made of. All is painted upright, on a cell of 28 by 20."""

import pygame
from pygame import Rect, Surface

from ..cache import cached
from ..theme import GROUND, ORANGE, WHITE, YELLOW, Colour, mix
from .features import MOUTHS, draw_figure
from .pen import Pen, curve

Size = tuple[int, int]
Sides = tuple[bool, ...]  # whether the left, the top, the right and the bottom are in the open
CORNER = 7
THROATS = ((58, 4, 30), (128, 14, 24), (226, 70, 16))  # by phase


def _pen(size: Size, tint: Colour) -> Pen:
    return Pen(size, (0, 0), size[1] / 20, tint)


def _outline(pen: Pen, ink: tuple[int, ...], sides: Sides, gaps: tuple[float, ...]) -> None:
    """Fill the hull to within `gaps` of its open sides. At the others it runs on out of sight."""
    left, top, right, bottom = [
        round((gap if is_open else -2 * CORNER) * pen.unit)
        for gap, is_open in zip(gaps, sides, strict=True)
    ]
    width, height = pen.image.get_size()
    box = Rect(left, top, width - left - right, height - top - bottom)
    pygame.draw.rect(pen.image, ink, box, 0, round((CORNER - gaps[0]) * pen.unit))


@cached(16)
def rim(size: Size, sides: Sides, light: Colour) -> Surface:
    pen = _pen(size, GROUND)
    pen.image.fill(mix(GROUND, light, 0.16))
    _outline(pen, mix(light, WHITE, 0.3), sides, (0, 0, 0, 0))
    _outline(pen, (*GROUND, 230), sides, (1.6,) * 4)
    _outline(pen, (*GROUND, 80), sides, (2.4,) * 4)
    _outline(pen, (*WHITE, 110), sides, (2.4, 2.4, 3.8, 4.6))
    _outline(pen, (*GROUND, 0), sides, (3.1, 3.7, 3.8, 4.6))
    return pen.finish()


@cached(8)
def seams(size: Size, is_machine: bool, is_hot: bool) -> Surface:
    """They show where one brick ends. In anger they glow."""
    pen = _pen(size, ORANGE if is_hot else GROUND)
    if is_machine:
        seam = [(0.3, 0.0), (0.3, 16), (4, 19.6), (28, 19.6)]
        pen.shape((*GROUND, 60), [(0, 16), (4, 20), (0, 20)])
        pen.line((*WHITE, 60), [(1.5, 15), (1.5, 0.7), (28, 0.7)], 0.9)
    else:
        seam = curve([(0, 0), (-1, 25.6), (29, 25.6), (28, 0)], 12)
        pen.shape((*GROUND, 52), [*seam, (28, 20), (0, 20)])
        pen.line((*WHITE, 56), [(x, y - 1.6) for x, y in seam[3:-3]], 1.2)
    pen.line((*mix(ORANGE, YELLOW, 0.5), 235) if is_hot else (*GROUND, 105), seam, 0.9 + is_hot / 2)
    return pen.finish()


@cached(2)
def mouth(size: Size, kind: str, light: Colour, phase: int = 1) -> Surface:
    pen = Pen(size, (size[0] / 2, size[1] / 2), size[1] / 2, GROUND)
    draw_figure(pen, MOUTHS[kind], size[0] / size[1], c=light, t=THROATS[phase - 1])
    return pen.finish()
