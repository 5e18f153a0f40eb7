"""A heading, a few lines and some buttons, on a board in the middle of the screen."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from .. import text
from ..text.message import Words
from ..view.canvas import Scene
from ..view.fitting import LEGIBLE, fit
from ..view.paint import blank, veil
from ..view.theme import CYAN, GREEN, INK, MAGENTA, MUTED, ORANGE, PANEL, YELLOW, mix
from .button import Answer
from .framing import board
from .pen import height_of, piled
from .plates import rounded
from .screen import Owner, Screen
from .widgets import BUTTON, CORNER, GAP, Button, Page

WIDTH = 340  # points
TALL_BUTTON = 72
MARGIN = 16  # between a board's rim and what is on it
LEAST_HEADING = 19  # on one line
LOW, ROOMY = 480, 600  # heights of a page
FIELD_VEIL = 190  # alpha
RULE_BRICKS = MAGENTA, ORANGE, YELLOW, GREEN, CYAN


def is_low(page: Page) -> bool:
    """Too low for its parts to stand under each other, and wide enough for them side by side."""
    return page.area.height < min(page.px(LOW), page.area.width)


def is_roomy(page: Page) -> bool:
    return page.area.height >= page.px(ROOMY)


class Dialog(Screen[Owner]):
    """The screen that is `behind` it shows through."""

    shows_field = True  # or only its landscape: small print cannot be read over bricks and walls
    framed = True
    glow = MAGENTA  # of its heading and its board

    def __init__(self, shell: Owner, title: Words, behind: Screen[Owner] | None = None) -> None:
        super().__init__(shell)
        self._title = title
        self.behind = behind
        if behind and not self.shows_field:
            self.palette = behind.still_scene().backdrop.palette

    @property
    def title(self) -> str:
        return self._title()

    def body(self, page: Page, width: int) -> list[Surface]:
        return []

    def rows(self) -> Sequence[Sequence[Button]]:
        return []

    def say(self, page: Page, words: str, width: int, points: float = 15) -> list[Surface]:
        page.spoken.append(words)
        return page.lines(words, points, MUTED if points < 18 else INK, width)

    def heading(self, page: Page, width: int, points: tuple[int, int] = (26, 36)) -> Surface:
        """The second of the `points` is for a roomy page."""
        lettering, least, room = page.lettering, page.px(LEAST_HEADING), width * 8 // 9
        size = lettering.fitting_size(self.title, page.px(points[is_roomy(page)]), room)
        if size >= least:  # the rest of the width is its glow
            return lettering.glowing(self.title, size, INK, self.glow)
        box = room, 2 * lettering.height(least)
        words, size = fit(lettering, self.title, least, page.px(LEGIBLE), box)
        return piled([lettering.glowing(line, size, INK, self.glow) for line in words], self.glow)

    def build(self, page: Page) -> None:
        area, gap = page.area, page.px(GAP + 2)
        rows = [row for row in self.rows() if row]
        heights = [
            page.px(TALL_BUTTON if row[0].look in ("row", "art") else BUTTON + 2) for row in rows
        ]
        rows_height = sum(heights) + (len(rows) - 1) * gap
        width = min(page.px(WIDTH), area.width // 2 - gap if is_low(page) else area.width - gap)

        page.spoken.append(self.title)
        rule = [_rule(page, width)] * self.framed
        images = [self.heading(page, width), *rule]
        room = area.height - height_of(images) - (0 if is_low(page) else rows_height + 2 * gap)
        images += page.squeezed(partial(self.body, page, width), room - page.px(MARGIN))
        words = Rect(0, 0, width, height_of(images))
        buttons = Rect(0, 0, width, rows_height)
        if is_low(page):
            words.midright = area.centerx - gap // 2, area.centery
            buttons.midleft = area.centerx + gap // 2, area.centery
        else:
            top = max(area.centery - (words.height + 2 * gap + rows_height) // 2, area.top)
            words.midtop = area.centerx, top
            buttons.midtop = area.centerx, words.bottom + 2 * gap
        page.stack(images, *words.midtop)
        if self.framed:
            rim = words.union(buttons).inflate(page.px(2 * MARGIN), page.px(2 * MARGIN + GAP))
            within = page.layout.safe.inflate(-page.px(GAP), -page.px(2))
            page.backing = board(rim.clip(within), self.glow, page.layout.point)
        for row, row_height in zip(rows, heights, strict=True):
            buttons.top = page.grid(row, buttons, len(row), row_height, GAP + 2)

    def shortcut(self, key: str) -> None:
        if self.behind:
            self.behind.shortcut(key)
            self.refresh()
        else:
            super().shortcut(key)

    def scene(self) -> Scene:
        if not (self.behind and self.shows_field):
            return super().scene()
        veiled = veil(self.shell.layout.screen, FIELD_VEIL) + self.widgets()
        return self.behind.still_scene()._replace(overlay=veiled)


def illustration(
    page: Page, width: int, shape: float, picture: Callable[[tuple[int, int]], Surface | None]
) -> Surface:
    """For a dialog's body, `shape` times as wide as high. It is empty while the picture is None."""
    height = max(min(page.area.height // (3 if is_low(page) else 4), int(width / shape)), 1)
    size = round(height * shape), height
    frame = blank(size[0], height + page.px(GAP + 2), PANEL)
    if image := picture(size):
        frame.blit(rounded(image.convert_alpha(), page.px(CORNER)), (0, 0))
    return frame


def _rule(page: Page, width: int) -> Surface:
    """A line with a few bricks in its middle."""
    image, step = blank(width, page.px(18), PANEL), page.px(15)
    line, bricks = Rect(0, 0, width * 4 // 5, page.px(1)), Rect(0, 0, step * len(RULE_BRICKS), step)
    line.center = bricks.center = width // 2, page.px(7)
    image.fill(mix(PANEL, MUTED, 0.3), line)
    image.fill((*PANEL, 0), bricks.inflate(step, 0))
    for index, colour in enumerate(RULE_BRICKS):
        brick = Rect(bricks.left + index * step, page.px(4), step, page.px(6))
        image.fill(colour, brick.inflate(-page.px(3), 0))
    return image


class Question(Dialog[Owner]):
    """A message. Each answer closes it, then acts."""

    def __init__(
        self, shell: Owner, title: Words, message: Words, answers: Sequence[Answer]
    ) -> None:
        super().__init__(shell, title)
        self.message = message
        self.answers = answers

    def body(self, page: Page, width: int) -> list[Surface]:
        return self.say(page, self.message(), width)

    def rows(self) -> Sequence[Sequence[Button]]:
        buttons = [it.button()._replace(action=partial(self._answer, it)) for it in self.answers]
        name, label = ("cancel", text.CANCEL()) if buttons else ("ok", text.OK())
        first, *others = *buttons, Button(name, label, self.back)
        return [[button] for button in (first._replace(primary=True), *others)]

    def _answer(self, answer: Answer) -> None:
        self.back()
        if answer.action:
            answer.action()
