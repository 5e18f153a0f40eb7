"""Why something is not saved, and the ways to rescue it."""

from collections.abc import Sequence

from pygame import Surface

from ... import text
from ...ui.dialog import Dialog
from ...ui.widgets import Button, Page
from ..shell import Shell


class UnsavedScreen(Dialog[Shell]):
    name = "unsaved"
    shows_warning = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.NOT_SAVED)

    def update(self, seconds: float) -> None:
        if not self.shell.saves.unsaved:
            self.back()

    def body(self, page: Page, width: int) -> list[Surface]:
        store = self.shell.saves.store
        if store.has_waiting and store.failure:
            return self.say(
                page, text.sentences(text.explain(store.failure), text.STILL_TRYING()), width
            )
        return self.say(page, text.STORAGE_ERASED(), width)

    def rows(self) -> Sequence[Sequence[Button]]:
        best, *others = self.shell.sharing.ways_to_rescue_saves()
        buttons = best._replace(primary=True), *others, Button("back", text.BACK(), self.back)
        return [[button] for button in buttons]
