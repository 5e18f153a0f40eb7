"""Words in the field: a level's title card, what to do now, and the countdown."""

from math import tau

import pygame
from pygame import Rect, Surface

from ..rules.tuning import FIELD_WIDTH
from ..rules.world import World
from ..text import capitals
from ..text import hud as words
from .cache import cached
from .icons import icon
from .instruments.console import SMALLEST, Console
from .paint import Sprite, blank, centred, faded, gradient, repeated, scaled
from .theme import GROUND, INK, RED, WHITE, YELLOW, Colour, mix

HIGHEST, BELOW_ANY_BRICK = 330, 410  # field units: the card begins between these
ABOVE_THE_BALL = 528  # where it waits
SIDE_ON_START = (250, 335)  # the words' column begins after the bricks, within these bounds
TITLE, LINE, OVERLINE, COUNT, PORTRAIT = 32, 14.5, 12, 54, 84  # their sizes, in field units
TALLEST = 0.3  # of the field's height, for each of the title, the hint and the prompt
SHADE = 222  # the band's alpha
STRIP = 32  # pixels


def banner_sprites(console: Console, title: str, hint: str, prompt: str) -> list[Sprite]:
    world, camera = console.world, console.layout.camera
    first, last = SIDE_ON_START if camera.is_side_on else (HIGHEST, BELOW_ANY_BRICK)
    start = max(first, min(last, bricks_end(world) + 6))
    room = camera.box(0, start, FIELD_WIDTH, ABOVE_THE_BALL - start)
    if title and world.life.phase == "rally":
        return _countdown(console, title, room)
    return _card(console, title, hint, prompt, room) if title or hint or prompt else []


def bricks_end(world: World) -> float:
    """The y under the level's last row."""
    grid = world.arena.grid
    return grid.top + world.level.rows * grid.cell_height


def _card(console: Console, title: str, hint: str, prompt: str, room: Rect) -> list[Sprite]:
    world, px, is_side_on = console.world, console.px, console.layout.camera.is_side_on
    is_boss = bool(title and world.board.boss_health)
    accent, column, above = RED if is_boss else console.accent, room.inflate(-px(16), 0), []
    portrait = _portrait(console, room) if is_boss else None
    if portrait and is_side_on:
        above = [portrait]
    elif portrait:
        column = column.clip(column.move(portrait.get_width() + px(8), 0))
    lines = [
        *_title(console, title, accent, column.width),
        *_lines(console, hint, LINE, INK, column.width),
        *_lines(console, prompt, LINE, YELLOW, column.width),
    ]
    overline = (words.BOSS() if is_boss else capitals(console.look.place)) if title else ""
    for extra in (
        _lines(console, overline, OVERLINE, mix(accent, WHITE, 0.45), column.width),
        above,
    ):
        if _height(extra + lines) + px(12) <= room.height:
            lines = extra + lines
    band = Rect(room.topleft, (room.width, _height(lines) + px(12)))
    band.centery = room.centery
    band.bottom = (
        min(band.bottom, room.bottom)
        if is_side_on
        else room.bottom - max(room.height - band.height, 0) // 3
    )
    sprites, top = _band(band, accent, px(1.5), has_stripes=is_boss), band.top + px(5)
    if portrait and not is_side_on:
        sprites.append(centred(portrait, (room.left + column.left + px(8)) / 2, band.centery))
    for line in lines:
        sprites.append((line, (column.centerx - line.get_width() // 2, top)))
        top += line.get_height()
    return sprites


def _portrait(console: Console, room: Rect) -> Surface:
    from .bosses.portrait import boss_portrait  # only a boss's level waits for it

    side = round(PORTRAIT * console.layout.camera.scale)
    return boss_portrait(
        console.world.level, console.look.palette, max(min(side, room.width, room.height), 1)
    )


def _title(console: Console, title: str, glow: Colour, width: int) -> list[Surface]:
    """On one line, unless it would then be no larger than the rest."""
    lettering, size = console.lettering, _size(console, TITLE)
    size = lettering.fitting_size(title, size, width, margin=size)
    if size < _size(console, LINE) * 1.2 or not title:
        return _lines(console, title, LINE * 1.2, INK, width)
    return [lettering.glowing(title, size, WHITE, glow)]


def _lines(console: Console, said: str, units: float, colour: Colour, width: int) -> list[Surface]:
    box = width, int(console.layout.camera.field.height * TALLEST)
    return console.lines(said, _size(console, units), colour, box)


def _size(console: Console, units: float) -> int:
    return max(round(units * console.layout.camera.scale), console.px(SMALLEST))


def _height(lines: list[Surface]) -> int:
    return sum(map(Surface.get_height, lines))


def _band(rect: Rect, accent: Colour, line: int, *, has_stripes: bool) -> list[Sprite]:
    """It fades towards its ends, so that it cannot be taken for a wall."""
    shade, rule = _band_pieces(rect.width, accent, line * (3 if has_stripes else 1), has_stripes)
    return [*repeated(shade, rect), centred(rule, *rect.midtop), centred(rule, *rect.midbottom)]


@cached(2)
def _band_pieces(
    width: int, accent: Colour, line: int, has_stripes: bool
) -> tuple[Surface, Surface]:
    dark = mix(GROUND, accent, 0.16 if has_stripes else 0.06)
    alphas = (SHADE // 3, *[SHADE] * 13, SHADE // 3)
    shade = gradient((width, STRIP), [(*dark, alpha) for alpha in alphas], is_across=True)
    lights = [
        (*accent, 0),
        accent,
        mix(accent, WHITE, 0.6 - 0.4 * has_stripes),
        accent,
        (*accent, 0),
    ]
    rule = gradient((width, line), lights, is_across=True)
    for x in range(0, width * has_stripes, 4 * line):
        gap = [(x, line), (x + line, 0), (x + 2.5 * line, 0), (x + 1.5 * line, line)]
        pygame.draw.polygon(rule, (*accent, 0), gap)
    return shade, rule


def _countdown(console: Console, number: str, room: Rect) -> list[Sprite]:
    size = _size(console, COUNT)
    figure = console.lettering.glowing(number, size, WHITE, console.accent)
    return [
        centred(_dial(size * 7 // 4, console.accent), *room.center),
        centred(figure, *room.center),
    ]


@cached(1)
def _dial(side: int, accent: Colour) -> Surface:
    """Its rim is broken, unlike a bumper's."""
    image = blank(side, side, GROUND).convert_alpha()
    image.blit(faded(icon("D 0 0 8.6", side, GROUND), 0.7), (0, 0))
    rim = blank(2 * side, 2 * side, accent)
    for quarter in range(4):
        start = quarter * tau / 4 + 0.25
        pygame.draw.arc(rim, accent, rim.get_rect(), start, start + 1.07, max(side // 16, 1))
    image.blit(scaled(rim, (side, side)), (0, 0))
    return image
