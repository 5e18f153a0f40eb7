"""The cards that an author shows before a world."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from ... import text
from ...folder.description import Setting
from ...ui.dialog import Dialog, illustration
from ...ui.widgets import Button, Page
from ...view.look import Picture
from ...view.theme import INK
from ..shell import Shell
from .play import PlayScreen

PICTURE_SHAPE = 16 / 9


class StoryScreen(Dialog[Shell]):
    name = "story"
    shows_field = False

    def __init__(self, shell: Shell, setting: Setting, play: PlayScreen) -> None:
        super().__init__(shell, partial(text.of_game, setting.name), play)
        self.setting, self.play, self.shown_cards = setting, play, 1
        self.glow = self.palette.accent

    def body(self, page: Page, width: int) -> list[Surface]:
        card = self.setting.world.story[self.shown_cards - 1]
        page.spoken.append(words := text.of_game(card.text))
        lines = page.lines(words, 17, INK, width)
        if not card.picture:
            return lines
        picture = Picture(self.shell.host, self.setting.read, card.picture)
        return [illustration(page, width, PICTURE_SHAPE, picture.filling), *lines]

    def rows(self) -> Sequence[Sequence[Button]]:
        count = len(self.setting.world.story)
        place = text.PAGE_OF(page=self.shown_cards, pages=count) * (count > 1)
        return [[Button("continue", text.CONTINUE(), self._go_on, detail=place, primary=True)]]

    def system_back(self) -> None:
        self.play.leave()

    def _go_on(self) -> None:
        if self.shown_cards == len(self.setting.world.story):
            self.back()
        else:
            self.shown_cards += 1
            self.refresh()
            self.shell.host.announce(self.spoken())
