"""The instruments of a wide screen. Each fills a plate, of any height between two bounds."""

from functools import partial

from pygame import Rect

from ... import text
from ...rules.acts import RUN_LEVELS
from ...rules.content.power_ups import POWER_UPS
from ...rules.fever import FEVER_COMBOS, fever
from ...rules.script import PHASES
from ...text import hud as words
from ...text.moments import FEVERS
from ..glass import UNLIT, Lamps
from ..icons import icon
from ..paint import Sprite, block, centred, glowing_disc
from ..sprites import power_up_colour
from ..theme import GROUND, INK, MUTED, PANEL, RED, WHITE, YELLOW, Colour, mix
from . import readouts
from .console import Console, Gauge
from .in_field import TIMER_STEPS
from .readouts import HEATS, SPENT

PADDING, TITLE = 13, 25  # points
DIGITS = 6  # of the score, lit or not
ROOMY = 220  # points across a plate; in less, a tier's name takes the place of the title
NAME = 80  # points that a boss's portrait leaves for it
LARGEST = 48  # points, of a figure that often changes: its cost follows its pixels
COMBOS_A_LAMP = 2
EFFECT_ROW = 22  # points


def place(console: Console, rect: Rect) -> list[Gauge]:
    world, px = console.world, console.px
    room = add_plate(console, rect, text.capitals(console.look.place))
    if world.setup.plan and world.number <= RUN_LEVELS and room.height >= px(44):
        from ..act_map import act_map  # only a Run waits for it

        image = act_map(world.number, room.width)
        room.height -= image.get_height()
        console.decor.append((image, room.bottomleft))
    return [readouts.caption(console, room, 21)]


def score(console: Console, rect: Rect) -> list[Gauge]:
    room = add_plate(console, rect, text.SCORE())
    readouts.add_score(console, room, min(_points(console, room.height) * 1.15, LARGEST), DIGITS)
    return []


def combo(console: Console, rect: Rect) -> list[Gauge]:
    """The lamps lead to each tier in turn, in its colour."""
    world, px = console.world, console.px
    is_roomy = rect.width >= px(ROOMY)
    room = add_plate(console, rect, text.COMBO() * is_roomy)
    if room.height > px(56):
        scale = _take_bottom(room, px(14))
        for least, colour in zip(FEVER_COMBOS, HEATS[1:], strict=True):
            at = scale.left + scale.width * least // FEVER_COMBOS[-1] - px(3), scale.centery + px(3)
            console.decor.append(console.words(str(least), 12, colour, midright=at))
    counts = range(0, FEVER_COMBOS[-1], COMBOS_A_LAMP)
    colours = [HEATS[1 + sum(count >= least for least in FEVER_COMBOS)] for count in counts]
    lamps = Lamps(_take_lamps(console, room), colours)
    figure, top = room.copy(), rect.top + px(8)
    if is_roomy:
        figure.update(room.centerx, top, room.width // 2, room.bottom - top)

    def name(tier: int) -> list[Sprite]:
        said, colour = (words.NO_FEVER, *FEVERS)[tier](), HEATS[tier]
        if not is_roomy:
            said = said if tier else text.COMBO()
            return [console.words(said, 12, colour, room.width, midleft=_title_at(console, rect))]
        points = 24 if tier else 16
        return [console.words(said, points, colour, room.width // 2, midleft=room.midleft)]

    return [
        readouts.combo(
            console, figure, min(_points(console, figure.height) * 1.1, LARGEST), least=0
        ),
        Gauge(lambda: min(world.life.combo // COMBOS_A_LAMP, len(colours)), lamps.showing),
        Gauge(partial(fever, world), name),
    ]


def bricks(console: Console, rect: Rect) -> list[Gauge]:
    world, px = console.world, console.px
    room = add_plate(console, rect, words.BRICKS(), spare=px(36))
    lamps = Lamps(_take_lamps(console, room), [console.accent] * 20)
    figures = console.figures(min(_points(console, room.height) + 16, room.width // px(6)))
    at = room.right, (rect.top + px(4) + room.bottom) // 2
    return [
        Gauge(lambda: world.board.bricks_left, lambda left: figures.ending_at(str(left), *at)),
        readouts.lamps(lamps, partial(readouts.level_left, world)),
    ]


def boss(console: Console, rect: Rect) -> list[Gauge]:
    from ..bosses.portrait import boss_portrait  # only a boss's level waits for it

    world, px, most = console.world, console.px, console.world.level.script.boss_health
    room = add_plate(console, rect, words.BOSS(), RED)
    row, gauges = _take_lamps(console, room), []
    step = (row.width + px(4)) // PHASES
    for piece in range(PHASES):
        lamps = Lamps(Rect(row.left + piece * step, row.top, step - px(4), row.height), [RED] * 6)
        gauges.append(readouts.lamps(lamps, partial(_health_in, console, piece, most)))
    height = room.bottom - rect.top - px(6)
    portrait = boss_portrait(
        world.level,
        console.look.palette,
        max(min(height, room.width // 2, room.width - px(NAME)), 1),
    )
    box = portrait.get_rect(midright=(room.right, room.bottom - height // 2))
    width, (x, y) = box.left - room.left - px(4), room.midleft
    called = text.in_level(world.setup.mode.levels, world.level.name)
    name = console.words(called, 22, INK, width, midleft=(x, y - px(8)))
    console.decor += [(portrait, box.topleft), name]

    def draw(phase: int) -> list[Sprite]:
        said, at = text.BOSS_PHASE(phase=phase), (x, y + px(11))
        return [console.words(said, 13, mix(RED, WHITE, 0.4), width, midleft=at)] if phase else []

    return [*gauges, Gauge(lambda: world.board.boss_phase, draw)]


def lives(console: Console, rect: Rect) -> list[Gauge]:
    console.decor += console.plate(rect)
    room = rect.inflate(-2 * console.px(PADDING), 0)
    if room.width >= console.px(120):
        label = _title(console, text.LIVES(), console.accent, room.width // 2, room.midleft)
        console.decor.append(label)
        room = room.clip(room.move(label[0].get_width() + console.px(4), 0))
    return [readouts.lives(console, room, 22 if room.width > console.px(100) else 17)]


def special(console: Console, rect: Rect) -> list[Gauge]:
    world, px, name = console.world, console.px, console.world.setup.special or ""
    side = min(rect.height - px(18), rect.width // 4)
    room = add_plate(console, rect, words.SPECIAL(), spare=side)
    socket = Rect(0, 0, side, side).move_to(midright=(room.right, rect.centery))
    room.width -= side + px(8)
    lamps = Lamps(_take_lamps(console, room), [YELLOW] * 12)
    points = min(_points(console, room.height), 19)
    said = console.words(text.POWER_UPS[name][0], points, INK, room.width, midleft=room.midleft)
    console.decor.append(said)

    def draw(is_ready: bool) -> list[Sprite]:
        rim, fill, ink = (WHITE, YELLOW, GROUND) if is_ready else (SPENT, UNLIT, INK)
        sprites = [
            centred(glowing_disc(side / 2, rim, px(8) * is_ready, YELLOW), *socket.center),
            centred(glowing_disc(side / 2 - px(2), fill, 0, fill), *socket.center),
            centred(icon(POWER_UPS[name].icon, side * 5 // 9, ink), *socket.center),
        ]
        if is_ready and room.width > px(120):
            at = room.right, _title_at(console, rect)[1]
            sprites.append(console.words(words.READY(), 12, YELLOW, room.width // 2, midright=at))
        return sprites

    return [
        Gauge(lambda: int(world.meter_share * len(lamps.lit)), lamps.showing),
        Gauge(lambda: world.has_special, draw),
    ]


def stars(console: Console, rect: Rect) -> list[Gauge]:
    """A goal that is lost is struck out."""
    room, px = add_plate(console, rect, words.STARS()), console.px
    rows = [
        Rect(room.left, room.top + n * room.height // 3, room.width, room.height // 3)
        for n in range(3)
    ]
    points = min(_points(console, rows[0].height) - 2, 24)
    places = [(row.left + px(points / 2), row.centery) for row in rows]
    reach, clock = readouts.stars(console, places, points, rows[-1])
    left = room.left + px(points + 7)

    def draw(goals: tuple[bool, ...]) -> list[Sprite]:
        sprites = []
        for goal, row, is_open in zip(words.STAR_GOALS, rows, goals, strict=True):
            width = room.right - left - px(1.8 * points) * (row is rows[-1] and is_open)
            said = console.words(
                goal(), 15, INK if is_open else SPENT, width, midleft=(left, row.centery)
            )
            sprites.append(said)
            if not is_open:
                sprites.append((block(said[0].get_width(), px(1), MUTED), (left, row.centery)))
        return sprites

    return [reach, clock, Gauge(reach.read, draw)]


def effects(console: Console, rect: Rect) -> list[Gauge]:
    """As many as fit, on a plate that is as tall as they need. All are under the paddle too."""
    room, px = room_on(console, rect), console.px
    step, size, length = px(EFFECT_ROW), px(17), room.width // 4
    middles = range(room.top + step // 2, room.bottom - step // 3, step)

    def name(names: list[str]) -> list[Sprite]:
        if not (rows := min(len(names), len(middles))):
            return []
        used = Rect(rect.topleft, (rect.width, rect.height - max(room.height - rows * step, 0)))
        title = _title(
            console, words.EFFECTS(), console.accent, room.width, _title_at(console, rect)
        )
        sprites, left = [*console.plate(used), title], room.left + size + px(7)
        for it, y in zip(names, middles, strict=False):
            width = room.right - length - left - px(4)
            sprites += [
                (icon(POWER_UPS[it].icon, size, power_up_colour(it)), (room.left, y - size // 2)),
                console.words(text.POWER_UPS[it][0], 14, INK, width, midleft=(left, y)),
            ]
        return sprites

    def time(timers: list[tuple[str, int]]) -> list[Sprite]:
        sprites = []
        for (it, steps), y in zip(timers, middles, strict=False):
            colour, at = power_up_colour(it), (room.right - length, y - px(3))
            lit = length * min(steps, TIMER_STEPS) // TIMER_STEPS
            sprites += [
                (block(length, px(6), mix(PANEL, colour, 0.2)), at),
                (block(lit, px(6), colour), at),
            ]
        return sprites

    return [
        Gauge(lambda: [it for it, _ in console.timers], name),
        Gauge(lambda: console.timers, time),
    ]


def add_plate(
    console: Console, rect: Rect, title: str, accent: Colour | None = None, spare: int = 0
) -> Rect:
    """Add a plate with a title, short enough to leave `spare` pixels. Returns the room on it."""
    accent = accent or console.accent
    room = room_on(console, rect)
    label = _title(console, title, accent, room.width - spare, _title_at(console, rect))
    console.decor += [*console.plate(rect, accent), label]
    return room


def room_on(console: Console, plate: Rect) -> Rect:
    """Under its title."""
    px = console.px
    room = plate.inflate(-2 * px(PADDING), -px(TITLE + (10 if plate.height > px(60) else 7)))
    return room.move_to(top=plate.top + px(TITLE))


def _title_at(console: Console, plate: Rect) -> tuple[int, int]:
    return plate.left + console.px(PADDING), plate.top + console.px(TITLE * 0.6)


def _title(console: Console, title: str, accent: Colour, width: int, at: tuple[int, int]) -> Sprite:
    return console.words(title, 12, mix(accent, WHITE, 0.45), width, midleft=at)


def _take_bottom(room: Rect, height: int) -> Rect:
    room.height -= height
    return Rect(room.bottomleft, (room.width, height))


def _take_lamps(console: Console, room: Rect) -> Rect:
    row = _take_bottom(room, console.px(13 if room.height > console.px(40) else 9))
    room.height -= console.px(3)
    return row


def _points(console: Console, pixels: int) -> int:
    return max(int(pixels / console.layout.point), 12)


def _health_in(console: Console, piece: int, most: int) -> float:
    return max(0, min(console.world.board.boss_health * PHASES / most - piece, 1))
