"""A page of text and buttons, laid out in points."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from ..view.fitting import LEGIBLE
from ..view.layout import Layout
from ..view.lettering import Lettering
from ..view.paint import Sprite, blank
from ..view.theme import CYAN, PANEL, YELLOW, Colour
from .button import BUTTON, FINGER, Button, Picture, info_row
from .looks import EDGE, LOOKS, finish_of, has_room_for_icon
from .pen import CORNER, SMALLEST_TEXT, Pen, height_of
from .plates import glow_round, ring_round

__all__ = ["BUTTON", "CORNER", "EDGE", "Button", "Picture", "info_row"]  # they come with a page

GAP = 6
RADII = {"text": 14, "icon": BUTTON}  # for the looks whose corners are rounder
GLOW = 13
MAX_PAGE = (820, 760)
TIGHTEST_ROW = 0.85  # of the width that its labels would like
SQUEEZES = (1, 0.9, 0.8, 0.7, 0.6)  # of the size of running text


class Placed(NamedTuple):
    button: Button
    rect: Rect
    content: list[Sprite]


class Page(Pen):
    """It is filled from the left in every language. `finish` then mirrors it, if need be."""

    def __init__(self, layout: Layout, lettering: Lettering, *, is_mirrored: bool = False) -> None:
        super().__init__(layout, lettering, is_mirrored=is_mirrored)
        self.area = layout.safe.inflate(-self.px(12), -self.px(12))
        self.area = self.area.inflate(
            min(self.px(MAX_PAGE[0]) - self.area.width, 0),
            min(self.px(MAX_PAGE[1]) - self.area.height, 0) if layout.panels else 0,
        )
        self.backing: list[Sprite] = []  # under all the rest; a notice may hide it
        self.decor: list[Sprite] = []
        self.placed: list[Placed] = []
        self.spoken: list[str] = []  # for a screen reader, which hears the buttons after it
        self._waiting: list[tuple[Surface, Callable[[], list[Sprite]]]] = []
        self._painted: dict[Surface, list[Sprite]] = {}  # by the blank that kept its place
        self._has_shown = False
        self._squeeze: float = 1
        self._tallest_text = 9 * layout.screen.height

    def finish(self) -> None:
        """From now on, its places are those on the screen."""
        rect, sprites = self.mirror.rect, self.mirror.sprites
        self.backing, self.decor = sprites(self.backing), sprites(self.decor)
        self.placed = [Placed(it.button, rect(it.rect), sprites(it.content)) for it in self.placed]

    def later(self, paint: Callable[[], list[Sprite]]) -> Sprite:
        """Keep a place for a costly picture, so that the page can open without it."""
        place = blank(1, 1, PANEL)
        self._waiting.append((place, paint))
        return place, (0, 0)

    def catch_up(self) -> bool:
        """Paint one such picture, after the first frame. Returns whether any was waiting."""
        if not self._waiting:
            return False
        if self._has_shown:
            place, paint = self._waiting.pop(0)
            self._painted[place] = self.mirror.sprites(paint())
        return True

    def lines(self, words: str, points: float, colour: Colour, width: int) -> list[Surface]:
        """Running text, on as many lines as it takes."""
        points = max(round(points * self._squeeze), min(points, LEGIBLE))
        return self.block(words, points, colour, (width, self._tallest_text))

    def squeezed(self, paint: Callable[[], list[Surface]], height: int) -> list[Surface]:
        """What `paint` makes, with its `lines` smaller if that keeps it within a height."""
        heard, usual = len(self.spoken), (self._squeeze, self._tallest_text)
        last_resort = SQUEEZES[-1], height // 3  # for a typed name of very wide letters
        for self._squeeze, self._tallest_text in *[(it, usual[1]) for it in SQUEEZES], last_resort:
            del self.spoken[heard:]
            if height_of(images := paint()) <= height:
                break
        self._squeeze, self._tallest_text = usual
        return images

    def take_top(self, points: float) -> Rect:
        """Cut a strip off the free area."""
        strip = Rect(self.area.topleft, (self.area.width, self.px(points)))
        self.area.top += strip.height + self.px(GAP)
        self.area.height -= strip.height + self.px(GAP)
        return strip

    def take_bottom(self, points: float) -> Rect:
        self.area.height -= self.px(points) + self.px(GAP)
        return Rect(
            self.area.left, self.area.bottom + self.px(GAP), self.area.width, self.px(points)
        )

    def stack(self, images: Sequence[Surface], x: int, top: int) -> int:
        """Centre images under each other, and return the y below them."""
        for image in images:
            self.decor.append((image, (x - image.get_width() // 2, top)))
            top += image.get_height()
        return top

    def grid(
        self, buttons: Sequence[Button], area: Rect, columns: int, height: int, gap: float = GAP
    ) -> int:
        """Fill rows from the top of `area`, and return the y of a next row."""
        space = self.px(gap)
        if len(buttons) == columns and all(it.look == "text" for it in buttons):
            self.row(buttons, Rect(area.topleft, (area.width, height)), gap)
            return area.top + height + space
        width = (area.width + space) // columns - space
        for index, button in enumerate(buttons):
            row, column = divmod(index, columns)
            left, top = area.left + column * (width + space), area.top + row * (height + space)
            self.place(button, Rect(left, top, width, height))
        return area.top + -(-len(buttons) // columns) * (height + space)

    def row(self, buttons: Sequence[Button], strip: Rect, gap: float = GAP) -> None:
        """Of equal width, unless some words need more. All keep their icons, or none."""
        px, left = self.px, strip.left
        total = strip.width - px(gap) * (len(buttons) - 1)
        details = [self.lettering.widest_word(it.detail, px(LEGIBLE)) for it in buttons]
        for measure in self.lettering.width, self.lettering.widest_word:
            wanted = [
                max(measure(it.label, px(SMALLEST_TEXT)), detail) + px(8)
                for it, detail in zip(buttons, details, strict=True)
            ]
            if sum(wanted) * TIGHTEST_ROW <= total:  # or else labels have to wrap
                break
        places = []
        for button, width in zip(buttons, _shared(wanted, total, px(FINGER)), strict=True):
            places.append((button, Rect(left, strip.top, width, strip.height)))
            left += width + px(gap)
        keeps_icons = all(has_room_for_icon(self, it, rect) for it, rect in places if it.icon)
        for button, rect in places:
            self.place(button if keeps_icons else button._replace(icon=""), rect)

    def place(self, button: Button, rect: Rect) -> None:
        paint = partial(LOOKS[button.look], self, button, rect)
        self.placed.append(
            Placed(button, rect, [self.later(paint)] if button.is_costly else paint())
        )
        if button.label and not button.id:
            self.spoken.append(button.spoken)

    def sprites(self, focus: int | None) -> list[Sprite]:
        glows, sprites, px = [], [], self.px
        for index, (button, rect, content) in enumerate(self.placed):
            # A brick in the editor's tray fills its button, which therefore cannot be round.
            radius = CORNER if button.picture else RADII.get(button.look, CORNER)
            if button.look != "bare":
                finish = finish_of(button)
                sprites.append(self.plate(rect, finish, radius))
                if finish.glow:
                    glows.append(glow_round(rect, px(radius), px(GLOW), finish.glow))
            sprites += content
            if button.chosen and button.look != "bare":
                sprites.append(
                    ring_round(rect.inflate(-px(8), -px(8)), px(radius - 4), px(2), CYAN)
                )
            if index == focus:
                sprites.append(ring_round(rect, px(radius), px(2), YELLOW))
        self._has_shown = True
        places = self.backing + self.decor + glows + sprites
        return [sprite for place in places for sprite in self._painted.get(place[0], [place])]


def _shared(wanted: list[int], total: int, least: int) -> list[int]:
    """Widths that add up to a total. If it is too small, all shrink alike, down to `least`."""
    count = len(wanted)
    least = min(least, total // count)
    if sum([max(width, least) for width in wanted]) > total:
        needed = sum(wanted)
        for width in sorted(wanted):
            if width * total < least * needed:
                total, needed = total - least, needed - width
        return [max(width * total // max(needed, 1), least) for width in wanted]
    for width in sorted(wanted, reverse=True):
        if width * count > total:
            total, count = total - width, count - 1
    return [max(width, total // count) for width in wanted]
