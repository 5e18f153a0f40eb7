"""The mark that stays while anything is not saved, and the ways to rescue it."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from .. import text
from ..saves import backup
from ..saves.store import describe_failure
from .dialog import Dialog
from .shell import Shell
from .widgets import BUTTON, GAP, Button, Page

WIDEST = 346  # points
COLUMN = 100
LOW_PAGE = 370  # a page that is lower has no height to spare


def export_saves(shell: Shell) -> None:
    shell.save_files("carom-saves", ".json", backup.export(shell.saves))


def mark(shell: Shell) -> Button:
    def explain() -> None:
        shell.top.interrupt()
        shell.push(UnsavedScreen(shell))

    return Button(text.NOT_SAVED, explain, icon="warning", warning=True)


def take_room_for_mark(shell: Shell, page: Page) -> list[tuple[Button, Rect]]:
    """Cut the mark and its best remedy off the top of the page, or off the side of a low one."""
    area, gap = page.area, page.px(GAP)
    if area.height < page.px(LOW_PAGE) and area.width > area.height:
        first = Rect(area.topleft, (page.px(COLUMN), page.px(BUTTON)))
        second = first.move(0, first.height + gap)
        area.update(first.right + gap, area.top, area.width - first.width - gap, area.height)
    else:
        strip = page.take_top(BUTTON)
        first = Rect(strip.topleft, ((min(strip.width, page.px(WIDEST)) - gap) // 2, strip.height))
        first.right = strip.centerx - gap // 2
        second = first.move(first.width + gap, 0)
    return [(mark(shell), first), (_remedies(shell)[0], second)]


class UnsavedScreen(Dialog):
    name = "unsaved"
    shows_unsaved_mark = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.NOT_SAVED)

    def update(self, seconds: float) -> None:
        if not self.shell.saves.unsaved:
            self.back()

    def body(self, page: Page, width: int) -> list[Surface]:
        store = self.shell.saves.store
        if store.has_waiting and store.failure:
            return self.say(page, f"{describe_failure(store.failure)} {text.STILL_TRYING}", width)
        return self.say(page, text.STORAGE_ERASED, width)

    def rows(self) -> Sequence[Sequence[Button]]:
        best, *others = _remedies(self.shell)
        buttons = best._replace(primary=True), *others, Button(text.BACK, self.back)
        return [[button] for button in buttons]


def _remedies(shell: Shell) -> list[Button]:
    def open_own_tab() -> None:
        if not shell.host.open_own_tab(backup.export(shell.saves)):
            shell.notify(text.TAB_REFUSED)

    own_tab = [Button(text.OWN_TAB, open_own_tab)] if shell.host.is_in_frame else []
    export = [Button(text.EXPORT_SAVES, partial(export_saves, shell))]
    return export + own_tab if shell.host.storage_lasts else own_tab + export
