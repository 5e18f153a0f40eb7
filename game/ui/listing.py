"""A heading over as many items as fit, with pages for the rest."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from .. import text
from ..view.theme import MUTED
from .screen import Owner, Screen
from .widgets import BUTTON, GAP, Button, Page

PAGER_WIDTH = 120  # points between its arrows
PAGES_TO_LEAF = 8  # with more, a page's number can be typed


class Listing(Screen[Owner]):
    item_size = (290, 48)  # points, at least
    tallest = 56

    def __init__(self, shell: Owner) -> None:
        super().__init__(shell)
        self.position = 0  # an item on the page that is shown
        self.per_page = 1

    def title(self) -> str:
        raise NotImplementedError

    def count(self) -> int:
        raise NotImplementedError

    def item(self, index: int) -> Button:
        raise NotImplementedError

    def tools(self) -> Sequence[Button]:
        """Buttons that stand under every page."""
        return []

    def footnote(self) -> str:
        return ""

    def shape(self, page: Page) -> tuple[int, int]:
        """The columns and rows that fit."""
        width, height = [page.px(points) + page.px(GAP) for points in self.item_size]
        area = page.area.inflate(page.px(GAP), page.px(GAP))
        return max(area.width // width, 1), max(area.height // height, 1)

    def build(self, page: Page) -> None:
        self.position = max(0, min(self.position, self.count() - 1))
        self.add_heading(page, self.title())
        if tools := self.tools():
            strip = page.take_bottom(BUTTON)
            page.grid(tools, strip, len(tools), strip.height)
        if footnote := self.footnote():
            lines = page.lines(footnote, 12, MUTED, page.area.width)
            page.stack(lines, page.area.centerx, page.take_bottom(16 * len(lines)).top)
            page.spoken.append(footnote)
        columns, rows = self.shape(page)
        pager = page.take_bottom(BUTTON) if self.count() > columns * rows else None
        columns, rows = self.shape(page)
        self.per_page = columns * rows

        first = self.position - self.position % self.per_page
        items = [self.item(n) for n in range(first, min(first + self.per_page, self.count()))]
        height = (page.area.height + page.px(GAP)) // rows - page.px(GAP)
        if pager:
            self._add_pager(page, pager)
        page.grid(items, page.area, columns, min(height, page.px(self.tallest)))

    def key(self, key: str) -> None:
        if key in ("page up", "page down"):
            self._turn(-1 if key == "page up" else 1)
        else:
            super().key(key)

    def _add_pager(self, page: Page, strip: Rect) -> None:
        pages = -(-self.count() // self.per_page)
        place = text.PAGE_OF.format(page=self.position // self.per_page + 1, pages=pages)
        jump = partial(self.shell.ask_text, text.GO_TO_PAGE, "", 6, self._jump)
        middle = strip.inflate(page.px(PAGER_WIDTH) - strip.width, 0)
        arrow, reach = Rect(middle.topleft, (strip.height,) * 2), strip.height + page.px(GAP)
        before, after = partial(self._turn, -1), partial(self._turn, 1)
        previous = Button("previous-page", text.PREVIOUS_PAGE, before, "icon", icon="left")
        page.place(previous, arrow.move(-reach, 0))
        page.place(Button("go-to-page", place, jump if pages > PAGES_TO_LEAF else None), middle)
        following = Button("next-page", text.NEXT_PAGE, after, "icon", icon="right")
        page.place(following, arrow.move(middle.width + page.px(GAP), 0))

    def _turn(self, step: int) -> None:
        pages = max(-(-self.count() // self.per_page), 1)
        self._go_to((self.position // self.per_page + step) % pages)

    def _jump(self, typed: str) -> None:
        if typed.strip().isdecimal():
            self._go_to(int(typed) - 1)

    def _go_to(self, page_index: int) -> None:
        self.position = page_index * self.per_page
        self.refresh()
        self.shell.host.announce(self.spoken())


class FixedListing(Listing[Owner]):
    """For a few items that are cheap to make all at once."""

    def __init__(self, shell: Owner, heading: str) -> None:
        super().__init__(shell)
        self.heading = heading
        self._items: Sequence[Button] = ()

    def items(self) -> Sequence[Button]:
        raise NotImplementedError

    def title(self) -> str:
        return self.heading

    def count(self) -> int:
        return len(self._items)

    def item(self, index: int) -> Button:
        return self._items[index]

    def build(self, page: Page) -> None:
        self._items = self.items()
        super().build(page)
