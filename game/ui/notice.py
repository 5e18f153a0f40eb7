"""A short message that shows over any screen, for as long as it takes to read."""

from ..view.layout import Layout
from ..view.lettering import Lettering
from ..view.paint import Sprite, panel
from ..view.theme import INK, PANEL, YELLOW

LETTERS_A_SECOND = 18


class Notice:
    def __init__(self) -> None:
        self.message = ""
        self._seconds_left = 0.0

    def show(self, message: str) -> None:
        self.message, self._seconds_left = message, 1.5 + len(message) / LETTERS_A_SECOND

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.message = ""

    def sprites(self, layout: Layout, lettering: Lettering) -> list[Sprite]:
        px, safe = layout.px, layout.safe
        width = min(safe.width - px(24), px(420))
        lines = lettering.wrap(self.message, px(14), width - px(20))
        box = panel((width, px(18) * len(lines) + px(18)), PANEL, YELLOW, px(1), px(9))
        top = safe.top + px(62)
        sprites = [(box, (safe.centerx - width // 2, top))]
        for index, words in enumerate(lines):
            image = lettering.line(words, px(14), INK, width - px(12))
            sprites.append(
                (image, (safe.centerx - image.get_width() // 2, top + px(9 + 18 * index)))
            )
        return sprites
