"""Between the levels of a run: the perks to choose from."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from ... import text
from ...text import perks as perk_words
from ...ui.dialog import Dialog
from ...ui.widgets import Button, Page
from ..shell import Shell
from .play import PlayScreen


class PerkScreen(Dialog[Shell]):
    name = "perks"

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell, text.CHOOSE_PERK, play)
        self.play = play

    def body(self, page: Page, width: int) -> list[Surface]:
        world = self.play.world
        words = text.LEVEL_DONE.format(number=world.number, score=world.score, lives=world.lives)
        small_print = perk_words.perk_list(world.perks) or text.TOLL
        return self.say(page, words, width) + self.say(page, small_print, width, 12)[:4]

    def rows(self) -> Sequence[Sequence[Button]]:
        world, rows = self.play.world, []
        for index, name in enumerate(world.board.offer):
            label, detail = perk_words.PERKS[name][0], perk_words.card(world.setup.perks[name])
            label = text.stacked(label, world.perks.count(name) + 1)
            choose, icon = partial(self._choose, index), world.setup.perks[name].icon
            rows.append([Button(f"perk-{name}", label, choose, "row", detail, icon)])
        return [*rows, [Button("menu", text.MENU, self.back)]]

    def back(self) -> None:
        self.shell.pop(self.play)  # the run is saved with its offer

    def _choose(self, index: int) -> None:
        self.shell.pop()
        self.play.choose(index)
