"""A level's moves, and a boss's regrowths and attacks, phase by phase."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...rules.content.attacks import ATTACKS
from ...rules.level import MAX_COLUMNS, MAX_ROWS
from ...rules.script import MAX_CUES, PHASES, Area, Cue, Move, Regrowth, Threat
from ...ui.listing import Listing
from ...ui.pointer import Pointer
from ...ui.widgets import Button, Page
from ...view.paint import Sprite
from ..shell import Shell
from .board_screen import TOOL, BoardScreen
from .cue_screen import cue_title
from .cues import USUAL_SECONDS, area_between, filled_part, kind_of, new_move, with_cue
from .draft import Draft
from .marks import CUE_ICONS, cue_colour, cue_marks


class ScriptScreen(BoardScreen, Listing[Shell]):
    name = "script"
    item_size = (145, TOOL)
    tallest = TOOL + 4

    def __init__(self, shell: Shell, draft: Draft) -> None:
        super().__init__(shell, draft)
        self.phase = 1
        self.dragged: Area | None = None

    @property
    def cues(self) -> list[Cue]:
        return [cue for cue in self.draft.level.script.cues if cue.phase == self.phase]

    def title(self) -> str:
        return text.BOSS() if self.draft.level.has_boss else text.MOVES()

    def add_controls(self, page: Page) -> None:
        Listing.build(self, page)
        if not self.cues:
            self.add_hint(page, text.PHASE_HINTS[self.phase - 1]())

    def add_heading(self, page: Page, title: str) -> None:
        """Later phases stay in reach when the core has been erased."""
        level = self.draft.level
        if level.has_boss or max([self.phase] + [cue.phase for cue in level.script.cues]) > 1:
            health = partial(self.shell.open, "health", self.draft)
            row = [Button("health", text.HEALTH(), health, detail=str(level.script.boss_health))]
            for phase in range(1, PHASES + 1):
                label, show = text.BOSS_PHASE(phase=phase), partial(self.show_phase, phase)
                row.append(Button(f"phase-{phase}", label, show, chosen=phase == self.phase))
            page.grid(row, page.take_top(TOOL), len(row), page.px(TOOL))

    def count(self) -> int:
        return len(self.cues)

    def item(self, index: int) -> Button:
        cue = self.cues[index]
        fields = cue._asdict() | {"way": text.WAYS[cue.way] if isinstance(cue, Move) else ""}
        detail = text.CUE_DETAILS.message(kind_of(cue)).fill(fields)
        button = Button(f"cue-{index}", cue_title(cue), partial(self._open, cue), detail=detail)
        return button._replace(icon=CUE_ICONS[kind_of(cue)], tint=cue_colour(cue))

    def tools(self) -> Sequence[Button]:
        level, phase = self.draft.level, self.phase
        bricks = filled_part(level, Area(0, 0, MAX_COLUMNS - 1, MAX_ROWS - 1))
        offers: dict[str, Cue] = {"move": new_move(level, bricks, phase)}
        if level.has_boss:
            offers["regrow"] = Regrowth(bricks, USUAL_SECONDS["regrow"], phase)
            offers["attack"] = Threat(next(iter(ATTACKS.values())), USUAL_SECONDS["attack"], phase)
        buttons = [
            Button(f"add-{name}", text.ADD_CUE[name], partial(self._add, cue), tint=cue_colour(cue))
            for name, cue in offers.items()
        ]
        return [*buttons, self.test_button()]

    def marks(self, page: Page) -> list[Sprite]:
        level, bright = self.draft.level, self.cues
        if self.stroke and self.dragged:
            bright = [new_move(level, self.dragged, self.phase)]
        faint = [cue for cue in level.script.cues if cue.phase <= self.phase]
        return cue_marks(self.camera, level, faint, bright)

    def drag(self, first: Pointer, previous: Pointer, latest: Pointer) -> None:
        """A tap on a marked cell opens its cue. Any other range gets a new move."""
        level = self.draft.level
        area = area_between(level, self.board.place_of(first), self.board.place_of(latest))
        if area != self.dragged or latest is first:
            self.dragged = area
            self.refresh()
        if latest.phase == "up":
            cell = area.top * level.columns + area.left
            for cue in self.cues if area[:2] == area[2:] else ():
                if not isinstance(cue, Threat) and cue.area.holds(cell, level.columns):
                    self._open(cue)
                    return
            self._add(new_move(level, area, self.phase))

    def show_phase(self, phase: int) -> None:
        self.phase = phase
        self.refresh()

    def _add(self, cue: Cue) -> None:
        if len(self.draft.level.script.cues) < MAX_CUES:
            self.draft.change(with_cue(self.draft.level, None, cue))
            self._open(cue)
        else:
            self.shell.notify(text.SCRIPT_FULL(most=MAX_CUES))

    def _open(self, cue: Cue) -> None:
        self.shell.open("cue", self.draft, cue, self.show_phase)
