"""A page of text and buttons, laid out in points."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from ..view.icons import icon
from ..view.layout import Layout
from ..view.lettering import Lettering
from ..view.paint import Sprite, centred, panel
from ..view.theme import CYAN, GROUND, INK, MUTED, ORANGE, PANEL, WHITE, YELLOW, Colour, mix

BUTTON = 46  # points; 44 is the least that a finger can hit
GAP = 6
CORNER = 9  # that is cut off a plate
MAX_PAGE = (820, 760)
EDGE = mix(PANEL, (110, 130, 255), 0.5)

Picture = Callable[[tuple[int, int]], Surface]  # paints to fit a size


class Button(NamedTuple):
    id: str  # the same in every language, and different from the others on its page
    label: str
    action: Callable[[], object] | None  # without one, it is greyed out
    look: Literal["text", "icon", "setting", "row", "card", "art"] = "text"
    detail: str = ""
    icon: str = ""
    picture: Picture | None = None
    primary: bool = False
    chosen: bool = False
    warning: bool = False
    stars: int = -1  # of three, on a card
    tint: Colour | None = None  # of its plate

    @property
    def spoken(self) -> str:
        return f"{self.label}: {self.detail}" if self.detail else self.label


def info_row(label: str, detail: str, icon: str = "", picture: Picture | None = None) -> Button:
    """A row to read, not to press."""
    return Button("", label, None, "row", detail, icon, picture)


class Placed(NamedTuple):
    button: Button
    rect: Rect
    content: list[Sprite]


class Page:
    def __init__(self, layout: Layout, lettering: Lettering) -> None:
        self.layout, self.lettering, self.px = layout, lettering, layout.px
        self.area = layout.safe.inflate(-self.px(12), -self.px(12))
        self.area = self.area.inflate(
            min(self.px(MAX_PAGE[0]) - self.area.width, 0),
            min(self.px(MAX_PAGE[1]) - self.area.height, 0) if layout.panels else 0,
        )
        self.decor: list[Sprite] = []
        self.placed: list[Placed] = []
        self.spoken: list[str] = []  # for a screen reader, which hears the buttons after it

    def line(self, words: str, points: float, colour: Colour = INK, width: int = 0) -> Surface:
        return self.lettering.line(words, self.px(points), colour, width)

    def lines(self, words: str, points: float, colour: Colour, width: int) -> list[Surface]:
        wrapped = self.lettering.wrap(words, self.px(points), width)
        return [self.line(line, points, colour, width) for line in wrapped]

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
        width = (area.width + space) // columns - space
        for index, button in enumerate(buttons):
            row, column = divmod(index, columns)
            left, top = area.left + column * (width + space), area.top + row * (height + space)
            self.place(button, Rect(left, top, width, height))
        return area.top + -(-len(buttons) // columns) * (height + space)

    def place(self, button: Button, rect: Rect) -> None:
        paint = {
            "text": self._text,
            "icon": self._icon,
            "setting": self._setting,
            "row": self._row,
            "card": self._card,
            "art": self._art,
        }[button.look]
        self.placed.append(Placed(button, rect, paint(button, rect)))
        if not button.id:
            self.spoken.append(button.spoken)

    def sprites(self, focus: int | None) -> list[Sprite]:
        sprites, line, cut = self.decor[:], self.px(1.2), self.px(CORNER)
        for index, (button, rect, content) in enumerate(self.placed):
            fill, edge = (CYAN, mix(CYAN, WHITE, 0.6)) if button.primary else (PANEL, EDGE)
            if button.action is None:
                fill, edge = mix(PANEL, GROUND, 0.35), mix(PANEL, EDGE, 0.3)
            if button.tint:
                fill, edge = mix(fill, button.tint, 0.07), mix(edge, button.tint, 0.8)
            if button.chosen:
                fill, edge = mix(PANEL, CYAN, 0.25), CYAN
            if button.warning:
                fill, edge = mix(PANEL, ORANGE, 0.2), ORANGE
            if index == focus:
                fill, edge = mix(fill, WHITE, 0.12), YELLOW
            thick = 2 if button.chosen or index == focus else 1
            sprites += [(panel(rect.size, fill, edge, line * thick, cut), rect.topleft), *content]
        return sprites

    def _text(self, button: Button, rect: Rect) -> list[Sprite]:
        width, (x, y) = rect.width - self.px(8), rect.center
        points = 18 if rect.width > self.px(170) else 16 if rect.width > self.px(100) else 14
        label = self.line(button.label, points, _ink(button), width)
        if not button.detail:
            return [centred(label, x, y)]
        detail = self.line(button.detail, 12, GROUND if button.primary else MUTED, width)
        return [centred(label, x, y - self.px(8)), centred(detail, x, y + self.px(11))]

    def _icon(self, button: Button, rect: Rect) -> list[Sprite]:
        if button.picture:
            return [centred(button.picture((self.px(34), self.px(25))), *rect.center)]
        return [centred(icon(button.icon, self.px(20), _ink(button)), *rect.center)]

    def _art(self, button: Button, rect: Rect) -> list[Sprite]:
        """Its picture is all that shows; the label and the detail are for a screen reader."""
        return [centred(button.picture(rect.size), *rect.center)] if button.picture else []

    def _setting(self, button: Button, rect: Rect) -> list[Sprite]:
        inner = rect.inflate(-self.px(28), 0)
        value = self.line(button.detail, 16, CYAN, inner.width * 3 // 5)
        label = self.line(button.label, 16, INK, inner.width - value.get_width() - self.px(6))
        top = rect.centery - label.get_height() // 2
        return [(label, (inner.left, top)), (value, (inner.right - value.get_width(), top))]

    def _row(self, button: Button, rect: Rect) -> list[Sprite]:
        size, left = (self.px(40), self.px(29)), rect.left + self.px(58)
        image = button.picture(size) if button.picture else icon(button.icon, size[1], YELLOW)
        width = rect.right - left - self.px(8)
        detail_points = 14 if rect.height > self.px(70) else 12
        lines = [self.line(button.label, detail_points + 3, INK, width)]
        lines += self.lines(button.detail, detail_points, MUTED, width)[:2]
        sprites = [centred(image, rect.left + self.px(30), rect.centery)]
        top = rect.centery - sum(line.get_height() for line in lines) // 2
        for line in lines:
            sprites.append((line, (left, top)))
            top += line.get_height()
        return sprites

    def _card(self, button: Button, rect: Rect) -> list[Sprite]:
        inner, star = rect.inflate(-self.px(14), -self.px(12)), self.px(12)
        art = Rect(inner.topleft, (inner.width, inner.height - self.px(35)))
        label = self.line(button.label, 13, _ink(button), inner.width)
        sprites = [centred(label, rect.centerx, art.bottom + star)]
        if button.picture:
            sprites.append(centred(button.picture(art.size), *art.center))
        if button.icon:
            colour = CYAN if button.action else MUTED
            sprites.append(centred(icon(button.icon, star * 2, colour), *art.center))
        y, left = inner.bottom - star // 2, inner.left
        if button.stars >= 0:
            left = left if button.detail else rect.centerx - 3 * star // 2 - 2
            for index in range(3):
                size, colour = (star, YELLOW) if index < button.stars else (star * 2 // 3, MUTED)
                sprites.append(centred(icon("star", size, colour), left + star // 2, y))
                left += star + 2
        if button.detail:
            detail = self.line(button.detail, 12, MUTED, inner.right - left)
            sprites.append(centred(detail, (left + inner.right) / 2, y))
        return sprites


def _ink(button: Button) -> Colour:
    if button.warning:
        return ORANGE
    return GROUND if button.primary else INK if button.action else mix(PANEL, MUTED, 0.7)
