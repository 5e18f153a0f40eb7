"""What the editor's screens share: the board to drag on, undo and redo, and room for controls."""

from functools import partial

from pygame import Rect

from ... import text
from ...playthrough import setups
from ...playthrough.playthrough import Options
from ...ui.pen import column
from ...ui.pointer import Pointer
from ...ui.screen import Screen
from ...ui.widgets import GAP, MAX_PAGE, Button, Page
from ...view.backdrop import Backdrop
from ...view.camera import Camera
from ...view.canvas import Scene
from ...view.paint import Sprite, veil
from ...view.theme import INK
from ..play import flow
from ..shell import Shell
from .board import HEIGHT, WIDTH, Board
from .draft import Draft

TOOL = 44  # points; seven tools just fit the narrowest phone
ROW = TOOL + GAP
TRAY_ALPHA = 170  # of the shade that keeps the scenery out of the controls
WIDEST = 1120  # points
LEAST_HINT = 40  # points of height


class BoardScreen(Screen[Shell]):
    names_cells = True

    def __init__(self, shell: Shell, draft: Draft) -> None:
        super().__init__(shell)
        self.draft = draft
        self.board = Board(Rect(), draft.level)
        self.stroke: tuple[Pointer, Pointer] | None = None  # its first point and its latest
        self.labels: list[Sprite] = []
        self.overdrawn: list[Sprite] = []

    def title(self) -> str:
        raise NotImplementedError

    def controls_height(self, page: Page, free: int) -> int:
        """Up to `free` pixels leave the board as large as it can be."""
        return min(max(free, page.px(5 * ROW)), page.px(7 * ROW))

    def add_controls(self, page: Page) -> None:
        raise NotImplementedError

    def marks(self, page: Page) -> list[Sprite]:
        """What lies over the bricks."""
        raise NotImplementedError

    def drag(self, first: Pointer, previous: Pointer, latest: Pointer) -> None:
        raise NotImplementedError

    def build(self, page: Page) -> None:
        """The controls stand under the board, or beside it on a wide screen."""
        px, side, gap = page.px, page.px(TOOL), page.px(3)
        spare = page.layout.safe.width - px(48) - px(MAX_PAGE[0])  # it may be wider than others
        room = page.area.inflate(max(min(spare, px(WIDEST - MAX_PAGE[0])), 0), 0)
        area = page.area = room.copy()
        free, screen = room.height - px(ROW), page.layout.screen
        if room.width > room.height:
            area.width = min(8 * (side + gap), max(room.width // 2, 7 * side))
            area.right = room.right
            room.width = area.left - room.left - 4 * gap
            area.inflate_ip(0, min(self.controls_height(page, free) - free, 0))
            tray = Rect(area.left - 2 * gap, 0, screen.right - area.left + 2 * gap, screen.height)
            self._add_top_bar(page)
        else:
            self._add_top_bar(page)
            height = self.controls_height(page, free - int(room.width * HEIGHT / WIDTH) - 2 * gap)
            room = Rect(area.topleft, (area.width, area.height - height - 2 * gap))
            area.top, area.height = area.bottom - height, height
            tray = Rect(0, area.top - gap, screen.width, screen.bottom - area.top + gap)
        page.decor[:0] = veil(tray, TRAY_ALPHA)
        level, room = self.draft.level, page.mirror.rect(room)  # it moves, but is not turned over
        if (room, level.palette) != (self.board.room, self.board.bricks.palette):
            self.stroke = None  # its points belong to the old board
            self.board = Board(room, level)
        self.add_controls(page)
        self.labels = self.board.labels(page) if self.names_cells else []
        self.overdrawn = self.marks(page)

    def add_title(self, page: Page, rect: Rect) -> None:
        page.decor += column(page.label(self.title(), 18, INK, rect.size), *rect.center)

    def add_hint(self, page: Page, words: str) -> None:
        """In the room that the controls have left, if there is enough."""
        area, px = page.area, page.px
        page.spoken.append(words)
        if area.height >= px(LEAST_HINT):
            lines = page.block(words, 15, INK, (area.width - px(12), area.height))
            page.decor += column(lines, *area.center)

    def test_button(self) -> Button:
        shell, level = self.shell, self.draft.trimmed
        if not level.breakable:
            return Button("test", text.TEST(), None, icon="play")
        options = Options(is_saved=False, is_editor_test=True)
        play = partial(flow.play, shell, setups.for_level(shell.saves, level), options)
        return Button("test", text.TEST(), play, icon="play", primary=True)

    def scene(self) -> Scene:
        widgets, level = self.widgets(), self.draft.level
        scenery = [self.board.ruling, self.labels, *self.board.groups(level), self.overdrawn]
        return Scene(Backdrop(level.palette, False), scenery, [], widgets)

    @property
    def camera(self) -> Camera:
        return self.board.camera

    def areas_in_use(self) -> list[tuple[Rect, float]]:
        return [*super().areas_in_use(), (self.camera.field, 4)]

    def update(self, seconds: float) -> None:
        if self.stroke is None:
            self.draft.settle()  # a resize may have ended one

    def point(self, pointer: Pointer) -> bool:
        if self.stroke is None:
            if super().point(pointer):
                return True
            if pointer.phase == "down" and self.camera.field.collidepoint(pointer[1:3]):
                self.stroke = pointer, pointer
        if self.stroke and self.stroke[0].number == pointer.number:
            first, previous = self.stroke
            self.stroke = first, pointer
            self.drag(first, previous, pointer)
            if pointer.phase == "up":
                self._end_stroke()
        return True

    def key(self, key: str) -> None:
        self._end_stroke()
        if key in ("undo", "redo"):
            self.draft.retrace(backwards=key == "undo")
            self.refresh()
        else:
            super().key(key)

    def interrupt(self) -> None:
        super().interrupt()
        self._end_stroke()

    def _end_stroke(self) -> None:
        if self.stroke:
            self.stroke = None
            self.refresh()
        self.draft.settle()

    def _add_top_bar(self, page: Page) -> None:
        strip, draft = page.take_top(TOOL), self.draft
        square, step = Rect(strip.topleft, (strip.height, strip.height)), strip.height + page.px(4)
        page.spoken.append(self.title())
        page.place(Button("back", text.BACK(), self.back, "icon", icon="left"), square)
        self.add_title(page, Rect(strip.x + step, strip.y, strip.width - 3 * step, strip.height))
        square = square.move(strip.width - step - square.width, 0)
        for label, key, history in (
            (text.UNDO(), "undo", draft.done),
            (text.REDO(), "redo", draft.undone),
        ):
            retrace = partial(self.key, key) if history else None
            page.place(Button(key, label, retrace, "icon", icon=key), square)
            square = square.move(step, 0)
