"""Changing one move, regrowth or attack. A drag on the board gives it other cells."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ... import text
from ...levels import script_text
from ...rules.content.attacks import ATTACKS
from ...rules.script import PHASES, Cue, Move, Threat
from ...ui.pointer import Pointer
from ...ui.widgets import Button, Page
from ...view.paint import Sprite
from ...view.theme import RED
from ..shell import Shell
from .board_screen import TOOL, BoardScreen
from .cues import USUAL_SECONDS, area_between, kind_of, least_seconds, made_legal, with_cue
from .draft import Draft
from .marks import CUE_ICONS, cue_marks
from .stepper import stepper

LEFT, RIGHT = "L 3 -8 -5 0 3 8", "L -3 -8 5 0 -3 8"  # ways on the board, so never mirrored
WAY_ICONS = {"left": LEFT, "right": RIGHT, "across": "L -4 -6 -9 0 -4 6; L 4 -6 9 0 4 6"}


def cue_title(cue: Cue) -> str:
    if isinstance(cue, Threat):
        return text.ATTACKS[cue.attack.id][0]
    return f"{text.CUES[kind_of(cue)][0]} {script_text.area_name(cue.area)}"


class CueScreen(BoardScreen):
    name = "cue"

    def __init__(
        self, shell: Shell, draft: Draft, cue: Cue, show_phase: Callable[[int], None]
    ) -> None:
        super().__init__(shell, draft)
        self.cue, self.show_phase = cue, show_phase

    def title(self) -> str:
        return cue_title(self.cue)

    def add_controls(self, page: Page) -> None:
        cue = self.cue
        for row in reversed([*self._choices(page), *self._numbers(), self._last_row()]):
            page.grid(row, page.take_bottom(TOOL), len(row), page.px(TOOL))
        if isinstance(cue, Threat):
            self.add_hint(page, text.ATTACKS[cue.attack.id][1])
        else:
            self.add_hint(page, text.sentences(text.CUES[kind_of(cue)][1], text.DRAG_FOR_CELLS()))

    def marks(self, page: Page) -> list[Sprite]:
        level = self.draft.level
        others = [cue for cue in level.script.cues if cue.phase <= self.cue.phase]
        return cue_marks(self.camera, level, others, [self.cue])

    def drag(self, first: Pointer, previous: Pointer, latest: Pointer) -> None:
        area = area_between(self.draft.level, *map(self.board.place_of, (first, latest)))
        if not isinstance(self.cue, Threat) and area != self.cue.area:
            self._change(area=area)

    def key(self, key: str) -> None:
        """Undo and redo may change this cue, or take it away."""
        before = self.draft.level.script.cues
        super().key(key)
        cues = self.draft.level.script.cues
        if self.cue not in cues and self.shell.top is self:
            if changed := [cue for cue in cues if cues.count(cue) > before.count(cue)]:
                self.cue = changed[0]
            else:
                self.back()

    def back(self) -> None:
        self.show_phase(self.cue.phase)
        super().back()

    def _choices(self, page: Page) -> list[list[Button]]:
        cue = self.cue

        def choice(name: str, label: str, chosen: bool, **fields: object) -> Button:
            return Button(name, label, partial(self._choose, **fields), chosen=chosen)

        if isinstance(cue, Threat):
            return [
                [
                    choice(name, text.ATTACKS[name][0], attack == cue.attack, attack=attack)
                    for name, attack in ATTACKS.items()
                ]
            ]
        if not isinstance(cue, Move):
            return []
        is_usual = cue.seconds == USUAL_SECONDS[cue.path]  # a time that was chosen stays
        paths = []
        for path in script_text.PATHS:
            seconds = USUAL_SECONDS[path] if is_usual else cue.seconds
            label = text.CUES[path][0]
            button = choice(path, label, path == cue.path, path=path, seconds=seconds)
            paths.append(button._replace(icon=CUE_ICONS[path]))
        ways = [
            choice(way, text.WAYS[way], way == cue.way, way=way)._replace(
                look="icon", icon=WAY_ICONS.get(way, way)
            )
            for way in script_text.ways_of(cue.path)
        ]
        return [paths, ways[::-1] if page.mirror.is_on else ways]  # left stays on the left

    def _numbers(self) -> list[list[Button]]:
        cue = self.cue

        def row(field: str, label: str, least: float, most: float) -> list[Button]:
            def choose(number: float) -> None:
                self._choose(**{field: number})

            return stepper(self.shell, field, label, getattr(cue, field), (least, most), choose)

        rows = [row("seconds", text.SECONDS(), least_seconds(cue), script_text.MOST_SECONDS)]
        if isinstance(cue, Move):
            rows.insert(
                0, row("cells", text.CELLS(), script_text.LEAST_CELLS, script_text.MOST_CELLS)
            )
        return rows

    def _last_row(self) -> list[Button]:
        phase, row = self.cue.phase, [Button("delete", text.DELETE(), self._delete, tint=RED)]
        if self.draft.level.has_boss or phase > 1:
            later = partial(self._choose, phase=phase % PHASES + 1)
            row.append(Button("phase", text.BOSS_PHASE(phase=phase), later))
        test = self.test_button()._replace(primary=False)
        return [*row, test, Button("done", text.DONE(), self.back, primary=True)]

    def _change(self, **fields: Any) -> None:
        if self.cue in self.draft.level.script.cues:  # a typed answer may come late
            old, self.cue = self.cue, made_legal(self.cue._replace(**fields))
            self.draft.level = with_cue(self.draft.level, old, self.cue)
            self.refresh()

    def _choose(self, **fields: Any) -> None:
        self._change(**fields)
        self.draft.settle()

    def _delete(self) -> None:
        self.draft.change(with_cue(self.draft.level, self.cue, None))
        self.back()
