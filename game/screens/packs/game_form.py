"""What a pack says of itself as a game."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...folder import edits
from ...folder.description import LIVES, MAX_CREDITS, MAX_PARAGRAPH, MAX_TITLE, MODES
from ...rules.level import MAX_TEXT
from ...saves.own_packs import OwnPack
from ...text import making as words
from ...ui.button import Answer
from ...ui.screen import Screen
from ...ui.widgets import Button, Page
from ...view.theme import MUTED, RED
from ...view.writing import isolated
from ..forms import Form, replaced
from ..shell import Shell
from .exporting import retitle

SPEEDS = (0.5, 0.75, 1, 1.25, 1.5, 2)


class GameForm(Form):
    name = "game-details"

    def __init__(self, shell: Shell, pack: OwnPack, opener: Screen[Shell]) -> None:
        super().__init__(shell, words.DETAILS)
        self.pack, self.opener, self.palette = pack, opener, opener.palette

    def build(self, page: Page) -> None:
        self.pack.refresh()
        super().build(page)

    def items(self) -> Sequence[Button]:
        game = self.pack.folder.description
        lives = {count: text.number(count) for count in range(LIVES[0], LIVES[1] + 1)}
        speeds = {it: text.number(it, ".0%") for it in sorted({*SPEEDS, game.speed})}
        limits = 2 * MAX_TEXT, MAX_CREDITS

        def keep(field: str) -> "partial[None]":
            return partial(self._change, field)

        return [
            self.typed("title", words.TITLE(), game.title, MAX_TITLE, partial(retitle, self.pack)),
            self.typed("tagline", words.TAGLINE(), game.tagline, MAX_TEXT, keep("tagline")),
            self.typed("ending", words.ENDING(), game.ending, MAX_PARAGRAPH, keep("ending")),
            *self.paragraphs("credits", text.CREDITS(), game.credits, limits, self._credit),
            self.cycled("lives", words.LIVES(), game.lives, lives, keep("lives"))._replace(
                icon="life"
            ),
            self.cycled("speed", words.SPEED(), game.speed, speeds, keep("speed"))._replace(
                icon="fast"
            ),
            *map(self._mode, MODES[1:]),
        ]

    def tools(self) -> Sequence[Button]:
        name = isolated(self.pack.folder.description.title)
        delete = Answer("delete-pack", text.DELETE_PACK, self._delete, RED)
        asking = self.shell.asking_first(partial(words.DELETE_WITH_LEVELS, name=name), delete)
        return [asking.button(), Button("done", text.DONE(), self.back, primary=True)]

    def _mode(self, mode: str) -> Button:
        modes = self.pack.folder.description.modes

        def keep(is_on: bool) -> None:
            self._change(
                "modes", tuple([it for it in MODES if (is_on if it == mode else it in modes)])
            )

        label = text.EDITOR() if mode == "editor" else text.MODES[mode]
        states = {False: text.OPTIONS["off"], True: text.OPTIONS["on"]}
        row = self.cycled(f"mode-{mode}", label, mode in modes, states, keep)
        return (
            row._replace(icon="tick") if mode in modes else row._replace(icon="cross", tint=MUTED)
        )

    def _change(self, field: str, value: object) -> None:
        self.pack.change(lambda it: edits.with_fields(it, **{field: value}))

    def _credit(self, index: int, typed: str) -> None:
        self._change("credits", replaced(self.pack.folder.description.credits, index, typed))

    def _delete(self) -> None:
        self.pack.delete()
        self.shell.pop(self.opener)
