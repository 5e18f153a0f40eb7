"""A level's words, its par and its width."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ... import text
from ...rules.level import MAX_COLUMNS, MAX_TEXT, PARS
from ...text import making as words
from ...ui.plates import rounded
from ...ui.widgets import CORNER, Button, Page
from ...view.bricks.brick_art import thumbnail
from ...view.paint import centred
from ..forms import Form
from ..shell import Shell
from .draft import Draft
from .stepper import stepper
from .tools import resized

PICTURE_HEIGHT = 170  # points


class DetailsScreen(Form):
    name = "level-details"

    def __init__(self, shell: Shell, draft: Draft) -> None:
        super().__init__(shell, words.DETAILS)
        self.draft = draft
        self.uncut = draft.level  # bricks that a narrower width cuts off come back with a wider one

    def build(self, page: Page) -> None:
        self.palette = self.shell.palette_in(self.draft.home.setting, self.draft.level)
        super().build(page)

    def items(self) -> Sequence[Button]:
        level = self.draft.level
        rows = [
            self.typed(name, label(), getattr(level, name), MAX_TEXT, partial(self._change, name))
            for name, label in (("name", text.NAME), ("hint", words.HINT), ("author", words.AUTHOR))
        ]
        par = self.typed("par", words.PAR(), str(level.par or ""), 5, self._set_par)
        rows.append(par._replace(icon="clock", detail=str(level.par or words.AUTOMATIC())))
        if (setting := self.draft.home.setting) and setting.world.colours.like:
            return rows  # its world decides
        palettes = {number: name() for number, name in enumerate(text.WORLDS, 1)}
        keep = partial(self._change, "palette")
        scenery = self.cycled("scenery", text.SCENERY(), level.palette, palettes, keep)
        return [*rows, scenery._replace(icon="sun")]

    def add_showpiece(self, page: Page) -> None:
        level, strip = self.draft.trimmed, page.take_top(PICTURE_HEIGHT)
        picture = thumbnail(level, self.palette, (strip.height * 6 // 5, strip.height))
        page.decor.append(centred(rounded(picture.convert_alpha(), page.px(CORNER)), *strip.center))

    def tools(self) -> Sequence[Button]:
        columns = self.draft.level.columns
        return stepper(self.shell, "width", words.WIDTH(), columns, (1, MAX_COLUMNS), self._resize)

    def _change(self, field: str, value: Any) -> None:
        self.draft.change(self.draft.level._replace(**{field: value}))

    def _set_par(self, typed: str) -> None:
        figures = "".join(filter(str.isdecimal, typed))
        self._change("par", max(PARS[0], min(int(figures), PARS[1])) if figures else 0)

    def _resize(self, wanted: float) -> None:
        columns = self.draft.level.columns
        whole = int(wanted) if wanted < columns else -int(-wanted // 1)
        level = resized(self.uncut, whole)
        self.draft.change(
            self.draft.level._replace(columns=whole, cells=level.cells, script=level.script)
        )
        self.refresh()
