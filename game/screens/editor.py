"""The level editor."""

import time
from collections.abc import Callable
from functools import partial

from pygame import Rect

from .. import physics, text
from ..controls import Pointer
from ..rules import modes, packs
from ..rules.level import MAX_COLUMNS, MAX_ROWS, MAX_TEXT, PALETTES, Brick, Level, tidy
from ..rules.trial import Trial
from ..rules.tuning import Tuning
from ..view.backdrop import Backdrop
from ..view.brick_layer import BrickLayer
from ..view.canvas import Scene
from ..view.paint import Sprite, block, centred, veil
from ..view.theme import CYAN, MUTED
from . import flow
from .brush import Brush
from .draft import Draft
from .play import Occasion
from .screen import Screen
from .shell import Shell
from .widgets import EDGE, MAX_PAGE, Button, Page

TOOL = 44  # points; seven tools just fit the narrowest phone
WIDEST = 1120  # points
CHECKING_SECONDS = 0.008  # of each frame
CELL_WIDTH, CELL_HEIGHT = Tuning().cell_width, Tuning().cell_height


def share_level(shell: Shell, level: Level) -> None:
    shell.share(text.SHARE_LEVEL, shell.link("level", packs.level_to_code(level)))


class EditorScreen(Screen):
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
        self.board = Rect()
        self.ruling: list[Sprite] = []
        self.bricks: BrickLayer | None = None

    def build(self, page: Page) -> None:
        """The controls stand under the board, or beside it on a wide screen."""
        px, safe, side, gap = page.px, page.layout.safe, page.px(TOOL), page.px(3)
        spare = safe.width - px(12) - px(MAX_PAGE[0])  # this page may be wider than others
        whole = page.area.inflate(max(min(spare, px(WIDEST - MAX_PAGE[0])), 0), 0)
        page.area, beside = whole.copy(), whole.width > whole.height
        if beside:
            page.area.width = min(8 * (side + gap), max(whole.width // 2, 7 * side))
            page.area.right = whole.right
        swatches = self.brush.swatches(self.draft.level.palette)
        columns = max(min(page.area.width // side, 8), 1)
        spacing = min((page.area.width - columns * side) // max(columns - 1, 1), gap)
        swatches_height = -(-len(swatches) // columns) * (side + spacing)
        if beside:
            page.area.inflate_ip(0, min(swatches_height + 3 * side + px(46) - whole.height, 0))

        self._add_top_bar(page)
        for row in (self._actions(), self._tools()):
            page.grid(row, page.take_bottom(TOOL), len(row), side)
        page.area.height -= swatches_height
        below = page.area.move(0, page.area.height)
        page.grid(swatches, below, columns, side, spacing // page.layout.point)
        if page.area.height - px(20) > (0 if beside else page.area.width * 0.9):
            self._describe_brush(page)
        whole.width = page.area.left - whole.left - 4 * gap
        self._fit_board(whole if beside else page.area.inflate(0, -gap))
        if not any(self.draft.level.cells):
            self.ruling.append(centred(page.line(text.DRAW_HERE, 16, MUTED), *self.board.center))

    def scene(self) -> Scene:
        widgets, level = self.widgets(), self.draft.level
        bricks = self.bricks.groups(level.cells, level.health) if self.bricks else []
        return Scene(Backdrop(level.palette, False), [self.ruling, *bricks], [], widgets)

    def field(self) -> Rect:
        return self.board

    def update(self, seconds: float) -> None:
        if self.stroke is None:
            self._settle()  # a resize may have ended one
        trial, deadline = self.trial, time.perf_counter() + CHECKING_SECONDS
        while trial and not trial.finished and time.perf_counter() < deadline:
            trial.play(20)
        if trial and trial.finished:
            verdict = text.CHECK_PASSED if trial.cleared else text.CHECK_FAILED
            self.shell.notify(verdict.format(seconds=trial.seconds, left=trial.world.bricks_left))
            self._set_trial(None)

    def point(self, pointer: Pointer) -> bool:
        stroke = self.stroke
        if stroke is None and super().point(pointer):
            return True
        if stroke is None and pointer.phase == "down" and self.board.collidepoint(pointer[1:3]):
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
        page.place(Button(text.BACK, self.back, "icon", icon="left"), square)
        middle = Rect(strip.left + step, strip.top, strip.width - 3 * step, strip.height)
        page.place(Button(text.NAME, rename, detail=name or text.UNTITLED), middle)
        square = square.move(strip.width - step - square.width, 0)
        for label, key, history in (
            (text.UNDO, "undo", draft.done),
            (text.REDO, "redo", draft.undone),
        ):
            page.place(
                Button(label, partial(self.key, key) if history else None, "icon", icon=key), square
            )
            square = square.move(step, 0)

    def _describe_brush(self, page: Page) -> None:
        words = self.brush.names()
        strip = page.take_bottom(18)
        page.stack([page.line(text.SEPARATOR.join(words), 14, MUTED)], strip.centerx, strip.top)

    def _tools(self) -> list[Button]:
        return [
            *self.brush.tools(),
            Button(text.MIRROR, self._toggle_mirror, chosen=self.mirrored),
            Button(text.SCENERY, self._next_palette),
        ]

    def _actions(self) -> list[Button]:
        shell, level = self.shell, self.draft.trimmed
        setup = modes.custom(flow.new_seed(), shell.saves.profile.style, level)
        occasion = Occasion(kept=False, leave_label=text.EDITOR)
        trial = modes.custom(1, modes.Style(), level)
        check = Button(text.CHECK, lambda: self._set_trial(Trial(trial)))
        buttons = [
            Button(text.TEST, partial(flow.play, shell, setup, occasion), primary=True),
            Button(text.CHECKING, partial(self._set_trial, None)) if self.trial else check,
            Button(text.SHARE, partial(share_level, shell, level)),
        ]
        return buttons if level.breakable else [Button(button.label, None) for button in buttons]

    def _fit_board(self, area: Rect) -> None:
        level = self.draft.level
        width, height = MAX_COLUMNS * CELL_WIDTH, MAX_ROWS * CELL_HEIGHT
        scale = max(min(area.width / width, area.height / height), 0.2)
        board = Rect(0, 0, level.columns * CELL_WIDTH * scale, height * scale)
        board.center = area.center
        grid = physics.Grid(0, 0, CELL_WIDTH, CELL_HEIGHT, level.columns, ())
        if self.bricks is None or (board, level.palette) != (self.board, self.bricks.palette):
            self.stroke = None  # its last point belongs to the old board
            self.board, self.bricks = board, BrickLayer(grid, board.topleft, scale, level.palette)
        across, down = block(board.width, 1, EDGE, 190), block(1, board.height, EDGE, 190)
        self.ruling = veil(board, 255)
        self.ruling += [(across, (board.left, top)) for top in (*self.bricks.tops, board.bottom)]
        self.ruling += [(down, (left, board.top)) for left in (*self.bricks.lefts, board.right)]
        if self.mirrored:
            self.ruling.append((block(2, board.height, CYAN, 160), (board.centerx - 1, board.top)))

    def _paint(self, start: Pointer, end: Pointer) -> None:
        """A fast drag reports few points, so fill the cells between them."""
        brick: Brick | None = None if start.secondary else self.brush.brick
        board, columns = self.board, self.draft.level.columns
        steps = int((abs(end.x - start.x) + abs(end.y - start.y)) * 2 * MAX_ROWS / board.height) + 1
        for step in range(1, steps + 1):
            x = start.x + (end.x - start.x) * step / steps - board.left
            y = start.y + (end.y - start.y) * step / steps - board.top
            column, row = int(x * columns // board.width), int(y * MAX_ROWS // board.height)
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
