"""A poster, with what was earned and the buttons under it or beside it."""

from collections.abc import Sequence

from pygame import Rect

from ...ui.dialog import is_low, is_roomy
from ...ui.screen import WORDS_WEIGHT
from ...ui.widgets import BUTTON, GAP, Button, Page
from ...view.paint import rects_of
from .entries import Entry, place_entries, total_height
from .flourish import Cue, Flourish
from .poster import Poster, PosterLayout
from .report import longest_that_fits

# Points
WIDTH, SIDE_WIDTH, LEAST_SIDE_WIDTH = 420, 320, 300
TALLEST, WIDEST = 600, 500
WANTED_HEIGHT = 470  # of the poster, for which entries are folded
LEAD_BUTTON = 60
MOST_IN_A_ROW = 3


class PosterScreen(Flourish):
    def poster(self) -> Poster:
        raise NotImplementedError

    def buttons(self) -> Sequence[Button]:
        """The first is the obvious one."""
        raise NotImplementedError

    def entries(self) -> Sequence[Sequence[Entry]]:
        """Ways to say the same, the longest first. The first that fits is shown."""
        return [[]]

    def areas_in_use(self) -> list[tuple[Rect, float]]:
        poster = [(rect, WORDS_WEIGHT) for rect in rects_of(self.page.backing)]
        return [*super().areas_in_use(), *poster]

    def compose(self, page: Page) -> list[Cue]:
        area, px, gap, poster = page.area, page.px, page.px(2 * GAP), self.poster()
        rows = self._rows(page)
        buttons_height = sum([height + px(GAP) for _, height in rows]) - px(GAP)
        is_beside = is_low(page) or area.width > max(area.height, px(WIDTH + SIDE_WIDTH))
        if is_beside:
            width = min(max(area.width * 2 // 5, px(LEAST_SIDE_WIDTH)), px(SIDE_WIDTH))
            width, room = min(width, area.width * 3 // 5), area.height - buttons_height
        else:
            width, room = min(area.width, px(WIDTH)), area.height - buttons_height - gap
        choices = self.entries()
        spare = room if is_beside else room - px(WANTED_HEIGHT)
        entries = longest_that_fits(page, choices, width, spare)
        listed = max(min(total_height(page, entries, width), room), 0)
        side = Rect(0, 0, width, listed + buttons_height)
        if is_beside:
            gap *= 1 if is_low(page) else 2
            card = Rect(
                0, 0, min(area.width - width - gap, px(WIDEST)), min(area.height, px(TALLEST))
            )
            card.midleft = area.centerx - (card.width + gap + width) // 2, area.centery
            side.midleft = card.right + gap, area.centery
        else:
            card = Rect(0, 0, width, min(room - listed, px(TALLEST)))
            card.midtop = area.centerx, area.centery - (card.height + gap + side.height) // 2
            side.midtop = area.centerx, card.bottom + gap

        page.spoken += poster.spoken
        layout = PosterLayout(page, poster, card, self.palette, self.shell.host.title)
        place_entries(page, entries, Rect(side.topleft, (width, listed)))
        side.top += listed
        for row, height in rows:
            side.top = page.grid(row, side, len(row), height)
        return layout.cues

    def _rows(self, page: Page) -> list[tuple[Sequence[Button], int]]:
        """Each with its height. The lesser buttons share theirs evenly, the longer rows last."""
        first, *others = self.buttons()
        lead = page.px(LEAD_BUTTON if is_roomy(page) else BUTTON)
        rows: list[tuple[Sequence[Button], int]] = [([first._replace(primary=True)], lead)]
        for rows_left in range(-(-len(others) // MOST_IN_A_ROW), 0, -1):
            count = len(others) // rows_left
            rows.append(([it._replace(quiet=True) for it in others[:count]], page.px(BUTTON)))
            others = others[count:]
        return rows
