"""A pack from a file: read it whole, then choose any of its levels."""

import time

from .. import text
from ..rules import modes, packs
from ..rules.errors import InputError
from ..rules.level import Level
from ..rules.setup import Setup
from ..view.paint import centred
from ..view.theme import MUTED
from . import flow, opening, progress
from .level_map import CardListing, level_card
from .play import Occasion
from .screen import Screen
from .shell import Shell
from .widgets import Button, Page

READING_SECONDS = 0.012  # of each frame
PALETTE = 5


class ReadingScreen(Screen):
    """Offers no level yet: the cards would move under a finger as more of them arrived."""

    name = "reading"
    animated = True
    palette = PALETTE

    def __init__(self, shell: Shell, source: str, content: str, *, is_new: bool = False) -> None:
        super().__init__(shell)
        self.source, self.content, self.is_new = source, content, is_new
        self.levels: list[Level] = []
        self.unread = packs.parse_pack(content, source)

    def build(self, page: Page) -> None:
        self.add_heading(page, self.source)
        words = text.READING.format(number=len(self.levels))
        page.spoken.append(words)
        page.decor.append(centred(page.line(words, 18, MUTED), *page.area.center))

    def update(self, seconds: float) -> None:
        shell, deadline = self.shell, time.perf_counter() + READING_SECONDS
        try:
            for level in self.unread:
                self.levels.append(level)
                if time.perf_counter() > deadline:
                    self.refresh()
                    return
        except InputError as error:
            shell.close(self)
            opening.show_error(shell, str(error))
            return
        if self.is_new:
            shell.saves.shelf.keep_pack(self.source, self.content)
        shell.pop(self, PackScreen(shell, self.source, self.levels))


class PackScreen(CardListing):
    name = "pack"
    palette = PALETTE

    def __init__(self, shell: Shell, source: str, levels: list[Level]) -> None:
        super().__init__(shell)
        self.source, self.levels = source, levels

    def title(self) -> str:
        return self.source

    def count(self) -> int:
        return len(self.levels)

    def item(self, index: int) -> Button:
        level = self.levels[index]
        stars = self.shell.saves.profile.best(progress.custom_key(level), "stars")
        occasion = Occasion(following=lambda setup: self._setup(setup.first_number), shared=True)
        return level_card(index + 1, level, stars or -1)._replace(
            action=lambda: flow.begin(self.shell, self._setup(index), occasion), detail=level.author
        )

    def _setup(self, index: int) -> Setup | None:
        if index >= len(self.levels):
            return None
        style = self.shell.saves.profile.style
        return modes.custom(flow.new_seed(), style, self.levels[index], index + 1)
