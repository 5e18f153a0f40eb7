"""A pack from a file: read it whole and keep it, then choose any of its levels."""

from collections.abc import Iterator, Sequence
from functools import partial

from .. import text
from ..rules import packs
from ..rules.level_text import compact_text
from ..saves.packs import Pack
from . import flow, progress
from .dialog import Question
from .level_map import CardListing, level_card
from .shell import Shell
from .waiting import WaitingScreen
from .widgets import Button, Page

PALETTE = 5


class ReadingScreen(WaitingScreen):
    """Offers no level yet: the cards would move under a finger as more of them arrived."""

    palette = PALETTE

    def build(self, page: Page) -> None:
        self.add_heading(page, self.source)
        super().build(page)

    def work(self) -> Iterator[None]:
        shell, texts = self.shell, []
        for level in packs.parse_pack(self.content, self.source):
            texts.append(compact_text(level))
            self.progress = text.READING.format(number=len(texts))
            yield
        pack = Pack.of(self.source, texts)
        yield
        if not (yield from shell.saves.packs.keep(pack)):
            shell.notify(text.PACK_NOT_KEPT)
        shell.pop(self, PackScreen(shell, pack))


class PackScreen(CardListing):
    name = "pack"
    palette = PALETTE

    def __init__(self, shell: Shell, pack: Pack) -> None:
        super().__init__(shell)
        self.pack = pack
        self.is_kept = pack.id in shell.saves.packs.ids()
        self.place = 0

    def build(self, page: Page) -> None:
        place = self.shell.saves.packs.places().get(self.pack.id, 1)
        if place != self.place:
            self.place, self.position = place, place - 1
        super().build(page)

    def title(self) -> str:
        return self.pack.name

    def count(self) -> int:
        return len(self.pack.texts)

    def item(self, index: int) -> Button:
        shell, number, level = self.shell, index + 1, packs.parse_level(self.pack.texts[index])
        stars = shell.saves.profile.best(progress.custom_key(level), "stars")
        occasion = flow.pack_occasion(shell, self.pack)
        return level_card(number, level, stars or -1)._replace(
            action=lambda: flow.begin(shell, flow.pack_setup(shell, self.pack, number), occasion),
            detail=level.author,
            chosen=number == self.place,
        )

    def tools(self) -> Sequence[Button]:
        shell, question = self.shell, text.DELETE_FOR_GOOD.format(name=self.pack.name)
        confirm = Question(shell, text.DELETE, question, {text.DELETE: self._delete})
        return [
            Button(text.KEEP_ALL, self._keep_all),
            Button(text.DELETE_PACK, partial(shell.push, confirm) if self.is_kept else None),
        ]

    def _keep_all(self) -> None:
        if self.shell.saves.levels.add(self.pack.texts[::-1]):  # an export has the oldest first
            self.shell.notify_stored(text.KEPT)
        else:
            self.shell.notify(text.LEVELS_DO_NOT_FIT)

    def _delete(self) -> None:
        saves = self.shell.saves
        saves.packs.delete(self.pack.id)
        saves.games.discard_all(lambda game: game.source == self.pack.id)
        self.back()
