"""Horns, wings and tentacles. In the field they are a haze, for a ball goes through them."""

from collections.abc import Callable
from itertools import pairwise, product
from math import cos, hypot, pi, sin
from typing import NamedTuple

import pygame

from ..cache import cached
from ..paint import Point, Sprite, blank, points_in, scaled
from ..theme import WHITE, Colour, mix
from .pen import Pen, curve, towards

STEPS = 14  # along a curve
MARGIN = 1  # field units
ROOT_ALPHA, HAZE_GRID = 120, 5


class Limb(NamedTuple):
    root: Point  # from -1 to 1 across and down the body
    words: str  # its brush, its girth and its points

    @property
    def is_mirrored(self) -> bool:
        return self.root[0] < 0


Strokes = tuple[list[list[Point]], list[list[Point]]]  # closed outlines, and fainter ribs


def limbs_in(table: str) -> list[Limb]:
    limbs = []
    for entry in table.strip().replace("\n", ";").split(";"):
        brush, across, down, *rest = entry.split()
        for x in sorted({float(across), -float(across)}):
            limbs.append(Limb((x, float(down)), " ".join([brush, *rest])))
    return limbs


def limb_sprite(limb: Limb, scale: float, colour: Colour, *, is_ghostly: bool = False) -> Sprite:
    """With its root at (0, 0)."""
    image, (left, top) = _painted(limb.words, scale, colour, is_ghostly)
    if limb.is_mirrored:
        return pygame.transform.flip(image, True, False), (-left - image.get_width(), top)
    return image, (left, top)


@cached(8)
def _painted(words: str, scale: float, colour: Colour, is_ghostly: bool) -> Sprite:
    outlines, ribs = _strokes(words)
    xs, ys = zip(*[point for outline in outlines for point in outline], strict=True)
    left, top = round((min(xs) - MARGIN) * scale), round((min(ys) - MARGIN) * scale)
    size = (max(xs) + MARGIN) * scale - left, (max(ys) + MARGIN) * scale - top
    pen, hair = Pen(size, (-left, -top), scale, colour), max(1, 0.8 / scale)
    for outline in outlines:
        pen.shape(colour, outline)
    for rib in ribs:
        pen.line((*colour, 130) if is_ghostly else mix(colour, WHITE, 0.55), rib, hair)
    image = pen.finish()
    if is_ghostly:
        _fade(image, (-left, -top), scale * max(map(hypot, xs, ys)))
    return image, (left, top)


def _fade(image: pygame.Surface, root: Point, reach: float) -> None:
    """To nothing, so far from the root."""
    (width, height), haze = image.get_size(), blank(HAZE_GRID, HAZE_GRID, WHITE)
    for x, y in product(range(HAZE_GRID), repeat=2):
        away = hypot(x * width / (HAZE_GRID - 1) - root[0], y * height / (HAZE_GRID - 1) - root[1])
        haze.set_at((x, y), (*WHITE, round(ROOT_ALPHA * max(1 - away / reach, 0))))
    image.blit(scaled(haze, (width, height)), (0, 0), None, pygame.BLEND_RGBA_MULT)


@cached(8)
def _strokes(words: str) -> Strokes:
    brush, girth, *rest = words.split()
    return BRUSHES[brush]([(0, 0), *points_in(rest)], float(girth))


def _sides(spine: list[Point], width: Callable[[float], float]) -> tuple[list[Point], list[Point]]:
    left, right, last = [], [], len(spine) - 1
    for step, (x, y) in enumerate(spine):
        (x1, y1), (x2, y2) = spine[max(step - 1, 0)], spine[min(step + 1, last)]
        reach = width(step / last) / hypot(x2 - x1, y2 - y1)
        left.append((x + (y2 - y1) * reach, y - (x2 - x1) * reach))
        right.append((x - (y2 - y1) * reach, y + (x2 - x1) * reach))
    return left, right


def _horn(points: list[Point], girth: float) -> Strokes:
    spine = curve(points, STEPS)
    left, right = _sides(spine, lambda along: girth * (1 - along))
    return [left + right[::-1]], [[left[n], spine[n + 1], right[n]] for n in range(STEPS - 1)]


def _vine(points: list[Point], girth: float) -> Strokes:
    spine = curve(points, STEPS + 6)
    left, right = _sides(spine, lambda along: girth * (1 - along) / 2)
    barbs = _sides(spine, lambda along: girth * (1.8 - along))
    thorns = []
    for step in range(3, STEPS + 4, 3):
        side, tips = (left, right)[step % 2], barbs[step % 2]
        thorns.append([side[step - 1], tips[step + 1], side[step]])
    return [left + right[::-1], *thorns], []


def _leaf(points: list[Point], girth: float) -> Strokes:
    """Also a flame."""

    def width(along: float) -> float:
        return girth * sin(pi * (0.2 + 0.8 * along)) * (1.2 - along / 2)

    spine = curve(points, STEPS)
    left, right = _sides(spine, width)
    inner, other = _sides(spine, lambda along: width(along) / 2.2)
    return [left + right[::-1]], [[*inner[:-4], spine[-3], *other[-5::-1]]]


def _fan(points: list[Point], _girth: float) -> Strokes:
    """A web between spars: a wing or a fin."""
    root, *tips = points
    edge, ribs = [root], [[root, tip] for tip in tips[1:-1]]
    for tip, following in pairwise(tips):
        web = curve([tip, towards(root, towards(tip, following, 0.5), 0.62), following], 6)
        edge += web
        ribs += [[towards(root, point, share) for point in web] for share in (0.45, 0.72)]
    return [edge], ribs


def _rod(points: list[Point], girth: float) -> Strokes:
    """Jointed: an antenna, a leg, a piston or a chain."""
    outlines = []
    for start, end in pairwise(points):
        gap = girth / hypot(end[0] - start[0], end[1] - start[1])
        spine = [towards(start, end, share) for share in (gap, 0.5, 0.52, 1 - gap)]
        left, right = _sides(spine, lambda along: girth * (0.7 if along < 0.5 else 0.3))
        corners = (1, 0), (0.5, 0.87), (-0.5, 0.87), (-1, 0), (-0.5, -0.87), (0.5, -0.87)
        outlines += [
            left + right[::-1],
            [(end[0] + x * girth, end[1] + y * girth) for x, y in corners],
        ]
    return outlines, []


def _fangs(points: list[Point], length: float) -> Strokes:
    """A row of them, which hangs down unless their length is negative."""
    gum = curve(points, 5)
    pairs = pairwise(gum)
    return [[start, ((start[0] + end[0]) / 2, end[1] + length), end] for start, end in pairs], []


def _lure(points: list[Point], radius: float) -> Strokes:
    left, right = _sides(curve(points, STEPS), lambda _: radius / 4)
    x, y = points[-1]
    bulb = [(x + radius * cos(n * pi / 6), y + radius * sin(n * pi / 6)) for n in range(12)]
    return [left + right[::-1], bulb], []


BRUSHES = {
    "horn": _horn, "vine": _vine, "leaf": _leaf, "fan": _fan, "rod": _rod, "fangs": _fangs,
    "lure": _lure,
}  # fmt: skip
