"""Between the levels of a Run: a few cards, of which the player takes one."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from ... import text
from ...text.message import Words
from ...ui.card_art import Card, CardPainter, Style
from ...ui.dialog import is_low
from ...ui.pen import height_of
from ...ui.widgets import BUTTON, GAP, Button, Page
from ...view.motions import sliding
from ..progress.flourish import OPENING, Cue, Flourish
from ..shell import Shell
from .perk_cards import build_button, joining_build
from .play import PlayScreen

NARROW = 440  # points: the widest card
BUTTON_WIDTH, CARD_GAP = 112, 10
TALLEST_BODY = 72  # the cards need the rest
TALLEST_CARD = 1.75  # times its width
DEAL, BETWEEN_DEALS = 0.2, 0.09  # seconds


class ChoiceScreen(Flourish):
    slots: int  # cards keep the size that so many would have

    def __init__(self, shell: Shell, title: Words, play: PlayScreen) -> None:
        super().__init__(shell, title, play)
        self.play, self.world = play, play.world
        self.gained = ""  # the perk that was picked on the screen before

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

    def compose(self, page: Page) -> list[Cue]:
        area, gap, cards = page.area, page.px(GAP), self.cards()
        page.spoken.append(self.title)
        body = page.squeezed(partial(self.body, page, area.width), page.px(TALLEST_BODY))
        header = [self.heading(page, area.width), *body]
        above = height_of(header) + gap
        footer = self._footer(page)
        room = area.height - above - sum([height + gap for _, height in footer])

        painter, style, columns = self._best_table(page, list(cards.values()), room)
        places = _places(len(cards), columns, painter.size, page.px(CARD_GAP))
        height = places[-1].bottom
        air = min((room - height) // 2, 2 * gap)
        top = page.stack(header, area.centerx, area.top + (room - height) // 2 - air) + gap + air
        cues = []
        for index, ((name, card), place) in enumerate(zip(cards.items(), places, strict=True)):
            place.move_ip(area.centerx, top)
            button = Button(name, card.title, partial(self.choose, index), "bare", card.spoken)
            page.place(button, place)
            deck = area.centerx, page.layout.screen.bottom + place.height / 2
            deal = sliding(partial(painter.paint, card, style), deck, place.center)
            cues.append(Cue(OPENING + index * BETWEEN_DEALS, DEAL, deal, "card"))

        top += height + gap + air
        width = area.width if is_low(page) else min(area.width, page.px(NARROW))
        for buttons, height in footer:
            self._place_row(page, buttons, Rect(area.centerx - width // 2, top, width, height))
            top += height + gap
        for button, rect, _ in page.placed:
            if self.gained and button.id == "build":
                cues += joining_build(self.shell, self.world, self.gained, rect, page.mirror)
        return cues

    def _best_table(
        self, page: Page, cards: list[Card], room: int
    ) -> tuple[CardPainter, Style, int]:
        """Of all numbers of columns, the one whose cards stand upright with the largest picture."""
        gap, tables = page.px(CARD_GAP), []
        for columns in range(self.slots, 0, -1):
            width = min((page.area.width + gap) // columns - gap, page.px(NARROW))
            height = min((room + gap) // -(-self.slots // columns) - gap, int(width * TALLEST_CARD))
            painter = CardPainter(page, (max(width, 1), max(height, 1)))
            tables.append((painter, painter.style(cards), columns))
        return max(tables, key=lambda table: table[0].merit(table[1]))

    def _footer(self, page: Page) -> list[tuple[list[Button], int]]:
        """Rows of buttons, each with its height."""
        menu, height = Button("menu", text.MENU(), self.back), page.px(BUTTON)
        build = [build_button(self.shell, self.world)] if self.world.perks else []
        if is_low(page) or not build:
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


def _places(count: int, columns: int, size: tuple[int, int], gap: int) -> list[Rect]:
    """Rows that are centred on x = 0."""
    places, step = [], size[0] + gap
    for index in range(count):
        row, column = divmod(index, columns)
        left = column * step - (min(count - row * columns, columns) * step - gap) // 2
        places.append(Rect((left, row * (size[1] + gap)), size))
    return places
