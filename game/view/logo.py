"""The game's name in chrome with a neon rim. Carom's has letters of its own, and a banked shot."""

from itertools import pairwise
from math import cos, sin, tau

import pygame
from pygame import Rect, Surface

from .cache import cached
from .lettering import Lettering
from .paint import (
    Point,
    Sprite,
    blank,
    block,
    centred,
    glowing_disc,
    gradient,
    points_in,
    scaled,
    stroke,
)
from .theme import CYAN, GROUND, MAGENTA, ORANGE, WHITE, YELLOW, Colour, mix

OWN_TITLE = "Carom"
WIDTH, HEIGHT = 136, 40  # of the logo, in units of which a letter is 20 tall
LEFT, TOP = 8, 10  # of its first letter
SLANT = 0.2
LEADING = 12  # between the lines of another title, in hundredths of its size
# For each letter: its left edge, its outline, and any hole.
LETTERS = (
    (0, "5 0 21 0 18.5 5 7.5 5 5.5 7 5.5 13 7.5 15 19 15 17 20 5 20 0 15 0 5", ""),
    (20, "0 20 9 0 15 0 24 20 18 20 16.6 16.6 7.4 16.6 6 20", "12 5.8 14.7 12.4 9.3 12.4"),
    (46.5, "0 0 15 0 19 4 19 9.5 15.5 13 20 20 13.8 20 9.8 13.5 5.5 13.5 5.5 20 0 20",
     "5.5 4.6 12.5 4.6 13.7 5.8 13.7 8 12.5 9.2 5.5 9.2"),
    (93, "0 20 0 0 5.5 0 12 10 18.5 0 24 0 24 20 18.5 20 18.5 9.5 12 19 5.5 9.5 5.5 20", ""),
)  # fmt: skip
BALL = (79, 10)  # at rest in the O
O_RADII = (11.3, 6.6)
SHOT = ((-7, 13), (12, 26), (60, -6), BALL)
TRAIL = (((*ORANGE, 70), 2.2), (ORANGE, 1.2), (mix(YELLOW, WHITE, 0.4), 0.7))  # inks and radii
SKY = (WHITE, (190, 245, 255), (70, 190, 255), (40, 70, 220))  # what the chrome mirrors
LAND = ((110, 20, 150), MAGENTA, (255, 170, 150), (255, 245, 210))
SIDE: Colour = (74, 16, 110)


@cached(1)
def logo(title: str, size: tuple[int, int], lettering: Lettering) -> Surface:
    """No larger than `size`."""
    unit = max(min(size[0] / WIDTH, size[1] / HEIGHT), 0.2)
    if title != OWN_TITLE:
        return chrome_words(title.upper(), size, lettering, unit)
    letters = _chrome(_own_letters(unit), round(TOP * unit), round(20 * unit), unit)
    image = blank(*letters.get_size(), MAGENTA).convert_alpha()
    *behind, in_front = _trail(unit)
    image.fblits([*behind, (letters, (0, 0)), in_front, *_ball_and_cushions(unit)])
    return image


def _at(x: float, y: float, unit: float) -> Point:
    return (LEFT + x + (20 - y) * SLANT) * unit, (TOP + y) * unit


def _own_letters(unit: float) -> Surface:
    size = round(WIDTH * unit), round(HEIGHT * unit)
    mask, inks = blank(2 * size[0], 2 * size[1], WHITE), (WHITE, (*WHITE, 0))
    for left, *outlines in LETTERS:
        for outline, ink in zip(filter(None, outlines), inks, strict=False):
            corners = points_in(outline.split())
            pygame.draw.polygon(mask, ink, [_at(left + x, y, 2 * unit) for x, y in corners])
    turns = [tau * step / 48 for step in range(48)]
    for radius, ink in zip(O_RADII, inks, strict=True):
        ring = [(BALL[0] + radius * cos(it), BALL[1] + radius * sin(it)) for it in turns]
        pygame.draw.polygon(mask, ink, [_at(x, y, 2 * unit) for x, y in ring])
    return scaled(mask, size)


def chrome_words(title: str, size: tuple[int, int], lettering: Lettering, unit: float) -> Surface:
    """On one line or two, whichever lets them be larger."""
    margin, words = round(5 * unit), lettering.unbreakable(title)
    width, height = max(size[0] - 2 * margin, 1), max(size[1] - 2 * margin, 1)

    # Of a line, in hundredths of its size. Accents and other scripts reach beyond the capitals.
    tallness = max(lettering.line(title, 100, WHITE).get_bounding_rect().height + LEADING, 100)

    def widest(lines: list[str]) -> int:
        return max(lettering.width(line, 100) for line in lines) + 1

    def largest(lines: list[str]) -> int:
        return min(100 * width // widest(lines), 100 * height // (len(lines) * tallness))

    splits = [
        ["".join(half).rstrip() for half in (words[:n], words[n:])] for n in range(1, len(words))
    ]
    lines = max([[title], *sorted(splits, key=widest)], key=largest)
    letter_size = max(largest(lines), 8)
    pitch = letter_size * tallness // 100
    image = blank(size[0], pitch * len(lines) + 2 * margin, MAGENTA).convert_alpha()
    for index, line in enumerate(lines):
        mask = blank(size[0], pitch + 2 * margin, WHITE)
        letters = lettering.line(line, letter_size, WHITE, width)
        mask.blit(*centred(letters, *mask.get_rect().center))
        ink = mask.get_bounding_rect()
        image.blit(_chrome(mask, ink.top, ink.height, letter_size / 32), (0, index * pitch))
    return image


def _chrome(mask: Surface, top: int, height: int, unit: float) -> Surface:
    """White letters, which lie between `top` and `top + height`, as metal."""
    size, rim = mask.get_size(), max(round(0.7 * unit), 1)
    wide, bold = [blank(*size, WHITE) for _ in range(2)]
    wide.fblits([(mask, (-rim, 0)), (mask, (rim, 0))])
    bold.fblits([(wide, (0, -rim)), (wide, (0, rim))])

    step = max(round(3.2 * unit), 1)
    small = scaled(bold, (size[0] // step + 1, size[1] // step + 1))
    image = scaled(_tinted(small, mix(MAGENTA, SIDE, 0.25)), size)
    side = _tinted(bold, SIDE)
    image.fblits([(side, (rim, 3 * rim)), (_tinted(bold, (255, 170, 240)), (0, 0))])
    image.blit(_tinted(mask, GROUND), (0, rim // 2))

    face, horizon = mask.copy(), height * 11 // 20
    face.blit(gradient((size[0], horizon), SKY), (0, top), None, pygame.BLEND_RGB_MULT)
    land = gradient((size[0], height - horizon), LAND)
    face.blit(land, (0, top + horizon), None, pygame.BLEND_RGB_MULT)
    image.blit(face, (0, 0))
    return image.convert_alpha()


def _tinted(mask: Surface, colour: Colour) -> Surface:
    image = Surface(mask.get_size(), pygame.SRCALPHA, mask)
    image.fill((*colour, 255))
    image.blit(mask, (0, 0), None, pygame.BLEND_RGBA_MULT)
    return image


def _trail(unit: float) -> list[Sprite]:
    """Each leg of the shot, wider and hotter than the last."""
    points, sprites = [_at(x, y, unit) for x, y in SHOT], []
    for leg, ends in enumerate(pairwise(points)):
        (x, y), (to_x, to_y) = ends
        box = Rect(x, y, to_x - x, to_y - y)
        box.normalize()
        box.inflate_ip(6 * unit + 2, 6 * unit + 2)
        image = blank(2 * box.width, 2 * box.height, ORANGE)
        line = [(2 * (x - box.left), 2 * (y - box.top)) for x, y in ends]
        for ink, radius in TRAIL:
            stroke(image, ink, line, radius * (1 + leg * 0.55) * unit)
        sprites.append((scaled(image, box.size), box.topleft))
    return sprites


def _ball_and_cushions(unit: float) -> list[Sprite]:
    rail = block(round(14 * unit), round(unit) or 1, CYAN)
    spark = glowing_disc(1.3 * unit, WHITE, round(2.4 * unit) + 1, YELLOW)
    sprites = []
    for x, y in SHOT[1:-1]:
        beyond = y + (1.8 if y > BALL[1] else -1.8)
        sprites += [centred(rail, *_at(x, beyond, unit)), centred(spark, *_at(x, y, unit))]
    ball = glowing_disc(3.7 * unit, WHITE, round(5 * unit) + 1, YELLOW)
    return [*sprites, centred(ball, *_at(*BALL, unit))]
