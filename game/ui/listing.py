"""A heading over as many items as fit, with pages for the rest."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from .. import text
from ..text.message import Words
from ..view.icons import icon
from ..view.paint import centred
from ..view.theme import CYAN, GROUND, INK, MUTED
from .looks import INDIGO
from .pen import height_of
from .plates import glass, glow_round, outlined
from .screen import Owner, Screen
from .widgets import BUTTON, GAP, Button, Page

PAGER_WIDTH = 120  # points between its arrows
TALL_PAGE = 540
EMBLEM = 84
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

    def add_showpiece(self, page: Page) -> None:
        """Above the items, on a page that is tall enough."""

    def invitation(self) -> tuple[str, str] | None:
        """An icon and words for the room that a nearly empty list leaves."""
        return None

    def shape(self, page: Page) -> tuple[int, int]:
        """The columns and rows that fit."""
        width, height = [page.px(points) + page.px(GAP) for points in self.item_size]
        area = page.area.inflate(page.px(GAP), page.px(GAP))
        return max(area.width // width, 1), max(area.height // height, 1)

    def build(self, page: Page) -> None:
        self.position = max(0, min(self.position, self.count() - 1))
        self.add_heading(page, self.title())
        if page.area.height > page.px(TALL_PAGE):
            self.add_showpiece(page)
        if tools := self.tools():
            strip = page.take_bottom(BUTTON)
            page.grid(tools, strip, len(tools), strip.height)
        if footnote := self.footnote():
            lines = page.lines(footnote, 12, MUTED, page.area.width)
            strip = page.take_bottom(height_of(lines) / page.layout.point)
            page.decor.append(page.plate(strip.inflate(0, page.px(4)), glass(GROUND, 215)))
            page.stack(lines, strip.centerx, strip.top)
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
        below = page.grid(items, page.area, columns, min(height, page.px(self.tallest)))
        if invitation := self.invitation():
            _invite(page, page.area.clip(page.area.move(0, below - page.area.top)), *invitation)

    def update(self, seconds: float) -> None:
        self.animated = self.catch_up()

    def key(self, key: str) -> None:
        if key in ("page up", "page down"):
            self._turn(-1 if key == "page up" else 1)
        else:
            super().key(key)

    def _add_pager(self, page: Page, strip: Rect) -> None:
        previous, place, following = self._pager_buttons()
        middle = strip.inflate(page.px(PAGER_WIDTH) - strip.width, 0)
        arrow, gap = Rect(middle.topleft, (strip.height, strip.height)), page.px(GAP)
        page.place(previous, arrow.move(-arrow.width - gap, 0))
        page.place(place, middle)
        page.place(following, arrow.move(middle.width + gap, 0))

    def _pager_buttons(self) -> tuple[Button, Button, Button]:
        pages = -(-self.count() // self.per_page)
        place = text.PAGE_OF(page=self.position // self.per_page + 1, pages=pages)
        jump = partial(self.shell.ask_text, text.GO_TO_PAGE(), "", 6, self._jump)
        before, after = partial(self._turn, -1), partial(self._turn, 1)
        return (
            Button("previous-page", text.PREVIOUS_PAGE(), before, "icon", icon="left"),
            Button("go-to-page", place, jump if pages > PAGES_TO_LEAF else None),
            Button("next-page", text.NEXT_PAGE(), after, "icon", icon="right"),
        )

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


def _invite(page: Page, room: Rect, strokes: str, words: str) -> None:
    page.spoken.append(words)
    px, disc = page.px, Rect(0, 0, page.px(EMBLEM), page.px(EMBLEM))
    width = min(room.width, px(280 if room.height > px(120) else 520))
    lines = page.block(words, 15, INK, (width, max(room.height, px(12))))
    height = height_of(lines)
    top = room.centery - height // 2
    if room.height > height + disc.height * 3 // 2:
        disc.midbottom, top = (room.centerx, top + px(36)), top + px(54)
        page.decor += [
            glow_round(disc, disc.width, px(24), INDIGO),
            page.plate(disc, outlined(INDIGO, 0.35), EMBLEM),
            centred(icon(strokes, px(EMBLEM / 2), CYAN), *disc.center),
        ]
    if room.height >= height:
        page.stack(lines, room.centerx, top)


class FixedListing(Listing[Owner]):
    """For a few items that are cheap to make all at once."""

    def __init__(self, shell: Owner, heading: Words) -> None:
        super().__init__(shell)
        self.heading = heading
        self._items: Sequence[Button] = ()

    def items(self) -> Sequence[Button]:
        raise NotImplementedError

    def title(self) -> str:
        return self.heading()

    def count(self) -> int:
        return len(self._items)

    def item(self, index: int) -> Button:
        return self._items[index]

    def build(self, page: Page) -> None:
        self._items = self.items()
        super().build(page)
