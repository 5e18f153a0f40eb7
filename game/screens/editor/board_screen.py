"""What the editor's screens share: the board to drag on, undo and redo, and room for controls."""

from functools import partial

from pygame import Rect

from ... import text
from ...text import making as words
from ...ui.pen import column
from ...ui.plates import ring_round
from ...ui.pointer import Pointer, PointerPhase
from ...ui.screen import DIRECTIONS, Screen
from ...ui.widgets import GAP, MAX_PAGE, Button, Page
from ...view.backdrop import Backdrop
from ...view.camera import Camera
from ...view.canvas import Scene
from ...view.paint import Sprite, veil
from ...view.theme import INK, WHITE
from ..shell import Shell
from .board import HEIGHT, WIDTH, Board
from .cursor import CURSOR, Cursor
from .draft import Draft
from .testing import play_test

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
        self.board, self.cursor = Board(Rect(), draft.level, self.palette), Cursor(draft.level)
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
        self.palette, board = self.shell.palette_in(self.draft.home.setting, level), self.board
        if (room, self.palette, level.columns) != (board.room, board.palette, board.bricks.columns):
            self.stroke = None  # its points belong to the old board
            self.board = Board(room, level, self.palette)
            self.cursor.keep_on(level)
        # It comes straight after the top bar, so that the mark stays on it when controls change.
        on_keys = Button("board", words.BOARD(), self._press_board, "bare", words.BOARD_KEYS())
        page.place(on_keys, page.mirror.rect(room))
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

    def acts_at_once(self) -> bool:
        """For a key; or else one press begins a stroke, and the next ends it."""
        return False

    def test_button(self) -> Button:
        play = partial(play_test, self.shell, self.draft.trimmed, self.draft.home)
        return Button("test", text.TEST(), play, icon="play", primary=True).unless(self.obstacle())

    def obstacle(self) -> str:
        """To playing it."""
        return "" if self.draft.level.breakable else words.NEEDS_A_BRICK()

    def scene(self) -> Scene:
        widgets, level = self.widgets(), self.draft.level
        scenery = [self.board.ruling, self.labels, *self.board.groups(level), self.overdrawn]
        if self._has_cursor:
            box, line = self.board.box_of(self.cursor.cell_in(level)), self.page.px(2)
            widgets = [*widgets, ring_round(box, line, line, WHITE)]
        return Scene(Backdrop(self.palette, False), scenery, [], widgets)

    @property
    def camera(self) -> Camera:
        return self.board.camera

    def areas_in_use(self) -> list[tuple[Rect, float]]:
        return [*super().areas_in_use(), (self.camera.field, 4)]

    def update(self, seconds: float) -> None:
        if self.stroke is None:
            self.draft.settle()  # a resize may have ended one

    def point(self, pointer: Pointer) -> bool:
        if pointer.phase == "down" and self.stroke and self.stroke[0].number == CURSOR:
            self._end_stroke()
        if self.stroke is None:
            if not self.board.room.collidepoint(pointer[1:3]):
                super().point(pointer)
            elif pointer.phase == "down" and self.camera.field.collidepoint(pointer[1:3]):
                self.stroke, self.focus = (pointer, pointer), None
            else:
                super().point(pointer._replace(x=-1))  # to a finger, the board is no button
        self._follow(pointer)
        return True

    def _follow(self, pointer: Pointer) -> None:
        if self.stroke and self.stroke[0].number == pointer.number:
            first, previous = self.stroke
            self.stroke = first, pointer
            self.drag(first, previous, pointer)
            if pointer.phase == "up":
                self._end_stroke()

    def key(self, key: str) -> None:
        if self._has_cursor and self._steer_cursor(key):
            return
        self._end_stroke()
        if key in ("undo", "redo"):
            self.draft.retrace(backwards=key == "undo")
            self.refresh()
        else:
            super().key(key)

    def interrupt(self) -> None:
        super().interrupt()
        self._end_stroke()

    @property
    def _has_cursor(self) -> bool:
        placed = self.page.placed
        return self.focus is not None and placed[self.focus].button.id == "board"

    def _at_cursor(self, phase: PointerPhase, *, is_erasing: bool = False) -> Pointer:
        x, y = self.board.box_of(self.cursor.cell_in(self.draft.level)).center
        return Pointer(phase, x, y, CURSOR, is_erasing)

    def _steer_cursor(self, key: str) -> bool:
        """Returns whether it had a use for the key. At the board's edge, an arrow leaves it."""
        if key in ("confirm", "space"):
            self._press_board()
        elif key == "erase":
            self._press_board(is_erasing=True)
        elif key in DIRECTIONS and (
            self.cursor.step(self.draft.level, *DIRECTIONS[key]) or self.stroke
        ):
            self._follow(self._at_cursor("move"))
        elif key == "back" and self.stroke:
            self.draft.level = self.draft.settled
            self._end_stroke()
        else:
            return False
        self.shell.host.announce(self.cursor.spoken(self.draft.level))
        return True

    def _press_board(self, *, is_erasing: bool = False) -> None:
        is_ending = self.stroke is not None or self.acts_at_once()
        if self.stroke is None:
            down = self._at_cursor("down", is_erasing=is_erasing)
            self.stroke = down, down
            self._follow(down)
        if is_ending:
            self._follow(self._at_cursor("up"))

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
        for label, key, why in (
            (text.UNDO(), "undo", "" if draft.done else words.NOTHING_TO_UNDO()),
            (text.REDO(), "redo", "" if draft.undone else words.NOTHING_TO_REDO()),
        ):
            button = Button(key, label, partial(self.key, key), "icon", icon=key)
            page.place(button.unless(why), square)
            square = square.move(step, 0)
