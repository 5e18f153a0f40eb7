"""A pack from a file: read it whole, then choose any of its levels."""

from collections.abc import Iterator

from .. import text
from ..rules import modes, packs
from ..rules.level import Level
from ..rules.setup import Setup
from . import flow, progress
from .level_map import CardListing, level_card
from .play import Occasion
from .shell import Shell
from .waiting import WaitingScreen
from .widgets import Button, Page

PALETTE = 5


class ReadingScreen(WaitingScreen):
    """Offers no level yet: the cards would move under a finger as more of them arrived."""

    palette = PALETTE

    def __init__(self, shell: Shell, source: str, content: str, *, is_new: bool = False) -> None:
        super().__init__(shell, source, content)
        self.is_new = is_new

    def build(self, page: Page) -> None:
        self.add_heading(page, self.source)
        super().build(page)

    def work(self) -> Iterator[str]:
        shell, levels = self.shell, []
        for level in packs.parse_pack(self.content, self.source):
            levels.append(level)
            yield text.READING.format(number=len(levels))
        if self.is_new:
            shell.saves.shelf.keep_pack(self.source, self.content)
        shell.pop(self, PackScreen(shell, self.source, levels))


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
