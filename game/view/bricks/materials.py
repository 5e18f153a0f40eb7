"""What each world's bricks are made of: coats of light and shade that go over any colour.

A coat's shapes lie on a brick of 28 by 20. "P" is a polygon and "L" a line, which "p" and "l" round
off; "D" is a dot (x, y, radius); "R" is a box, by its gaps to the left, top, right and bottom edge
and its corners' radius. Only damage is drawn as a dark line across a face, so no material has one.
"""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ..paint import scaled, stroke
from ..places.motifs import rounded
from ..theme import BLACK, GROUND, WHITE, Colour

WIDTH, HEIGHT = 28, 20
OVERSAMPLING = 2  # less than a sprite's, since every coat is a pass over the image
BLURRED_SIZE = (12, 9)  # pixels that a soft coat is shrunk to


class Coat(NamedTuple):
    colour: Colour
    cover: float  # 1 hides what is under it
    shapes: str
    line: float = 0  # the width of its lines; with one, polygons and boxes are outlines too
    is_soft: bool = False


class Material(NamedTuple):
    outline: str
    ring: str  # of a brick with more than one hit left
    shadows: tuple[Coat, ...]  # only their cover counts: they take a deep tone of the brick
    coats: tuple[Coat, ...]


SOOT, LAVA, EMBER, SUNLIGHT = (36, 4, 8), (255, 84, 10), (255, 232, 120), (255, 255, 200)
FOAM = (215, 255, 255)
GLASS_EDGE, PEBBLE_EDGE = "R .5 .5 .5 .5 4", "R .5 .5 .5 .5 5"
GEM_EDGE = "P 3 .5 25 .5 27.5 3 27.5 17 25 19.5 3 19.5 .5 17 .5 3"
ROCK_EDGE = "P 3 .3 13 0 25 .4 27 3 26.4 9 27 15 23.6 18 16 17 10 18.2 4 17.4 .6 14.6 .9 8 .3 3"
CREST, TROUGH = "0 8 7 3 21 14 28 8", "0 13.5 7 8.5 21 18.5 28 13.5"
DEPTHS = f"p 0 13.5 {TROUGH} 28 13.5 28 20 28 20 0 20 0 20"

PLAIN = Material("R .6 .6 .6 .6 2.6", "R 3 3 3 3 1", (), (
    Coat(WHITE, 0.55, "P 0 0 1.4 0 1.4 17 0 17; R 0 0 1.6 17.9 0"),
    Coat(WHITE, 0.1, "R 2.9 2.7 1.6 13 0; R 2.9 2.7 1.6 14.4 0"),
    Coat(WHITE, 0.12, "R 2.9 2.7 1.6 15.8 0"),
    Coat(BLACK, 0.48, "R 0 17.2 0 0 0; P 26.9 0 28 0 28 20 26.9 20"),
))  # fmt: skip
GLASS = Material(GLASS_EDGE, "R 2.4 2.4 2.4 2.4 2.4", (
    Coat(BLACK, 0.6, "R 4 5 4 7 2", is_soft=True),
), (
    Coat(WHITE, 0.5, "R 7 15.5 7 0 2", is_soft=True),
    Coat(WHITE, 0.26, "p 1 1 1 1 27 1 27 1 27 6.4 15 6 1 11.5"),
    Coat(WHITE, 0.55, GLASS_EDGE, 0.8),
    Coat(WHITE, 0.95, "l 5 7.4 5 5 11 5; D 13.8 5 .7", 1.3),
))  # fmt: skip
PLATE = Material("P 2 .5 26 .5 27.5 2 27.5 18 26 19.5 2 19.5 .5 18 .5 2",
                 "P 5 3 23 3 25 5 25 15 23 17 5 17 3 15 3 5", (
    Coat(BLACK, 0.6, "P 0 0 5 0 0 16; P 23 0 28 0 28 20 16 20", is_soft=True),
    Coat(BLACK, 0.3, "L 8 6 26 6; L 2 9 17 9; L 6 12 26 12; L 2 15 20 15", 0.5),
), (
    Coat(WHITE, 0.62, "P 12 0 16 0 10 20 6 20", is_soft=True),
    Coat(WHITE, 0.26, "L 2 4.5 19 4.5; L 9 7.5 26 7.5; L 2 10.5 22 10.5; L 12 13.5 26 13.5", 0.5),
    Coat(WHITE, 0.7, "P 0 0 28 0 26 1.6 2.4 1.6 1.5 2.4 1.5 18 0 20"),
    Coat(GROUND, 0.55, "P 28 20 0 20 2 18 25.5 18 26.3 17.2 26.3 2 28 0"),
))  # fmt: skip
ROCK = Material("R 0 0 0 0 2", "P 5 3.2 14 2.6 23 3.2 24 9 23 14.4 15 14.8 4.6 14.4 3.4 9", (
    Coat(BLACK, 0.35, "P 28 0 21 5.5 17 9 20 13 28 20; P 0 13 6.5 7.5 10 12.5 5 20 0 20"),
    Coat(BLACK, 0.8, "P 3 20 10 12.5 14 14.5 20 13 23 8 28 6 28 20"),
    Coat(BLACK, 0.7, "D 19.5 7.5 .7; D 13 9.5 .55; D 22 4 .6; D 9 4 .5; D 15.5 12 .5"),
), (
    Coat(SUNLIGHT, 0.4, "P 0 0 28 0 21 5.5 13 4 6.5 7.5 0 13"),
    Coat(SUNLIGHT, 0.16, "P 6.5 7.5 13 4 17 9 10 12.5"),
    Coat(SOOT, 0.8, ROCK_EDGE, 1),
    Coat(LAVA, 1, "P 0 15 4 17.8 10 18.6 16 17.4 23.6 18.4 27.2 15.4 26.8 9 28 3 28 20 0 20"),
    Coat(EMBER, 1, "P 0 17.4 4 19 11 19.4 16 18.4 24 19.4 28 16.6 28 20 0 20"),
))  # fmt: skip
LEAF = Material("R .5 .5 .5 .5 3", "p 2.8 17.2 2.8 17.2 2.8 2.8 25.2 2.8 25.2 2.8 25.2 17.2", (
    Coat(BLACK, 0.36, "p 0 20 0 20 11 9 28 0 28 0 28 20 28 20"),
    Coat(BLACK, 0.9, "p 0 0 0 0 16 0 16 0 1 1 0 14 0 14;"
                     " p 28 20 28 20 12 20 12 20 27 19 28 6 28 6"),
), (
    Coat(SUNLIGHT, 0.3, "P 4 4 22 0 2 14", is_soft=True),
    Coat(SUNLIGHT, 0.55, "l 6 14.2 5 10 6.4 5; l 11.4 10 11 6 13 2.4; l 17.6 6 18 3.6 19.6 1.6;"
                         " l 6 14.2 10 16.6 15 17; l 11.4 10 16 13 22 13; l 17.6 6 21 8.4 26 8",
         0.7),
    Coat(SUNLIGHT, 0.85, "l 1 19 11 9 27 1", 1.1),
))  # fmt: skip
SEA_GLASS = Material(PEBBLE_EDGE, "R 2 2 2 2 8", (
    Coat(BLACK, 0.3, f"p 0 8 {CREST} 28 8 28 20 28 20 0 20 0 20"),
    Coat(BLACK, 0.6, DEPTHS),
), (
    Coat(WHITE, 0.22, "R 0 0 0 15 0", is_soft=True),
    Coat((0, 70, 255), 0.12, DEPTHS),
    Coat(FOAM, 0.4, f"l {CREST}; l {TROUGH}; {PEBBLE_EDGE}", 0.8),
    Coat(FOAM, 0.95, "D 21 7.2 1.2; D 18.4 5.2 .8; D 15.6 6.2 .5; l 3.6 6 7 4.4 10 5.2", 1),
))  # fmt: skip
CRYSTAL = Material(GEM_EDGE, "P 6 2.6 22 2.6 25.6 7 25.6 13 22 17.4 6 17.4 2.4 13 2.4 7", (
    Coat(BLACK, 0.35, "P 28 0 28 10 20 6; P 0 10 8 14 0 20; P 14 10 20 14 14 20"),
    Coat(BLACK, 0.65, "P 0 20 8 14 14 20; P 14 10 28 10 20 14"),
    Coat(BLACK, 1, "P 28 10 28 20 14 20 20 14"),
), (
    Coat(WHITE, 0.55, "P 0 0 14 0 8 6; P 8 6 14 10 0 10"),
    Coat(WHITE, 0.25, "P 14 0 14 10 8 6; P 14 0 28 0 20 6; P 8 14 14 20 14 10"),
    Coat(WHITE, 0.45, GEM_EDGE, 1),
    Coat(WHITE, 1, "P 8 2 8.7 5.3 12 6 8.7 6.7 8 10 7.3 6.7 4 6 7.3 5.3"),
))  # fmt: skip
MATERIALS = {
    "plain": PLAIN, "glass": GLASS, "plate": PLATE, "rock": ROCK, "leaf": LEAF,
    "sea glass": SEA_GLASS, "crystal": CRYSTAL,
}  # fmt: skip


def deep_tone(colour: Colour) -> Colour:
    """Darker and richer at once: mixing in black would turn yellow to mud."""
    red, green, blue = [round(175 * (channel / 255) ** 2.4) for channel in colour]
    return red, green, blue


@lru_cache(48)  # each is one brick large, and the next level needs the same ones
def glaze(coats: tuple[Coat, ...], size: tuple[int, int]) -> Surface:
    """For `apply`, on bricks of any colour. A tall one is turned, and still lit from top left."""
    long, short = max(size), min(size)
    image = Surface((long * OVERSAMPLING, short * OVERSAMPLING), pygame.SRCALPHA)
    for coat in coats:
        layer = Surface(image.get_size(), pygame.SRCALPHA)
        ink = [round(channel * coat.cover) for channel in (*coat.colour, 255)]
        for shape in coat.shapes.split("; "):
            _paint_shape(layer, shape, ink, coat.line)
        if coat.is_soft:
            blurred = scaled(layer, BLURRED_SIZE)
            layer = scaled(blurred, image.get_size())
        apply(layer, image)
    image = scaled(image, (long, short))
    if size[0] < size[1]:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    return image


def apply(coating: Surface, image: Surface) -> None:
    """A glaze's colours are multiplied by their cover, so that light and shade scale cleanly."""
    image.blit(coating, (0, 0), special_flags=pygame.BLEND_PREMULTIPLIED)


def _paint_shape(image: Surface, shape: str, ink: list[int], line: float) -> None:
    (width, height), (kind, *words) = image.get_size(), shape.split()
    numbers, unit = list(map(float, words)), height / HEIGHT
    if kind == "R":
        left, top, right, bottom, radius = [round(number * unit) for number in numbers]
        box = Rect(left, top, width - left - right, height - top - bottom)
        pygame.draw.rect(image, ink, box, round(line * unit), radius)
        return
    pairs = zip(numbers[::2], numbers[1::2], strict=False)
    points = [(x * width / WIDTH, y * unit) for x, y in pairs]
    if kind == "p":
        points = rounded([*points, *points[:2]])[3:-3]
    elif kind == "l":
        points = rounded(points)
    if kind == "D":
        pygame.draw.circle(image, ink, points[0], round(numbers[2] * unit))
    elif line:
        stroke(image, ink, points + points[:1] * (kind in "Pp"), line * unit / 2)
    else:
        pygame.draw.polygon(image, ink, points)
