"""A row with a picture, a title and a few lines, which may show progress."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from ... import text
from ...text.message import Words
from ...ui.listing import FixedListing
from ...ui.pen import column, height_of
from ...ui.widgets import EDGE, GAP, Button, Page
from ...view.icons import icon
from ...view.paint import blank, centred
from ...view.theme import CYAN, INK, MUTED, PANEL, Colour
from ..shell import Shell

PICTURE, INDENT, LEAST_HEIGHT = 42, 54, 50  # points


class Entry(NamedTuple):
    picture: Callable[[int], Surface]  # paints a square of this side
    title: str
    words: str
    tag: str = ""  # opposite the title
    share: float | None = None  # of a bar under the words
    strip: Callable[[Page, int], Surface] | None = None  # paints under the words, to a width
    tint: Colour | None = None
    id: str = ""
    action: Callable[[], object] | None = None

    def pressable(self, name: str, action: Callable[[], object]) -> "Entry":
        return self._replace(id=name, action=action)


def pictogram(name: str, colour: Colour) -> Callable[[int], Surface]:
    return lambda side: icon(name, side * 3 // 4, colour)


def entry_button(page: Page, entry: Entry) -> Button:
    spoken = text.SEPARATOR.join(filter(None, (entry.words, entry.tag)))
    paint = partial(_paint, page, entry)
    return Button(entry.id, entry.title, entry.action, "art", spoken, "", paint, tint=entry.tint)


def entry_height(page: Page, entry: Entry, width: int) -> int:
    width = _text_width(page, entry, width)
    parts = page.lines(entry.words, 12, MUTED, width) + _gauges(page, entry, width)
    return max(height_of(parts) + page.px(30), page.px(LEAST_HEIGHT))


def total_height(page: Page, entries: Sequence[Entry], width: int) -> int:
    return sum(entry_height(page, entry, width) + page.px(GAP) for entry in entries)


def place_entries(page: Page, entries: Sequence[Entry], area: Rect) -> int:
    """From the top, as many as fit. Returns the y below them."""
    top = area.top
    for entry in entries:
        rect = Rect(area.left, top, area.width, entry_height(page, entry, area.width))
        if rect.bottom > area.bottom:
            break
        page.place(entry_button(page, entry), rect)
        top = rect.bottom + page.px(GAP)
    return top


class EntryListing(FixedListing[Shell]):
    item_size = (272, 72)
    tallest = 78
    in_world = 6

    def __init__(
        self, shell: Shell, heading: Words, entries: Callable[[], Sequence[Entry]] = list
    ) -> None:
        super().__init__(shell, heading)
        self._entries = entries

    def entries(self) -> Sequence[Entry]:
        return self._entries()

    def items(self) -> Sequence[Button]:
        return [entry_button(self.page, entry) for entry in self.entries()]


def _text_width(page: Page, entry: Entry, width: int) -> int:
    return max(width - page.px(INDENT + (22 if entry.action else 10)), 1)


def _gauges(page: Page, entry: Entry, width: int) -> list[Surface]:
    """What stands under its words."""
    parts = [entry.strip(page, width)] if entry.strip else []
    if entry.share is not None:
        bar = blank(width, page.px(7), PANEL)
        bar.fill(EDGE, (0, page.px(3), width, page.px(3)))
        bar.fill(CYAN, (0, page.px(3), round(width * entry.share), page.px(3)))
        parts.append(page.mirror.flipped(bar))
    return parts


def _paint(page: Page, entry: Entry, size: tuple[int, int]) -> Surface:
    px, gauges = page.px, _gauges(page, entry, width := _text_width(page, entry, size[0]))
    left, middle, room = px(INDENT), size[1] / 2, size[1] - height_of(gauges) - px(2)
    tag = page.line(entry.tag, 12, entry.tint or CYAN, width // 2)
    title = page.label(entry.title, 15, INK, (width - tag.get_width() - px(4), room // 2))
    words = page.block(entry.words, 12, MUTED, (width, room - height_of(title)))
    parts = column([*title, *words, *gauges], left, middle, 0)
    foot = parts[0][1][1] + title[0].get_height() - px(1)
    parts.append((tag, tag.get_rect(bottomright=(left + width, foot)).topleft))
    parts.append(centred(entry.picture(px(PICTURE)), left / 2 + px(1), middle))
    if entry.action:
        parts.append(centred(page.icon("right", 12, CYAN), size[0] - px(12), middle))
    return page.mirror.onto(blank(*size, PANEL).convert_alpha(), parts)
