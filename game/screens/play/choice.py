"""Between the levels of a Run: a few cards, of which the player takes one."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from ... import text
from ...ui.dialog import Dialog
from ...ui.widgets import BUTTON, CORNER, GAP, Button, Page
from ...view.card_art import Card, CardPainter, Proportions
from ...view.theme import INK, MAGENTA
from ..shell import Shell
from .perk_cards import build_button
from .play import PlayScreen

LOW_PAGE = 480  # points
NARROW = 440  # points, for cards under each other
CARD_WIDTH, BUTTON_WIDTH = 400, 112  # at most


class ChoiceScreen(Dialog[Shell]):
    shows_field = False
    proportions: Proportions
    card_heights: tuple[int, int]  # points at most: under each other, and side by side
    slots: int  # cards keep the size that so many would have

    def __init__(self, shell: Shell, title: str, play: PlayScreen) -> None:
        super().__init__(shell, title, play)
        self.play, self.world = play, play.world

    def cards(self) -> dict[str, Card]:
        """By the ids of their buttons."""
        raise NotImplementedError

    def tools(self) -> Sequence[Button]:
        return []

    def choose(self, index: int) -> None:
        """What follows is a new screen, so the second half of a double tap is dropped."""
        self.shell.pop()
        self.play.choose(index)

    def back(self) -> None:
        self.shell.pop(self.play)  # the Run is saved with its choice

    def build(self, page: Page) -> None:
        area, gap, cards = page.area, page.px(GAP), self.cards()
        is_low, is_row = area.height < page.px(LOW_PAGE), area.width > area.height
        is_row |= area.width > page.px(1.5 * NARROW)
        page.spoken.append(self.title)
        size = page.px(20 if is_low else 26 if area.height < page.px(640) else 34)
        heading = page.lettering.glowing(self.title, size, INK, MAGENTA)
        header = [heading, *self.body(page, area.width)]
        above = sum([image.get_height() for image in header]) + gap
        footer = self._footer(page, is_low=is_low)
        below = sum([height + gap for _, height in footer])

        room, most = area.height - above - below, page.px(self.card_heights[is_row])
        if is_row:
            width = min((area.width + gap) // self.slots - gap, page.px(CARD_WIDTH))
            height, across, down = min(room, most), len(cards), 1
        else:
            width = min(area.width, page.px(NARROW))
            height, across, down = min((room + gap) // self.slots - gap, most), 1, len(cards)
        table = Rect(0, 0, across * (width + gap) - gap, down * (height + gap) - gap)
        air = min((room - table.height) // 2, 2 * gap)
        top = area.top + (room - table.height) // 2 - air
        table.midtop = area.centerx, page.stack(header, area.centerx, top) + gap + air
        page.grid(self._buttons(page, cards, (width, height)), table, across, height)

        top, width = (
            table.bottom + gap + air,
            area.width if is_low else min(area.width, page.px(NARROW)),
        )
        for buttons, height in footer:
            self._place_row(page, buttons, Rect(area.centerx - width // 2, top, width, height))
            top += height + gap

    def _buttons(self, page: Page, cards: dict[str, Card], size: tuple[int, int]) -> list[Button]:
        painter = CardPainter(page.layout, page.lettering, self.proportions, page.px(CORNER))
        style = painter.style(list(cards.values()), size)
        return [
            Button(name, card.title, partial(self.choose, index), "art", card.spoken)._replace(
                picture=partial(painter.paint, card, style), tint=card.colour
            )
            for index, (name, card) in enumerate(cards.items())
        ]

    def _footer(self, page: Page, *, is_low: bool) -> list[tuple[list[Button], int]]:
        """Rows of buttons, each with its height."""
        menu, height = Button("menu", text.MENU, self.back), page.px(BUTTON)
        build = [build_button(self.shell, self.world)] if self.world.perks else []
        if is_low or not build:
            return [([menu, *build, *self.tools()], height)]
        is_roomy = page.area.height > page.px(700) and len(set(self.world.perks)) > 10
        return [(build, page.px(78) if is_roomy else height), ([menu, *self.tools()], height)]

    def _place_row(self, page: Page, buttons: list[Button], row: Rect) -> None:
        """The build takes all that the others can spare."""
        gap, has_build = page.px(GAP), any(button.picture for button in buttons)
        width = page.px(BUTTON_WIDTH) if has_build else (row.width + gap) // len(buttons) - gap
        rest, left = row.width - (len(buttons) - 1) * (width + gap), row.left
        for button in buttons:
            rect = Rect(left, row.top, rest if button.picture else width, row.height)
            page.place(button, rect)
            left = rect.right + gap
