"""The cards that an author shows before a world."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from ... import text
from ...folder.description import Setting
from ...ui.dialog import Dialog, is_low
from ...ui.plates import rounded
from ...ui.widgets import CORNER, Button, Page
from ...view.look import Picture
from ...view.paint import blank
from ...view.theme import INK, PANEL
from ..shell import Shell
from .play import PlayScreen

PICTURE_SHAPE = 9 / 16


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
        height = min(int(width * PICTURE_SHAPE), page.area.height // (3 if is_low(page) else 4))
        size = max(int(height / PICTURE_SHAPE), 1), max(height, 1)
        frame = blank(size[0], size[1] + page.px(10), PANEL)
        if picture := Picture(self.shell.host, self.setting.read, card.picture).filling(size):
            frame.blit(rounded(picture.convert_alpha(), page.px(CORNER)), (0, 0))
        return [frame, *lines]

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
