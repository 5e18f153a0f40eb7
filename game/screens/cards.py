"""Levels as cards with a picture."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from .. import text
from ..playthrough.progress import MAX_STARS, stars_on
from ..rules.level import Level
from ..saves.profile import Profile
from ..text.message import Words
from ..ui.button import Answer
from ..ui.listing import Listing
from ..ui.widgets import GAP, Button, Page
from ..view.bricks.brick_art import thumbnail
from ..view.theme import PALETTES, RED, Palette
from ..view.writing import isolated
from .shell import Shell


class CardListing(Listing[Shell]):
    item_size = (118, 124)
    tallest = 170


def level_card(number: int, level: Level, stars: int, palette: Palette | None = None) -> Button:
    label = text.NUMBERED(number=number, name=isolated(level.name)).strip()
    picture = partial(thumbnail, level, palette or PALETTES[level.palette])
    return Button(f"level-{number}", label, None, "card", picture=picture, stars=stars)


def name_of(level: Level) -> str:
    return level.name or text.UNTITLED()


def grid_cells(page: Page, area: Rect, count: int, columns: int, most_height: int) -> list[Rect]:
    """Rows that share the area's height, in its middle if they need less."""
    gap, rows = page.px(GAP), -(-count // columns)
    width = (area.width + gap) // columns - gap
    height = min((area.height + gap) // rows - gap, most_height)
    top = area.centery - (rows * (height + gap) - gap) // 2
    places = [divmod(index, columns) for index in range(count)]
    return [
        Rect(area.left + column * (width + gap), top + row * (height + gap), width, height)
        for row, column in places
    ]


def stars_in(profile: Profile, levels: Sequence[Level]) -> tuple[int, int]:
    """Those won, and all that there are."""
    starred = [level for level in levels if level.breakable]
    return sum(stars_on(profile, level) for level in starred), MAX_STARS * len(starred)


def newer_card(number: int) -> Button:
    """For a level that only a later version can read."""
    return Button(
        f"level-{number}",
        text.NEWER_LEVEL(),
        None,
        "card",
        icon="lock",
        why=text.NEWER_LEVEL_ABOUT(),
    )


def deleting(shell: Shell, name: Words, delete: Callable[[], None]) -> Answer:
    answer = Answer("delete", text.DELETE, delete, RED)
    return shell.asking_first(lambda: text.DELETE_FOR_GOOD(name=isolated(name())), answer)
