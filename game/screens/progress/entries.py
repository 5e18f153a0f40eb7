"""A row with a picture, a title and a few lines, which may show progress."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from ... import text
from ...text.message import Words
from ...ui.listing import FixedListing
from ...ui.widgets import EDGE, GAP, Button, Page
from ...view.fitting import height_of, paragraph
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
    parts = _under_title(page, entry, _text_width(page, entry, width))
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
    palette = 6

    def __init__(self, shell: Shell, heading: Words, entries: Sequence[Entry] = ()) -> None:
        super().__init__(shell, heading)
        self._entries = entries

    def entries(self) -> Sequence[Entry]:
        return self._entries

    def items(self) -> Sequence[Button]:
        return [entry_button(self.page, entry) for entry in self.entries()]


def _text_width(page: Page, entry: Entry, width: int) -> int:
    return max(width - page.px(INDENT + (22 if entry.action else 10)), 1)


def _under_title(page: Page, entry: Entry, width: int, height: int = 0) -> list[Surface]:
    """Its words shrink to stay within a given `height`."""
    parts = []
    if entry.strip:
        parts.append(entry.strip(page, width))
    if entry.share is not None:
        bar = blank(width, page.px(7), PANEL)
        bar.fill(EDGE, (0, page.px(3), width, page.px(3)))
        bar.fill(CYAN, (0, page.px(3), round(width * entry.share), page.px(3)))
        parts.append(bar)
    room = height and max(height - height_of(parts), 1)
    return paragraph(page.lettering, entry.words, page.px(12), MUTED, width, room) + parts


def _paint(page: Page, entry: Entry, size: tuple[int, int]) -> Surface:
    image, px = blank(*size, PANEL).convert_alpha(), page.px
    left, width, middle = px(INDENT), _text_width(page, entry, size[0]), size[1] / 2
    tag = page.line(entry.tag, 12, entry.tint or CYAN, width // 2)
    title = page.line(entry.title, 15, INK, max(width - tag.get_width() - px(4), 1))
    parts = [title, *_under_title(page, entry, width, size[1] - title.get_height() - px(2))]
    top = (size[1] - height_of(parts)) // 2
    image.blit(*centred(entry.picture(px(PICTURE)), left / 2 + px(1), middle))
    image.blit(tag, tag.get_rect(bottomright=(left + width, top + title.get_height() - px(1))))
    if entry.action:
        image.blit(*centred(icon("right", px(12), CYAN), size[0] - px(12), middle))
    for part in parts:
        image.blit(part, (left, top))
        top += part.get_height()
    return image
