"""A shelf with each world's boss, lit once it is beaten, and the stars won there."""

from functools import partial

from pygame import Rect, Surface

from ...playthrough import progress
from ...rules.level import Level
from ...saves.profile import Profile
from ...text import menus as words
from ...ui.plates import Finish, glass, outlined
from ...ui.widgets import EDGE, GAP, Page
from ...view.bosses.portrait import boss_portrait
from ...view.bricks.brick_art import thumbnail
from ...view.icons import icon
from ...view.paint import Sprite, centred, faded
from ...view.theme import INK, MUTED, PANEL, YELLOW, Palette
from ..cards import stars_in
from ..shell import Shell

MOST = 6  # worlds; of a longer campaign, those round the player's
HEIGHT = 104  # points, for a row
ONE_ROW = 560  # the least width for it


def add_boss_shelf(page: Page, shell: Shell) -> None:
    profile, worlds = shell.saves.profile, shell.campaign.pages()
    levels, gap = list(shell.campaign), page.px(GAP)
    number = progress.first_open_level(profile)
    reached = sum(world.start < number for world in worlds)
    worlds = worlds[max(reached - MOST, 0) :][:MOST]
    columns = min(len(worlds), MOST if page.area.width > page.px(ONE_ROW) else MOST // 2)
    for index, world in enumerate(worlds):
        if index % columns == 0:
            strip = page.take_top(HEIGHT)
        pitch = (strip.width + gap) // columns
        cell = Rect(strip.left + index % columns * pitch, strip.top, pitch - gap, strip.height)
        palette = shell.palette_of_level(world.stop, levels[world[-1]])
        paint = partial(_trophy, page, cell, profile, levels[world.start : world.stop], palette)
        page.decor += [page.plate(cell, glass(PANEL, 215)), page.later(paint)]


def _prize(level: Level, palette: Palette, side: int, *, is_won: bool) -> Surface:
    if level.has_boss:
        art = boss_portrait(level, palette, side)
    else:
        art = thumbnail(level, palette, (side, side * 5 // 6)).convert_alpha()
    return art if is_won else faded(art, 0.3)


def _trophy(
    page: Page, cell: Rect, profile: Profile, levels: list[Level], palette: Palette
) -> list[Sprite]:
    px, last, side = page.px, levels[-1], page.px(HEIGHT - 30)
    is_won, accent = progress.is_passed(profile, last), palette.accent
    stars, most = stars_in(profile, levels)
    tally = page.line(words.SHARE_OF(count=stars, most=most), 12, INK if stars else MUTED)
    bar = Rect(cell.left + px(10), cell.bottom - px(10), cell.width - px(20), px(4))
    mark, y = icon("star", px(11), YELLOW if stars else EDGE), bar.top - px(10)
    sprites = [page.plate(cell, outlined(accent, 0.25))] if is_won else []
    sprites += [
        centred(_prize(last, palette, side, is_won=is_won), cell.centerx, y - px(43)),
        centred(mark, cell.centerx - tally.get_width() / 2 - px(1), y),
        centred(tally, cell.centerx + px(8), y),
        page.plate(bar, glass(EDGE, 160)),
    ]
    if stars:
        bar.width = max(bar.width * stars // most, bar.height)
        sprites.append(page.plate(bar, Finish((YELLOW, YELLOW))))
    return sprites
