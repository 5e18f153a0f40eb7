"""A page of text and buttons, laid out in points."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from .. import text
from ..view.icons import icon
from ..view.layout import Layout
from ..view.lettering import Lettering
from ..view.paint import Sprite, blank, centred
from ..view.theme import CYAN, GROUND, INK, MUTED, ORANGE, PANEL, YELLOW, Colour, mix
from .plates import Finish, glass, glow_round, lit, outlined, plate, raised, ring_round, rounded

BUTTON = 46  # points; 44 is the least that a finger can hit
GAP = 6
CORNER = 9  # a plate's radius
RADII = {"text": 14, "icon": BUTTON}  # for the looks whose corners are rounder
GLOW = 13
SMALLEST_TEXT = 12
MAX_PAGE = (820, 760)
INDIGO: Colour = (110, 130, 255)
EDGE = mix(PANEL, INDIGO, 0.5)
ROW = mix(PANEL, INDIGO, 0.13)

Picture = Callable[[tuple[int, int]], Surface]  # paints to fit a size


class Button(NamedTuple):
    id: str  # the same in every language, and different from the others on its page
    label: str
    action: Callable[[], object] | None  # without one, it is greyed out
    look: Literal["text", "icon", "setting", "row", "card", "art", "bare"] = "text"
    detail: str = ""
    icon: str = ""
    picture: Picture | None = None
    primary: bool = False
    chosen: bool = False
    warning: bool = False
    stars: int = -1  # of three, on a card
    tint: Colour | None = None  # of its plate
    quiet: bool = False  # one of the lesser things to do
    is_costly: bool = False  # its art is painted after the page has opened

    @property
    def spoken(self) -> str:
        return text.LABELLED(name=self.label, value=self.detail) if self.detail else self.label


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
        self.backing: list[Sprite] = []  # under all the rest; a notice may hide it
        self.decor: list[Sprite] = []
        self.placed: list[Placed] = []
        self.spoken: list[str] = []  # for a screen reader, which hears the buttons after it
        self._waiting: list[tuple[Sprite, Callable[[], list[Sprite]]]] = []
        self._painted: dict[Sprite, list[Sprite]] = {}  # by the blank that kept its place
        self._has_shown = False

    def later(self, paint: Callable[[], list[Sprite]]) -> Sprite:
        """Keep a place for a costly picture, so that the page can open without it."""
        place = blank(1, 1, PANEL), (0, 0)
        self._waiting.append((place, paint))
        return place

    def catch_up(self) -> bool:
        """Paint one such picture, after the first frame. Returns whether any was waiting."""
        if not self._waiting:
            return False
        if self._has_shown:
            place, paint = self._waiting.pop(0)
            self._painted[place] = paint()
        return True

    def line(self, words: str, points: float, colour: Colour = INK, width: int = 0) -> Surface:
        return self.lettering.line(words, self.px(points), colour, width)

    def fitted(self, words: str, points: float, colour: Colour, width: int) -> Surface:
        """Smaller, if that saves it from being cut short."""
        while points > SMALLEST_TEXT and self.lettering.width(words, self.px(points)) > width:
            points = max(points - 2, SMALLEST_TEXT)
        return self.line(words, points, colour, width)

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
            "bare": self._art,  # without a plate
        }[button.look]
        self.placed.append(Placed(button, rect, paint(button, rect)))
        if not button.id:
            self.spoken.append(button.spoken)

    def plate(self, rect: Rect, finish: Finish, radius: float = CORNER) -> Sprite:
        return plate(rect.size, finish, self.px(radius), self.layout.point), rect.topleft

    def sprites(self, focus: int | None) -> list[Sprite]:
        glows, sprites, px = [], [], self.px
        for index, (button, rect, content) in enumerate(self.placed):
            # A brick in the editor's tray fills its button, which therefore cannot be round.
            radius = CORNER if button.picture else RADII.get(button.look, CORNER)
            if button.look != "bare":
                finish = _finish(button)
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
        return [sprite for place in places for sprite in self._painted.get(place, [place])]

    def _text(self, button: Button, rect: Rect) -> list[Sprite]:
        px, ink = self.px, _ink(button)
        points = 17 if rect.width > px(170) else 16 if rect.width > px(100) else 14
        if button.quiet:
            points = 14
        elif button.primary and rect.width > px(170):
            points = 24 if rect.height > px(56) else 19
        width, x, y = rect.width - px(8), rect.centerx, rect.centery - px(1)
        sprites = []
        if button.detail:
            detail = self.line(button.detail, 12, GROUND if button.primary else MUTED, width)
            sprites.append(centred(detail, x, y + px(points / 2 + 2)))
            y -= px(8)
        label = self.fitted(button.label, points, ink, width)
        if button.icon and label.get_width() + (room := px(points + 6)) < width - px(8):
            x += room // 2
            mark = icon(button.icon, px(points - 1), ink if ink != INK else button.tint or CYAN)
            sprites.append(centred(mark, x - label.get_width() / 2 - room * 0.62, y))
        return [*sprites, centred(label, x, y)]

    def _icon(self, button: Button, rect: Rect) -> list[Sprite]:
        if button.picture:
            return [centred(button.picture((self.px(34), self.px(25))), *rect.center)]
        return [centred(icon(button.icon, self.px(19), _ink(button)), *rect.center)]

    def _art(self, button: Button, rect: Rect) -> list[Sprite]:
        """Its picture is all that shows; the label and the detail are for a screen reader."""

        def paint() -> list[Sprite]:
            return [centred(button.picture(rect.size), *rect.center)] if button.picture else []

        return [self.later(paint)] if button.is_costly else paint()

    def _setting(self, button: Button, rect: Rect) -> list[Sprite]:
        """Its picture, such as a switch, follows the value. Without one, it leads elsewhere."""
        px, y = self.px, rect.centery
        left, right = rect.left + px(12), rect.right - px(12)
        gauge = button.picture((px(38), px(22))) if button.picture else icon("right", px(12), CYAN)
        sprites = [centred(gauge, right - gauge.get_width() / 2, y)]
        right -= gauge.get_width() + px(7)
        if button.icon:
            sprites.append(
                centred(icon(button.icon, px(18), button.tint or MUTED), left + px(9), y)
            )
            left += px(27)
        value = self.fitted(button.detail, 14, CYAN, (right - left) // 2)
        label = self.fitted(button.label, 16, INK, right - left - value.get_width() - px(6))
        sprites.append(centred(value, right - value.get_width() / 2, y))
        return [*sprites, centred(label, left + label.get_width() / 2, y)]

    def _row(self, button: Button, rect: Rect) -> list[Sprite]:
        px, colour = self.px, button.tint or YELLOW
        left, medal = rect.left + px(58), Rect(0, 0, px(38), px(38))
        medal.center = rect.left + px(30), rect.centery
        if button.picture:
            sprites = [centred(button.picture((px(40), px(29))), *medal.center)]
        else:
            mark = centred(icon(button.icon, px(21), colour), *medal.center)
            sprites = [self.plate(medal, outlined(colour, 0.22), BUTTON), mark]
        width = rect.right - left - px(8)
        if button.action:
            sprites.append(centred(icon("right", px(12), CYAN), rect.right - px(12), rect.centery))
            width -= px(12)
        detail_points = 14 if rect.height > self.px(70) else 12
        lines = [self.fitted(button.label, detail_points + 3, INK, width)]
        lines += self.lines(button.detail, detail_points, MUTED, width)[:2]
        top = rect.centery - sum(line.get_height() for line in lines) // 2
        for line in lines:
            sprites.append((line, (left, top)))
            top += line.get_height()
        return sprites

    def _card(self, button: Button, rect: Rect) -> list[Sprite]:
        inner, star = rect.inflate(-self.px(14), -self.px(12)), self.px(12)
        art = Rect(inner.topleft, (inner.width, inner.height - self.px(35)))
        label = self.fitted(button.label, 14, _ink(button), inner.width)
        sprites = [centred(label, rect.centerx, art.bottom + star)]
        if button.picture:
            picture = rounded(button.picture(art.size).convert_alpha(), self.px(CORNER - 4))
            sprites.append(centred(picture, *art.center))
        if button.icon:
            colour = CYAN if button.action else MUTED
            sprites.append(centred(icon(button.icon, star * 3, colour), *art.center))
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


def _finish(button: Button) -> Finish:
    """What is pressed stands up, and what is read lies flat."""
    if button.warning:
        return raised(ORANGE, 0.22)
    if button.primary:
        return lit(CYAN)
    if button.chosen:
        return outlined(CYAN, 0.3)
    if button.look == "art" and button.tint:
        return outlined(button.tint, 0.12)
    if button.action is None:
        return glass(PANEL, 215)
    if button.look == "text" and not button.quiet:
        return raised(button.tint or INDIGO)
    if button.look in ("text", "icon", "card"):
        return outlined(mix(PANEL, button.tint or INDIGO, 0.7), 0.25)
    return glass(ROW, 230)


def _ink(button: Button) -> Colour:
    if button.warning:
        return ORANGE
    return GROUND if button.primary else INK if button.action else mix(PANEL, MUTED, 0.7)
