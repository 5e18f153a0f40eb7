"""The gauges that every screen has, each in any size."""

from collections.abc import Callable
from functools import cache

from pygame import Rect

from ... import text
from ...rules.fever import fever
from ...rules.stars import level_seconds, par_seconds
from ...rules.world import World
from ..figures import Figures
from ..fitting import LEGIBLE, fit
from ..glass import UNLIT, Lamps
from ..icons import icon
from ..paint import Sprite, centred
from ..theme import CYAN, INK, MAGENTA, MUTED, ORANGE, PANEL, RED, YELLOW, mix
from .console import SMALLEST, Console, Gauge

HEATS = (CYAN, YELLOW, ORANGE, MAGENTA)  # of a combo, by its tier
GROWTH = (0.82, 0.88, 0.94, 1)  # of its figure
SPENT = mix(PANEL, MUTED, 0.6)
CAPTION_LEADING = 1.25
COMMA_SAVES = 0.6  # of a digit's width
LAST_SECONDS = 10  # of the par time, in which the clock is red
HOLLOW_STAR = (
    "L 0 -9 2.6 -3.2 8.8 -2.6 4.1 1.7 5.5 7.9 0 4.7 -5.5 7.9 -4.1 1.7 -8.8 -2.6 -2.6 -3.2 0 -9"
)
ZEROS = str.maketrans("123456789", "0" * 9)


def add_score(console: Console, rect: Rect, points: float, digits: int = 0) -> None:
    """From the left, or else from the right over a drum of so many unlit `digits`."""
    drum = text.number(10 ** (digits - 1)).translate(ZEROS) if digits else ""

    @cache
    def setting(shape: str) -> tuple[Figures, int, list[Sprite]]:
        """For a number of this shape: its figures, where it ends, and the digits left unlit."""
        length = len(shape)
        longest = max(length, len(drum))
        size = console.points_for(longest - longest // 4 * COMMA_SAVES, rect.width, points)
        figures, unlit = console.figures(size, CYAN, 1.0), console.figures(size, UNLIT)
        right = rect.right if drum else rect.left + figures.width(shape)
        return figures, right, unlit.ending_at(drum, *rect.midright)[length:]

    def draw(count: int) -> list[Sprite]:
        number = text.number(count)
        figures, right, unlit = setting(number.translate(ZEROS))
        return figures.ending_at(number, right, rect.centery) + unlit

    console.draw_score = draw  # no gauge: it changes so often that the rest are not read with it


def combo(console: Console, rect: Rect, points: float, least: int = 2) -> Gauge:
    """It grows and heats with its tier. One under the `least` is not shown."""
    world = console.world

    def draw(count: int) -> list[Sprite]:
        if count < least or not world.tuning.combo_points:
            return []
        number, tier = text.COMBO_SHORT(count=count), fever(world)
        size = console.points_for(len(number), rect.width, points * GROWTH[tier])
        figures = console.figures(size, HEATS[tier], 0.6) if count else console.figures(size, MUTED)
        return figures.ending_at(number, *rect.midright)

    return Gauge(lambda: world.life.combo, draw)


def lives(console: Console, rect: Rect, points: float) -> Gauge:
    """From the right. More hearts than fit are one with a number."""
    world, size = console.world, console.px(points)
    heart, step, (right, y) = icon("life", size, MAGENTA), size * 9 // 8, rect.midright

    def draw(count: int) -> list[Sprite]:
        if count * step <= rect.width:
            return [(heart, (right - size - n * step, y - size // 2)) for n in range(count)]
        figures = console.figures(points)
        left = right - figures.width(str(count)) - step
        return [(heart, (left, y - size // 2)), *figures.ending_at(str(count), right, y)]

    return Gauge(lambda: world.lives, draw)


def lamps(row: Lamps, share: Callable[[], float]) -> Gauge:
    """The last one stays lit while anything is left."""
    count = len(row.lit)
    return Gauge(lambda: -int(-share() * count // 1), row.showing)


def level_left(world: World) -> float:
    """The share of its boss's health, or of its bricks."""
    board = world.board
    if board.boss_health:
        return board.boss_health / world.level.script.boss_health
    return min(board.bricks_left / max(board.bricks_at_start, 1), 1)


def has_stars(world: World) -> bool:
    mode = world.setup.mode
    return mode.record_per == "level" and world.board.bricks_at_start > 0


def stars(
    console: Console, places: list[tuple[int, int]], points: float, clock: Rect
) -> list[Gauge]:
    """Those within reach are solid. The clock runs down to par, and then goes."""
    world, par, size = console.world, par_seconds(console.world), console.px(points)

    def read() -> tuple[bool, ...]:
        is_alive = world.life.phase != "lost"
        return is_alive, not world.board.lives_lost, is_alive and level_seconds(world) <= par

    def draw(reach: tuple[bool, ...]) -> list[Sprite]:
        return [
            centred(icon("star", size, YELLOW) if it else icon(HOLLOW_STAR, size, SPENT), *place)
            for it, place in zip(reach, places, strict=True)
        ]

    def draw_clock(left: int) -> list[Sprite]:
        colour = INK if left > LAST_SECONDS else RED
        figures = console.figures(max(points * 0.75, 12), colour)
        return figures.ending_at(text.clock(left), *clock.midright) if left >= 0 else []

    return [Gauge(read, draw), Gauge(lambda: max(par - level_seconds(world), -1), draw_clock)]


def caption(console: Console, rect: Rect, points: float = 12) -> Gauge:
    """The status, or else the heading, in as many lines as it needs and the height allows."""
    colour = INK if points > 12 else MUTED

    def draw(said: str) -> list[Sprite]:
        lines, size = _wrapped(console, said, rect)
        if len(lines) == 1:
            return [console.words(said, points, colour, rect.width, midleft=rect.midleft)]
        step = round(size * CAPTION_LEADING)
        top = rect.centery - step * (len(lines) - 1) // 2
        images = [console.lettering.line(line, size, colour, rect.width) for line in lines]
        return [
            (image, image.get_rect(midleft=(rect.left, top + n * step)).topleft)
            for n, image in enumerate(images)
        ]

    return Gauge(lambda: console.captions.status or console.captions.heading, draw)


def _wrapped(console: Console, said: str, rect: Rect) -> tuple[list[str], int]:
    """The lines and their size. It breaks at its separators, if that takes no smaller letters."""
    lettering, usual = console.lettering, console.px(SMALLEST)
    if lettering.width(said, usual) <= rect.width:
        return [said], usual
    lines, size = fit(
        lettering,
        said,
        usual,
        console.px(LEGIBLE),
        (rect.width, max(rect.height, lettering.height(usual))),
    )
    if size < console.px(LEGIBLE):
        return lines, size
    tidy: list[str] = []
    for part in said.split(text.SEPARATOR):
        joined = text.SEPARATOR.join([*tidy[-1:], part])
        if lettering.width(joined, size) <= rect.width:
            tidy[-1:] = [joined]
        else:
            tidy += lettering.wrap(part, size, rect.width)
    return tidy if len(tidy) * size * CAPTION_LEADING <= rect.height else lines, size
