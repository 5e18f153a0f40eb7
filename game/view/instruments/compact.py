"""All the gauges on one plate: a bar above an upright field, or a column beside a side-on one."""

from functools import partial

from pygame import Rect

from ..glass import Lamps
from ..theme import RED
from . import readouts
from .console import Console, Gauge

PADDING = 9  # points
STARS_WIDTH, STAR = 76, 14
WIDTH_FOR_STARS, WIDTH_FOR_COMBO = 225, 140  # that a bar needs
COLUMN_HEIGHT = 196  # with all its rows
COLUMN_DIGITS = 4
LEVEL_LINE, BOSS_LINE = 2.5, 9  # how much is left, along the bar's lower edge
LAMP = 12  # points from one to the next


def bar(console: Console, rect: Rect) -> list[Gauge]:
    px = console.px
    console.decor += console.plate(rect)
    inner = rect.inflate(-2 * px(PADDING), 0)
    upper = Rect(inner.left, rect.top + px(4), inner.width, px(22))
    lower = Rect(inner.left, upper.bottom, inner.width, px(14))
    side = max(px(38), min(inner.width // 4, px(68)))
    hearts, combo = _cut(upper, side), _cut(upper, side * (inner.width >= px(WIDTH_FOR_COMBO)))
    readouts.add_score(console, upper, 23)
    gauges = [readouts.lives(console, hearts, 15)]
    if combo:
        gauges.append(readouts.combo(console, combo.move(-px(4), 0), 25))
    if readouts.has_stars(console.world) and inner.width >= px(WIDTH_FOR_STARS):
        gauges += _stars(console, _cut(lower, px(STARS_WIDTH)))
    depth = px(BOSS_LINE if console.world.level.has_boss else LEVEL_LINE)
    left = Rect(inner.left, rect.bottom - px(5), inner.width - px(PADDING), depth)
    return [*gauges, readouts.caption(console, lower), _level_left(console, left)]


def column(console: Console, rect: Rect) -> list[Gauge]:
    """Its rows are pressed together where it is lower than they would like."""
    px, has_stars = console.px, readouts.has_stars(console.world)
    scale = rect.height / px(COLUMN_HEIGHT)
    inner = rect.inflate(-2 * px(PADDING - 2), 0)

    def row(top: float, height: float) -> Rect:
        return Rect(inner.left, rect.top + px(top * scale), inner.width, px(height * scale))

    console.decor += console.plate(rect)
    readouts.add_score(console, row(76, 26), 24, COLUMN_DIGITS)
    gauges = [
        readouts.caption(console, row(8, 48)),
        _level_left(console, row(60, 7)),
        readouts.combo(console, row(104, 34), 34 * scale, least=0),
        readouts.lives(console, row(142 if has_stars else 160, 20), 16),
    ]
    return gauges + (_stars(console, row(169, 16)) if has_stars else [])


def _cut(rect: Rect, width: int) -> Rect:
    """Off its right end."""
    rect.width -= width
    return Rect(rect.topright, (width, rect.height))


def _stars(console: Console, rect: Rect) -> list[Gauge]:
    step = console.px(STAR + 1)
    places = [(rect.left + step // 2 + n * step, rect.centery) for n in range(3)]
    return readouts.stars(console, places, STAR, rect)


def _level_left(console: Console, rect: Rect) -> Gauge:
    world = console.world
    colour = RED if world.board.boss_health else console.accent
    lamps = Lamps(rect, [colour] * max(rect.width // console.px(LAMP), 8))
    return readouts.lamps(lamps, partial(readouts.level_left, world))
