"""What a level looks like on the map."""

from typing import NamedTuple

from pygame import Rect, Surface

from ... import text
from ...playthrough.progress import MAX_STARS
from ...rules.level import Level
from ...ui.pen import column, height_of, width_of
from ...ui.plates import Finish, aura, glass, glow_round, rounded
from ...ui.widgets import EDGE, Page
from ...view.bosses.portrait import boss_portrait
from ...view.bricks.brick_art import thumbnail
from ...view.icons import icon
from ...view.paint import Sprite, block, centred, glowing_disc
from ...view.theme import GROUND, INK, MUTED, PANEL, RED, WHITE, YELLOW, Palette, mix
from .trail import Stop

LOCKED_VEIL = 95  # its alpha
ROUND = 999  # points; as a radius, it makes a disc of any square


class Standing(NamedTuple):
    number: int
    caption: str
    stars: int
    is_open: bool
    is_marked: bool  # where the player is
    palette: Palette


def stop_sprites(
    page: Page, stop: Stop, level: Level, standing: Standing, *, is_boss: bool
) -> list[Sprite]:
    px, disc = page.px, stop.picture
    sprites = _boss(disc, level, standing) if is_boss else _disc(page, disc, level, standing)
    foot, shoulder = stop.rect.bottom, (disc.right - disc.width // 9, disc.top + disc.height // 7)
    if standing.caption:
        finish = Finish((WHITE, YELLOW, YELLOW)) if standing.is_marked else glass(GROUND, 215)
        ink = GROUND if standing.is_marked else INK if standing.is_open else MUTED
        box = stop.rect.width - px(4), 2 * page.lettering.height(px(12))
        lines = page.block(standing.caption, 12, ink, box)
        foot -= height_of(lines) + px(2)
        sprites += _tag(page, lines, finish, (disc.centerx, foot))
    if standing.stars:
        sprites += _stars(page, disc.centerx, min(foot - px(8), disc.bottom), standing.stars)
    elif not standing.is_open:
        sprites.append(centred(glowing_disc(px(9), GROUND, 0, GROUND), *shoulder))
        sprites.append(centred(icon("lock", px(11), MUTED), *shoulder))
    if standing.is_marked:
        sprites += _pin(page, *shoulder)
    corner = disc.left + disc.width // 9, disc.top + disc.height // 24
    ink = INK if standing.is_open else MUTED
    return sprites + _tag(
        page, [page.line(text.number(standing.number), 12, ink)], glass(GROUND, 235), corner
    )


def _disc(page: Page, disc: Rect, level: Level, standing: Standing) -> list[Sprite]:
    px, accent = page.px, standing.palette.accent
    colour = YELLOW if standing.is_marked else accent if standing.is_open else EDGE
    rim = mix(colour, WHITE, 0.6 * standing.is_open), colour, mix(colour, GROUND, 0.4)
    line = px(3.5 if standing.is_marked else 2.5 if standing.is_open else 1.5)
    inner = max(disc.width - 2 * line, 1)
    picture = thumbnail(level, standing.palette, (inner, inner)).convert_alpha()
    if not standing.is_open:
        picture.blit(block(inner, inner, PANEL, LOCKED_VEIL))
    sprites = [page.plate(disc, Finish(rim), ROUND), centred(rounded(picture, inner), *disc.center)]
    if standing.is_open:
        spread = px(26 if standing.is_marked else 9)
        sprites.insert(0, glow_round(disc, disc.width, spread, colour))
    return sprites


def _boss(square: Rect, level: Level, standing: Standing) -> list[Sprite]:
    """One that has been beaten no longer glowers."""
    face = boss_portrait(level, standing.palette, square.height, is_beaten=standing.stars > 0)
    portrait = face, square.topleft
    size = square.width * 3 // 2, square.height * 5 // 4
    if standing.stars:
        return [portrait]
    return [centred(aura(size, RED, 150), *square.center), portrait]


def _pin(page: Page, x: int, y: int) -> list[Sprite]:
    """The ball, which has come this far."""
    ball = glowing_disc(page.px(11), WHITE, page.px(9), YELLOW)
    return [centred(ball, x, y), centred(icon("play", page.px(12), GROUND), x + page.px(1), y)]


def _stars(page: Page, x: int, y: int, count: int) -> list[Sprite]:
    sprites = []
    for index in range(MAX_STARS):
        aside = index - MAX_STARS // 2
        place = x + aside * page.px(15), y - abs(aside) * page.px(3)
        size, colour = (15, YELLOW) if index < count else (9, EDGE)
        sprites.append(centred(icon("star", page.px(20), GROUND), *place))
        sprites.append(centred(icon("star", page.px(size), colour), *place))
    return sprites


def _tag(page: Page, lines: list[Surface], finish: Finish, midtop: tuple[int, int]) -> list[Sprite]:
    rect = Rect(0, 0, width_of(lines) + page.px(12), height_of(lines) + page.px(2))
    rect.midtop = midtop
    return [page.plate(rect, finish), *column(lines, *rect.center)]
