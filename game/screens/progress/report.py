"""A dialog with more to say: a summary, some entries and buttons, fitted to any screen."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from pygame import Rect, Surface

from ...ui.dialog import Dialog, is_low
from ...ui.pen import height_of
from ...ui.widgets import BUTTON, GAP, Button, Page
from ...view.paint import veil
from ..shell import Shell
from .entries import Entry, place_entries, total_height

WIDTH = 380  # points
VEIL = 140  # alpha: its small print stands on the landscape
MOST_IN_A_ROW = 4  # of buttons, on a low screen


class Report(Dialog[Shell]):
    """Where room is short, the words of its `body` shrink, and then its last images go."""

    in_world = 6
    shows_field = False

    def entries(self) -> Sequence[Sequence[Entry]]:
        """Ways to say the same, the longest first. The first that fits is shown."""
        return [[]]

    def build(self, page: Page) -> None:
        page.spoken.append(self.title)
        page.backing = veil(page.layout.screen, VEIL)
        rows = [row for row in self.rows() if row]
        (self._build_side_by_side if is_low(page) else self._build_upright)(page, rows)

    def _build_upright(self, page: Page, rows: list[Sequence[Button]]) -> None:
        area = page.area.inflate(min(page.px(WIDTH) - page.area.width, 0), 0)
        gap, choices = page.px(GAP), self.entries()
        room = area.height - len(rows) * page.px(BUTTON + GAP) - gap
        images = self.summary(page, area.width, room - total_height(page, choices[-1], area.width))
        room -= height_of(images)
        entries = longest_that_fits(page, choices, area.width, room)
        listed = min(total_height(page, entries, area.width), room)
        top = page.stack(images, area.centerx, area.top + (room - listed) // 2) + gap
        place_entries(page, entries, Rect(area.left, top, area.width, listed))
        _place_rows(page, rows, Rect(area.left, top + listed + gap, area.width, 0))

    def _build_side_by_side(self, page: Page, rows: list[Sequence[Button]]) -> None:
        buttons = [button for row in rows for button in row]
        half = len(buttons) if len(buttons) <= MOST_IN_A_ROW else len(buttons) // 2
        rows = [row for row in (buttons[:half], buttons[half:]) if row]
        _place_rows(page, rows, page.take_bottom(len(rows) * (BUTTON + GAP) - GAP))
        area, gap = page.area, page.px(GAP)
        width, room = (area.width - gap) // 2, area.height + gap
        right = list(longest_that_fits(page, self.entries(), width, room))
        left = [right.pop()] if total_height(page, right, width) > room else []
        below = total_height(page, left, width)
        images = self.summary(page, width if right else area.width, area.height - below)
        middle = area.left + width // 2 if right else area.centerx
        top = page.stack(images, middle, area.centery - (height_of(images) + below) // 2) + gap
        place_entries(page, left, Rect(area.left, top, width, area.bottom - top))
        top = area.top + max(room - total_height(page, right, width), 0) // 2
        place_entries(page, right, Rect(area.right - width, top, width, area.bottom - top))

    def summary(self, page: Page, width: int, room: int) -> list[Surface]:
        heading = self.heading(page, width)
        images = [
            heading,
            *page.squeezed(partial(self.body, page, width), room - heading.get_height()),
        ]
        while len(images) > 1 and height_of(images) > room:
            images.pop()
        return images


def longest_that_fits(
    page: Page, choices: Sequence[Sequence[Entry]], width: int, room: int
) -> Sequence[Entry]:
    """Tried from the shortest up, since measuring takes time."""
    fitting = takewhile(lambda it: total_height(page, it, width) <= room, reversed(choices))
    return [choices[-1], *fitting][-1]


def _place_rows(page: Page, rows: list[Sequence[Button]], area: Rect) -> None:
    for row in rows:
        area.top = page.grid(row, area, len(row), page.px(BUTTON))
