"""Choosing any level of a pack."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...errors import Problem
from ...formats.level_code import parse_stored_level
from ...playthrough import records, setups
from ...playthrough.playthrough import Options
from ...saves.packs import Pack
from ...text import making as words
from ...ui.widgets import Button, Page
from ..cards import CardListing, deleting, level_card, newer_card
from ..play import flow
from ..shell import Shell


class PackScreen(CardListing):
    name = "pack"
    in_world = 5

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
        shell, number = self.shell, index + 1
        level = parse_stored_level(self.pack.texts[index])
        if level is None:
            return newer_card(number)
        stars = shell.saves.profile.best(records.custom_key(level), "stars")
        options = Options.for_pack(self.pack)
        return level_card(number, level, stars or -1)._replace(
            action=lambda: flow.begin(shell, setups.for_level(shell.saves, level, number), options),
            detail=level.author,
            chosen=number == self.place,
        )

    def tools(self) -> Sequence[Button]:
        if not self.shell.offers("editor"):
            return []
        delete = deleting(self.shell, self.title, self._delete).action
        why = text.PACK_NOT_KEPT() * (not self.is_kept)
        return [
            Button("keep-all", text.KEEP_ALL(), self._keep_all),
            Button(
                "copy-pack", words.EDIT_A_COPY(), partial(self.shell.open, "copy-pack", self.pack)
            ),
            Button("delete-pack", text.DELETE_PACK(), delete).unless(why),
        ]

    def _keep_all(self) -> None:
        if self.shell.saves.levels.add(self.pack.texts[::-1]):  # an export has the oldest first
            self.shell.notify_stored(text.KEPT())
        else:
            self.shell.report(Problem("levels do not fit"))

    def _delete(self) -> None:
        saves = self.shell.saves
        saves.packs.delete(self.pack.id)
        saves.games.discard_all(lambda game: game.source == self.pack.id)
        self.back()
