"""A friend's score, racing beside the player's."""

from pygame import Rect

from ..text import number
from ..text import sharing as text
from .glass import plate
from .icons import icon
from .instruments import places
from .layout import Layout
from .lettering import Lettering
from .paint import Sprite, block
from .theme import CYAN, INK, MAGENTA, MUTED, PANEL, mix

LANE, GAP = 4, 2  # points
ONE_LINE_WIDTH = 260  # in less, the lead goes under the friend's score
PADDING = 7  # on its plate, in a panel
IN_FIELD_WIDTH = 110
BELOW_BRICKS = 0.69  # of the field's height
ICONS = {1: "up", 0: "ring", -1: "down"}


class RaceView:
    def __init__(self, layout: Layout, lettering: Lettering) -> None:
        self.layout, self.lettering = layout, lettering
        self.size = layout.px(12 if layout.panels and not places.is_wide(layout) else 13)
        self.line_height = self.size * 4 // 3
        self.rect = self.room = self._place()
        self.plate: list[Sprite] = []
        if layout.panels:
            self.room = self.rect.inflate(-2 * layout.px(PADDING), -2 * layout.px(PADDING))
            self.plate = plate(self.rect, MAGENTA, layout.px(PADDING))
        self._shown: tuple[int, ...] = ()
        self._sprites: list[Sprite] = []

    def sprites(self, own: int, friend: int, goal: int) -> list[Sprite]:
        """`goal` is the score at which the friend ends."""
        if (own, friend, goal) != self._shown:
            self._shown = own, friend, goal
            self._sprites = self.plate + self._words(own, friend) + self._lanes(own, friend, goal)
        return self._sprites

    def _place(self) -> Rect:
        layout, px, field = self.layout, self.layout.px, self.layout.camera.field
        lanes = 2 * px(LANE) + px(GAP)
        if layout.panels:
            panel = places.panel(layout, 0)
            height = 2 * self.line_height + lanes + 2 * px(PADDING)
            return Rect(panel.left, panel.bottom - height, panel.width, height)
        rect = Rect(0, 0, field.width - px(8), self.line_height + lanes)
        if rect.width < px(ONE_LINE_WIDTH):
            rect.height += self.line_height
        rect.midtop = field.centerx, field.bottom + px(6)
        if rect.bottom <= layout.safe.bottom:
            return rect
        # The field fills the screen. Behind the ball it is narrow, so as not to look like a wall.
        corner = field.left + px(6), field.top + int(field.height * BELOW_BRICKS)
        return Rect(corner, (px(IN_FIELD_WIDTH), 2 * self.line_height + lanes))

    def _words(self, own: int, friend: int) -> list[Sprite]:
        rect, px, lead = self.room, self.layout.px, text.lead(own, friend)
        colour, size = {1: CYAN, 0: MUTED, -1: MAGENTA}[lead], self.size
        mark, indent = icon(ICONS[lead], size * 3 // 4, colour), size
        named = text.FRIEND(score=friend)
        fits = self.lettering.width(named, size) <= rect.width
        score = self.lettering.line(named if fits else number(friend), size, INK, rect.width)
        words = text.LEADS[lead](gap=abs(own - friend))
        gap = self.lettering.line(words, size, colour, rect.width - indent)
        left, top = rect.left, rect.top + self.line_height
        if rect.width >= px(ONE_LINE_WIDTH) and not self.plate:
            left, top = rect.right - gap.get_width() - indent, rect.top
        mark_top = top + (gap.get_height() - mark.get_height()) // 2
        return [(score, rect.topleft), (mark, (left, mark_top)), (gap, (left + indent, top))]

    def _lanes(self, own: int, friend: int, goal: int) -> list[Sprite]:
        """The friend's, under the friend's score, and then the player's. A post marks the goal."""
        rect, lane, gap = self.room, self.layout.px(LANE), self.layout.px(GAP)
        scale, top = (rect.width - gap) / max(own, goal, 1), rect.bottom - 2 * lane - gap
        sprites = []
        for score, colour, y in ((friend, MAGENTA, top), (own, CYAN, top + lane + gap)):
            sprites.append((block(rect.width, lane, mix(PANEL, colour, 0.25)), (rect.left, y)))
            sprites.append((block(max(int(score * scale), gap), lane, colour), (rect.left, y)))
        return [*sprites, (block(gap, 2 * lane + gap, INK), (rect.left + int(goal * scale), top))]
