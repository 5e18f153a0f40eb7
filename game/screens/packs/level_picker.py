"""Choosing one of My Levels, for a pack."""

from collections.abc import Callable
from functools import partial

from ...formats.level_code import parse_stored_level
from ...rules.level import Level
from ...text import making as words
from ...ui.widgets import Button
from ..cards import CardListing, level_card, name_of, newer_card
from ..shell import Shell


class LevelPicker(CardListing):
    name = "pick-level"

    def __init__(self, shell: Shell, take: Callable[[Level], None]) -> None:
        super().__init__(shell)
        self.texts, self.take = shell.saves.levels.texts(), take

    def title(self) -> str:
        return words.FROM_MY_LEVELS()

    def count(self) -> int:
        return len(self.texts)

    def item(self, index: int) -> Button:
        level = parse_stored_level(self.texts[index])
        if level is None:
            return newer_card(index + 1)
        card = level_card(index + 1, level, stars=-1)
        return card._replace(label=name_of(level), action=partial(self._pick, level))

    def _pick(self, level: Level) -> None:
        self.take(level)
        self.back()
