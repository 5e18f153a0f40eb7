"""The level editor."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ... import physics, text
from ...autopilot.trial import Trial
from ...playthrough import setups
from ...playthrough.playthrough import Options
from ...rules.content import modes
from ...rules.content.styles import Style
from ...rules.level import MAX_COLUMNS, MAX_ROWS, MAX_TEXT, PALETTES, Brick, Level, tidy
from ...rules.tuning import Tuning
from ...ui.pointer import Pointer
from ...ui.screen import Screen
from ...ui.widgets import EDGE, MAX_PAGE, Button, Page
from ...view.backdrop import Backdrop
from ...view.brick_layer import BrickLayer
from ...view.camera import Camera
from ...view.canvas import Scene
from ...view.paint import Sprite, block, centred, veil
from ...view.theme import CYAN, MUTED
from ..play import flow
from ..shell import Shell
from .brush import Brush
from .draft import Draft

TOOL = 44  # points; seven tools just fit the narrowest phone
WIDEST = 1120  # points
CHECKING_SECONDS = 0.008  # of each frame
CELL_WIDTH, CELL_HEIGHT = Tuning().cell_width, Tuning().cell_height


class EditorScreen(Screen[Shell]):
    name = "editor"

    def __init__(self, shell: Shell, level: Level | None = None) -> None:
        super().__init__(shell)
        self.draft = Draft(level)
        self.stored = level  # as My Levels has it
        saved = shell.saves.games.saved() if level else []
        self.games = [game for game in saved if level and game.is_on_own_level(level)]
        self.brush = Brush(shell, self.refresh)
        self.mirrored = False
        self.stroke: Pointer | None = None
        self.trial: Trial | None = None
        self._board_camera = Camera(Rect(), 1)
        self.ruling: list[Sprite] = []
        self.bricks: BrickLayer | None = None

    def build(self, page: Page) -> None:
        """The controls stand under the board, or beside it on a wide screen."""
        px, safe, side, gap = page.px, page.layout.safe, page.px(TOOL), page.px(3)
        spare = safe.width - px(12) - px(MAX_PAGE[0])  # this page may be wider than others
        full_area = page.area.inflate(max(min(spare, px(WIDEST - MAX_PAGE[0])), 0), 0)
        page.area, beside = full_area.copy(), full_area.width > full_area.height
        if beside:
            page.area.width = min(8 * (side + gap), max(full_area.width // 2, 7 * side))
            page.area.right = full_area.right
        swatches = self.brush.swatches(self.draft.level.palette)
        columns = max(min(page.area.width // side, 8), 1)
        spacing = min((page.area.width - columns * side) // max(columns - 1, 1), gap)
        swatches_height = -(-len(swatches) // columns) * (side + spacing)
        if beside:
            page.area.inflate_ip(0, min(swatches_height + 3 * side + px(46) - full_area.height, 0))

        self._add_top_bar(page)
        for row in (self._actions(), self._tools()):
            page.grid(row, page.take_bottom(TOOL), len(row), side)
        page.area.height -= swatches_height
        below = page.area.move(0, page.area.height)
        page.grid(swatches, below, columns, side, spacing // page.layout.point)
        if page.area.height - px(20) > (0 if beside else page.area.width * 0.9):
            self._describe_brush(page)
        full_area.width = page.area.left - full_area.left - 4 * gap
        self._fit_board(full_area if beside else page.area.inflate(0, -gap))
        if not any(self.draft.level.cells):
            self.ruling.append(
                centred(page.line(text.DRAW_HERE, 16, MUTED), *self.camera.field.center)
            )

    def scene(self) -> Scene:
        widgets, level = self.widgets(), self.draft.level
        bricks = self.bricks.groups(level.cells, level.health) if self.bricks else []
        return Scene(Backdrop(level.palette, False), [self.ruling, *bricks], [], widgets)

    @property
    def camera(self) -> Camera:
        return self._board_camera

    def areas_in_use(self) -> list[tuple[Rect, float]]:
        return [*super().areas_in_use(), (self.camera.field, 4)]

    def update(self, seconds: float) -> None:
        if self.stroke is None:
            self._settle()  # a resize may have ended one
        stopwatch = self.shell.host.stopwatch
        trial, deadline = self.trial, stopwatch() + CHECKING_SECONDS
        while trial and not trial.finished and stopwatch() < deadline:
            trial.play(20)
        if trial and trial.finished:
            verdict = text.CHECK_PASSED if trial.cleared else text.CHECK_FAILED
            self.shell.notify(
                verdict.format(seconds=trial.seconds, left=trial.world.board.bricks_left)
            )
            self._set_trial(None)

    def point(self, pointer: Pointer) -> bool:
        stroke = self.stroke
        if stroke is None and super().point(pointer):
            return True
        if (
            stroke is None
            and pointer.phase == "down"
            and self.camera.field.collidepoint(pointer[1:3])
        ):
            stroke = pointer
        if stroke and stroke.number == pointer.number:
            self._paint(stroke, pointer)
            self.stroke = pointer._replace(secondary=stroke.secondary)
            if pointer.phase == "up":
                self._settle()
        return True

    def key(self, key: str) -> None:
        if key in ("undo", "redo"):
            self._retrace(self.draft.undo if key == "undo" else self.draft.redo)
        else:
            super().key(key)

    def interrupt(self) -> None:
        super().interrupt()
        self._settle()

    def back(self) -> None:
        self._settle()
        super().back()

    def _add_top_bar(self, page: Page) -> None:
        strip, draft, name = page.take_top(TOOL), self.draft, self.draft.level.name
        square, step = Rect(strip.topleft, (strip.height, strip.height)), strip.height + page.px(4)
        rename = partial(self.shell.ask_text, text.NAME_PROMPT, name, MAX_TEXT, self._rename)
        page.spoken.append(text.EDITOR)
        page.place(Button("back", text.BACK, self.back, "icon", icon="left"), square)
        middle = Rect(strip.left + step, strip.top, strip.width - 3 * step, strip.height)
        page.place(Button("name", text.NAME, rename, detail=name or text.UNTITLED), middle)
        square = square.move(strip.width - step - square.width, 0)
        for label, key, history in (
            (text.UNDO, "undo", draft.done),
            (text.REDO, "redo", draft.undone),
        ):
            page.place(
                Button(key, label, partial(self.key, key) if history else None, "icon", icon=key),
                square,
            )
            square = square.move(step, 0)

    def _describe_brush(self, page: Page) -> None:
        words = self.brush.names()
        strip = page.take_bottom(18)
        page.stack([page.line(text.SEPARATOR.join(words), 14, MUTED)], strip.centerx, strip.top)

    def _tools(self) -> list[Button]:
        return [
            *self.brush.tools(),
            Button("mirror", text.MIRROR, self._toggle_mirror, chosen=self.mirrored),
            Button("scenery", text.SCENERY, self._next_palette),
        ]

    def _actions(self) -> list[Button]:
        shell, level = self.shell, self.draft.trimmed
        setup = setups.for_level(shell.saves, level)
        options = Options(is_saved=False, is_editor_test=True)
        trial = modes.custom(1, Style(), level)
        check = Button("check", text.CHECK, lambda: self._set_trial(Trial(trial)))
        checking = Button("checking", text.CHECKING, partial(self._set_trial, None))
        buttons = [
            Button("test", text.TEST, partial(flow.play, shell, setup, options), primary=True),
            checking if self.trial else check,
            Button("share", text.SHARE, partial(shell.sharing.share_level, level)),
        ]
        return buttons if level.breakable else [Button(it.id, it.label, None) for it in buttons]

    def _fit_board(self, area: Rect) -> None:
        level = self.draft.level
        width, height = MAX_COLUMNS * CELL_WIDTH, MAX_ROWS * CELL_HEIGHT
        scale = max(min(area.width / width, area.height / height), 0.2)
        board = Rect(0, 0, level.columns * CELL_WIDTH * scale, height * scale)
        board.center = area.center
        grid = physics.Grid(0, 0, CELL_WIDTH, CELL_HEIGHT, level.columns, ())
        if self.bricks is None or (board, level.palette) != (
            self.camera.field,
            self.bricks.palette,
        ):
            self.stroke = None  # its last point belongs to the old board
            self._board_camera = Camera(board, scale)
            self.bricks = BrickLayer(grid, self.camera, level.palette)
        across, down = block(board.width, 1, EDGE, 190), block(1, board.height, EDGE, 190)
        self.ruling = veil(board, 255)
        to_screen = self.camera.to_screen
        self.ruling += [(across, to_screen(0, row * CELL_HEIGHT)) for row in range(MAX_ROWS + 1)]
        self.ruling += [(down, to_screen(n * CELL_WIDTH, 0)) for n in range(level.columns + 1)]
        if self.mirrored:
            self.ruling.append((block(2, board.height, CYAN, 160), (board.centerx - 1, board.top)))

    def _paint(self, start: Pointer, end: Pointer) -> None:
        """A fast drag reports few points, so fill the cells between them."""
        brick: Brick | None = None if start.secondary else self.brush.brick
        (x, y), (end_x, end_y) = self.camera.to_field(*start[1:3]), self.camera.to_field(*end[1:3])
        steps = int((abs(end_x - x) + abs(end_y - y)) * 2 / CELL_HEIGHT) + 1
        for step in range(1, steps + 1):
            column = int((x + (end_x - x) * step / steps) // CELL_WIDTH)
            row = int((y + (end_y - y) * step / steps) // CELL_HEIGHT)
            self.draft.paint(column, row, brick, mirrored=self.mirrored)

    def _settle(self) -> None:
        self.stroke = None
        if self.draft.settle():
            self._store()

    def _store(self) -> None:
        level = self.draft.trimmed
        kept = level if level.name or any(level.cells) else None
        self.shell.saves.levels.replace(self.stored, kept)
        self.stored = kept
        for game in self.games:
            self.shell.saves.games.follow_edit(game, level)
        self._set_trial(None)  # it was about another level

    def _retrace(self, move: Callable[[], None]) -> None:
        self._settle()
        move()
        self._store()

    def _rename(self, name: str) -> None:
        self.draft.level = self.draft.level._replace(name=tidy(name[:MAX_TEXT]))
        self._settle()

    def _next_palette(self) -> None:
        level = self.draft.level
        self.draft.level = level._replace(palette=level.palette % PALETTES + 1)
        self._settle()

    def _toggle_mirror(self) -> None:
        self.mirrored = not self.mirrored
        self.refresh()

    def _set_trial(self, trial: Trial | None) -> None:
        self.trial, self.animated = trial, trial is not None
        self.refresh()
