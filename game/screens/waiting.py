"""Long jobs, spread over frames so that the page never stalls."""

import time
from collections.abc import Iterator

from .. import text
from ..rules.errors import InputError
from ..saves import backup
from ..view.paint import centred
from ..view.theme import MUTED
from . import opening
from .dialog import Question
from .screen import Screen
from .shell import Shell
from .widgets import Page

WORKING_SECONDS = 0.012  # of each frame


class WaitingScreen(Screen):
    """A job that ends within its first frame is never seen."""

    name = "reading"
    animated = True
    shows_unsaved_mark = False  # the job would wait behind its dialog

    def __init__(self, shell: Shell, source: str, content: str) -> None:
        super().__init__(shell)
        self.source, self.content = source, content
        self.progress = ""
        self._steps = self.work()

    def work(self) -> Iterator[None]:
        """Yield after each short step, with `progress` set, and close the screen at the end."""
        raise NotImplementedError

    def build(self, page: Page) -> None:
        page.spoken.append(self.progress)
        page.decor.append(centred(page.line(self.progress, 18, MUTED), *page.area.center))

    def update(self, seconds: float) -> None:
        deadline = time.perf_counter() + WORKING_SECONDS
        try:
            for _ in self._steps:
                if time.perf_counter() > deadline:
                    self.refresh()
                    return
        except InputError as error:
            self.shell.close(self)
            opening.show_error(self.shell, str(error))


class ImportScreen(WaitingScreen):
    def work(self) -> Iterator[None]:
        shell, self.progress = self.shell, text.IMPORTING
        left_out = yield from backup.merge(shell.saves, self.content, self.source)
        shell.pop(self)
        if left_out:
            shell.push(Question(shell, text.IMPORT_SAVES, " ".join([text.IMPORTED, *left_out])))
        else:
            shell.notify_stored(text.IMPORTED)

    def back(self) -> None:
        """Leaving would import only a part, and the wait is short."""
