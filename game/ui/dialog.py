"""A heading, a few lines and some buttons, in the middle of the screen."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from .. import text
from ..view.canvas import Scene
from ..view.paint import veil
from ..view.theme import INK, MAGENTA, MUTED
from .screen import Owner, Screen
from .widgets import BUTTON, GAP, Button, Page

WIDTH = 340  # points
TALL_BUTTON = 72
FIELD_VEIL, LANDSCAPE_VEIL = 212, 140  # alphas


class Dialog(Screen[Owner]):
    """The screen that is `behind` it shows through."""

    shows_field = True  # or only its landscape: small print cannot be read over bricks and walls

    def __init__(self, shell: Owner, title: str, behind: Screen[Owner] | None = None) -> None:
        super().__init__(shell)
        self.title = title
        self.behind = behind

    def body(self, page: Page, width: int) -> list[Surface]:
        return []

    def rows(self) -> Sequence[Sequence[Button]]:
        return []

    def say(self, page: Page, words: str, width: int, points: float = 15) -> list[Surface]:
        page.spoken.append(words)
        return page.lines(words, points, MUTED if points < 18 else INK, width)

    def build(self, page: Page) -> None:
        area, gap = page.area, page.px(GAP + 2)
        rows = [row for row in self.rows() if row]
        heights = [
            page.px(TALL_BUTTON if row[0].look in ("row", "art") else BUTTON + 2) for row in rows
        ]
        rows_height = sum(heights) + len(rows) * gap
        side_by_side = area.height < page.px(480) and area.width > area.height
        width = min(page.px(WIDTH), area.width // 2 - gap if side_by_side else area.width - gap)

        page.spoken.append(self.title)
        size = min(page.px(36), width * 17 // (10 * max(len(self.title), 1)))
        heading = page.lettering.glowing(self.title, size, INK, MAGENTA)
        images = [heading, *self.body(page, width)]
        height = sum(image.get_height() for image in images)
        if side_by_side:
            page.stack(images, area.centerx - width // 2 - gap, area.centery - height // 2)
            left, top = area.centerx + gap, area.centery - (rows_height - gap) // 2
        else:
            top = max(area.centery - (height + 2 * gap + rows_height) // 2, area.top)
            left, top = area.centerx - width // 2, page.stack(images, area.centerx, top) + 2 * gap
        for row, row_height in zip(rows, heights, strict=True):
            top = page.grid(row, Rect(left, top, width, 0), len(row), row_height, GAP + 2)

    def shortcut(self, key: str) -> None:
        if self.behind:
            self.behind.shortcut(key)
            self.refresh()
        else:
            super().shortcut(key)

    def scene(self) -> Scene:
        if self.behind is None:
            return super().scene()
        scene, screen = self.behind.still_scene(), self.shell.layout.screen
        if self.shows_field:
            return scene._replace(overlay=veil(screen, FIELD_VEIL) + self.widgets())
        landscape = scene.backdrop._replace(with_field=False)
        return Scene(landscape, [veil(screen, LANDSCAPE_VEIL)], [], self.widgets())


class Question(Dialog[Owner]):
    """A message. Each answer closes it, then acts."""

    def __init__(self, shell: Owner, title: str, message: str, answers: Sequence[Button]) -> None:
        super().__init__(shell, title)
        self.message = message
        self.answers = answers

    def body(self, page: Page, width: int) -> list[Surface]:
        return self.say(page, self.message, width)

    def rows(self) -> Sequence[Sequence[Button]]:
        buttons = [it._replace(action=partial(self._answer, it)) for it in self.answers]
        name, label = ("cancel", text.CANCEL) if buttons else ("ok", text.OK)
        first, *others = *buttons, Button(name, label, self.back)
        return [[button] for button in (first._replace(primary=True), *others)]

    def _answer(self, answer: Button) -> None:
        self.back()
        if answer.action:
            answer.action()
