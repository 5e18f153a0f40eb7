"""A short message that shows over any screen, for as long as it takes to read."""

from collections.abc import Iterator, Sequence
from typing import Any

from pygame import Rect

from ..view.paint import Sprite
from ..view.theme import BLACK, GROUND, WHITE, YELLOW, mix
from .pen import column
from .plates import Finish, glow_round
from .screen import WORDS_WEIGHT, Screen
from .widgets import BUTTON, Page

LETTERS_A_SECOND = 18
WIDTHS = (420, 256, 200, 110)  # points; it is only made narrow to fit a gap
ACROSS = (0.5, 0.25, 0.75, 0, 1)  # shares of the spare width
PLACES_DOWN = 16
POINTS, TALLEST_WORDS = 14, 50
TOUCH = 20  # points: to hide a sliver of something is as bad as to hide this much more
PAPER = Finish((WHITE, (255, 240, 190)), (WHITE, YELLOW, mix(YELLOW, GROUND, 0.45)), lip=1.5)

Place = tuple[Rect, list[str]]  # a box, and the lines that fill it


class Notice:
    def __init__(self) -> None:
        self.message = ""
        self._seconds_left = 0.0
        self._drawn: tuple[str, Page, list[Sprite]] | None = None

    def show(self, message: str) -> None:
        self.message, self._seconds_left = message, 1.5 + len(message) / LETTERS_A_SECOND

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.message, self._drawn = "", None

    def sprites(self, screen: Screen[Any]) -> list[Sprite]:
        """It goes over the heading if only words are there, or else where it hides the least."""
        page = screen.page
        if self._drawn is None or self._drawn[:2] != (self.message, page):
            self._drawn = self.message, page, _paint(page, *self._best_place(screen))
        return self._drawn[2]

    def _best_place(self, screen: Screen[Any]) -> Place:
        areas, weights = zip(*screen.areas_in_use(), strict=True)
        touch = screen.page.px(TOUCH)
        tallest, safe = screen.page.px(TALLEST_WORDS), screen.page.layout.safe
        words = [
            area.clip(safe)
            for area, weight in zip(areas, weights, strict=True)
            if weight == WORDS_WEIGHT and area.height <= tallest
        ]
        tried: list[tuple[float, int, Place]] = []
        for box, lines in self._places(screen.page, areas, words):
            hidden = box.collidelistall(areas)
            if not tried and all(weights[n] <= WORDS_WEIGHT for n in hidden):
                return box, lines
            # By height, since half of a line is no more use than none of it.
            harm = sum([(box.clip(areas[n]).height + touch) * weights[n] for n in hidden])
            tried.append((harm, len(tried), (box, lines)))
            if not harm:
                break
        return min(tried)[2]

    def _places(self, page: Page, areas: Sequence[Rect], words: list[Rect]) -> Iterator[Place]:
        """The most noticeable first. Each covers all of any `words` that it touches."""
        px = page.px
        room = page.layout.safe.inflate(-px(8), -px(8))
        lettering, size = page.lettering, px(POINTS)
        longest_word = lettering.widest_word(self.message, size)
        for points in WIDTHS:
            most = min(px(points), room.width) - px(20)
            if most < longest_word and points != WIDTHS[0]:
                return
            lines = lettering.wrap(self.message, size, most)
            width = min(max([lettering.width(line, size) for line in lines]), most) + px(20)
            height = lettering.height(size) * len(lines) + px(6)
            first = room.top + max(px(BUTTON) - height, 0) // 2  # level with a heading
            spare = max(room.bottom - height - first, 0)
            tops = {first + spare * step // PLACES_DOWN for step in range(PLACES_DOWN + 1)}
            tops |= {it.bottom + 1 for it in areas if first < it.bottom < first + spare}
            for left in [room.left + int((room.width - width) * share) for share in ACROSS]:
                for top in sorted(tops):
                    yield _covering(Rect(left, top, width, height), words), lines


def _covering(box: Rect, words: list[Rect]) -> Rect:
    while (grown := box.unionall([words[n] for n in box.collidelistall(words)])) != box:
        box = grown
    return box


def _paint(page: Page, box: Rect, lines: list[str]) -> list[Sprite]:
    px = page.px
    images = [page.line(words, POINTS, GROUND, box.width - px(12)) for words in lines]
    paper = [glow_round(box, px(14), px(12), BLACK), page.plate(box, PAPER, 14)]
    return paper + column(images, box.centerx, box.centery - px(1))
