"""Levels as cards with a picture."""

from collections.abc import Callable
from functools import partial

from .. import text
from ..rules.level import Level
from ..ui.listing import Listing
from ..ui.widgets import Button
from ..view.brick_art import thumbnail
from .shell import Shell


class CardListing(Listing[Shell]):
    item_size = (118, 112)
    tallest = 210


def level_card(number: int, level: Level, stars: int) -> Button:
    label = text.NUMBERED.format(number=number, name=level.name).strip()
    picture = partial(thumbnail, level)
    return Button(f"level-{number}", label, None, "card", picture=picture, stars=stars)


def newer_card(number: int) -> Button:
    """For a level that only a later version can read."""
    return Button(f"level-{number}", text.NEWER_LEVEL, None, "card", icon="lock")


def delete_button(shell: Shell, name: str, delete: Callable[[], None]) -> Button:
    question = text.DELETE_FOR_GOOD.format(name=name)
    return shell.asking_first(question, Button("delete", text.DELETE, delete))
