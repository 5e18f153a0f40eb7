"""The level editor: painting a level, keeping it, and trying it."""

from functools import partial

from pygame import Rect

from ... import text
from ...autopilot.trial import Trial
from ...rules.content import modes
from ...rules.content.styles import Style
from ...rules.level import MAX_TEXT, Brick, Level, tidy
from ...text import making
from ...ui.pen import column, height_of
from ...ui.pointer import Pointer
from ...ui.widgets import Button, Page
from ...view.bricks.brick_art import brick_picture
from ...view.paint import Sprite, block, centred, faded
from ...view.theme import CYAN, INK, MUTED
from ..forms import PENCIL
from ..shell import Shell
from . import tools
from .board_screen import ROW, TOOL, BoardScreen
from .brush import ALL_SWATCHES, PLAIN, Brush
from .draft import Draft
from .homes import Home, InMyLevels
from .marks import cue_marks

STROKE_SHARES = (0.08, 0.16, 0.28, 0.45)
LEAST_SWATCHES = 16
CAPTION = 24  # points, for the brush's name
TOOL_ICONS = {
    "draw": PENCIL,
    "line": "L -7 7 7 -7; D -7 7 3; D 7 -7 3",
    "fill": "P 0 -10 6.5 1 0 1 -6.5 1; D 0 3 6.7",
    "shift": "L -6 0 6 0; L 0 -6 0 6; P 0 -10 -4 -5 4 -5; P 0 10 -4 5 4 5; P -10 0 -5 -4 -5 4;"
    " P 10 0 5 -4 5 4",
}
CHECKING_SECONDS = 0.008  # of each frame


class EditorScreen(BoardScreen):
    name = "editor"
    names_cells = False

    def __init__(self, shell: Shell, level: Level | None = None, home: Home | None = None) -> None:
        home = home or InMyLevels(shell.saves, level)
        super().__init__(shell, Draft(level, home, partial(self._set_trial, None)))
        self.tool = "draw"
        self.brush = Brush(shell, self.refresh)
        self.mirrored = self._has_row_of_tools = False
        self.trial: Trial | None = None

    def title(self) -> str:
        return text.EDITOR()

    def add_title(self, page: Page, rect: Rect) -> None:
        name = self.draft.level.name
        rename = partial(self.shell.ask_text, text.NAME_PROMPT(), name, MAX_TEXT, self._rename)
        page.place(Button("name", text.NAME(), rename, detail=name or text.UNTITLED()), rect)

    def controls_height(self, page: Page, free: int) -> int:
        """As many rows of swatches as cost the board nothing, and a row for the tools likewise."""
        (columns, step), row, caption = _swatch_grid(page), page.px(ROW), page.px(CAPTION)
        least_rows = -(-LEAST_SWATCHES // columns)
        self._has_row_of_tools = free >= 3 * row + least_rows * step
        below = (2 + self._has_row_of_tools) * row
        rows = min((free - below - caption) // step, -(-ALL_SWATCHES // columns))
        height = below + max(rows, least_rows) * step
        return height + caption * (height + caption <= free)

    def add_controls(self, page: Page) -> None:
        area, side, (columns, step) = page.area, page.px(TOOL), _swatch_grid(page)
        ways = self._ways_to_draw()
        for row in [self._actions(), self._tools()] + [ways] * self._has_row_of_tools:
            page.grid(row, page.take_bottom(TOOL), len(row), side)
        rows = max(area.height // step, -(-LEAST_SWATCHES // columns))
        area.height -= rows * step
        cycling = [] if self._has_row_of_tools else [_in_turn(ways)]
        swatches = self.brush.swatches(self.palette, rows * columns - len(cycling)) + cycling
        page.grid(swatches, area.move(0, area.height), columns, side, (step - side) // page.px(1))
        if area.height >= page.px(CAPTION - 2):
            words = page.line(text.SEPARATOR.join(self.brush.names()), 14, MUTED, area.width)
            page.decor.append(centred(words, *area.center))

    def marks(self, page: Page) -> list[Sprite]:
        level, field = self.draft.level, self.camera.field
        marks = cue_marks(self.camera, level, level.script.cues, ())
        if self.mirrored:
            marks.append((block(2, field.height, CYAN, 160), (field.centerx - 1, field.top)))
        if not any(level.cells):
            marks += self._invitation(page)
        return marks

    def acts_at_once(self) -> bool:
        return self.tool in ("draw", "fill")

    def drag(self, first: Pointer, previous: Pointer, latest: Pointer) -> None:
        draft, (start, end) = self.draft, map(self.board.cell_at, (first, latest))
        if self.tool == "shift":
            draft.level = tools.shifted(draft.settled, start, end)
            self.overdrawn = self.marks(self.page)
            return
        if self.tool == "draw":
            base, cells = draft.level, self._passed(previous, latest)
        elif self.tool == "line":
            base, cells = draft.settled, list(tools.line_between(start, end))
        else:
            base, cells = draft.settled, tools.area_round(draft.settled, start)
        brick = None if first.secondary else self.brush.brick
        draft.level = tools.painted(base, cells, brick, mirrored=self.mirrored)

    def _passed(self, previous: Pointer, latest: Pointer) -> list[tools.Cell]:
        """A fast drag reports few points, so this has the cells between them too."""
        (x, y), (end_x, end_y) = self.board.place_of(previous), self.board.place_of(latest)
        steps = int((abs(end_x - x) + abs(end_y - y)) * 3) + 1
        shares = [step / steps for step in range(1, steps + 1)]
        return [
            (int((x + (end_x - x) * it) // 1), int((y + (end_y - y) * it) // 1)) for it in shares
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        stopwatch = self.shell.host.stopwatch
        trial, deadline = self.trial, stopwatch() + CHECKING_SECONDS
        while trial and not trial.finished and stopwatch() < deadline:
            trial.play(20)
        if trial and trial.finished:
            verdict = text.CHECK_PASSED if trial.cleared else text.CHECK_FAILED
            self.shell.notify(verdict(seconds=trial.seconds, left=trial.world.board.bricks_left))
            self._set_trial(None)

    def _invitation(self, page: Page) -> list[Sprite]:
        """On an empty board: a stroke of the brush's colour, as it fades."""
        (x, y), (width, height) = self.camera.field.center, self.board.bricks.size
        brick = Brick(PLAIN, self.brush.choice.colour)
        image = brick_picture(brick, self.palette, (width, height))
        words = page.label(text.DRAW_HERE(), 16, INK, self.camera.field.inflate(-width, 0).size)
        return column(words, x, y + height + (height_of(words) - words[0].get_height()) / 2) + [
            centred(faded(image, share), x + (step - 1.5) * width, y - 1.5 * height)
            for step, share in enumerate(STROKE_SHARES)
        ]

    def _ways_to_draw(self) -> list[Button]:
        return [
            Button(
                name,
                label,
                partial(self._take, name),
                icon=TOOL_ICONS[name],
                chosen=name == self.tool,
            )
            for name, label in making.TOOLS.items()
        ]

    def _take(self, tool: str) -> None:
        self.tool = tool
        self.shell.notice.show("")
        if tool in making.TOOL_HINTS:
            self.shell.notify(making.TOOL_HINTS[tool])
        self.refresh()

    def _tools(self) -> list[Button]:
        level, open_script = self.draft.level, partial(self.shell.open, "script", self.draft)
        label, sign = (text.BOSS(), "eye") if level.has_boss else (text.MOVES(), "wide")
        return [
            *self.brush.tools(),
            Button(
                "mirror", text.MIRROR(), self._toggle_mirror, icon="mirror", chosen=self.mirrored
            ),
            Button("script", label, open_script, icon=sign),
        ]

    def _actions(self) -> list[Button]:
        level = self.draft.trimmed
        trial = modes.custom(1, Style(), level, 1, **self.draft.home.numbers)
        check = Button("check", text.CHECK(), lambda: self._set_trial(Trial(trial)), icon="tick")
        stop = Button(
            "checking", text.STOP(), partial(self._set_trial, None), detail=text.CHECKING()
        )
        send = partial(self.shell.sharing.share_level, level._replace(id=""))
        share = Button("share", text.SHARE(), send, icon="share")
        buttons = [self.test_button(), stop if self.trial else check, share]
        details = partial(self.shell.open, "level-details", self.draft)
        return [
            *[it.unless(self.obstacle()) for it in buttons],
            Button("details", making.DETAILS(), details, tint=self.palette.accent),
        ]

    def _rename(self, name: str) -> None:
        self.draft.change(self.draft.level._replace(name=tidy(name[:MAX_TEXT])))

    def _toggle_mirror(self) -> None:
        self.mirrored = not self.mirrored
        self.refresh()

    def _set_trial(self, trial: Trial | None) -> None:
        self.trial, self.animated = trial, trial is not None
        self.refresh()


def _in_turn(ways: list[Button]) -> Button:
    """One button that shows the chosen way, and takes the next."""
    index = [way.chosen for way in ways].index(True)
    following = ways[(index + 1) % len(ways)].action
    return ways[index]._replace(id="tool", look="icon", action=following, chosen=False, tint=CYAN)


def _swatch_grid(page: Page) -> tuple[int, int]:
    """Its columns, and the pixels from one row to the next."""
    side, width = page.px(TOOL), page.area.width
    columns = max(min(width // side, 8), 1)
    return columns, side + max(min((width - columns * side) // max(columns - 1, 1), page.px(3)), 0)
