"""Long jobs, spread over frames so that the page never stalls."""

import time
from collections.abc import Iterator

from .. import text
from ..rules.errors import InputError
from ..view.paint import centred
from ..view.theme import MUTED
from . import opening
from .screen import Screen
from .shell import Shell
from .widgets import Page

WORKING_SECONDS = 0.012  # of each frame


class WaitingScreen(Screen):
    """A job that ends within its first frame is never seen."""

    name = "reading"
    animated = True

    def __init__(self, shell: Shell, source: str, content: str) -> None:
        super().__init__(shell)
        self.source, self.content = source, content
        self.progress = ""
        self._steps = self.work()

    def work(self) -> Iterator[str]:
        """Yield the words to show after each short step, and close the screen at the end."""
        raise NotImplementedError

    def build(self, page: Page) -> None:
        page.spoken.append(self.progress)
        page.decor.append(centred(page.line(self.progress, 18, MUTED), *page.area.center))

    def update(self, seconds: float) -> None:
        deadline = time.perf_counter() + WORKING_SECONDS
        try:
            for progress in self._steps:
                if time.perf_counter() > deadline:
                    self.progress = progress
                    self.refresh()
                    return
        except InputError as error:
            self.shell.close(self)
            opening.show_error(self.shell, str(error))


class ImportScreen(WaitingScreen):
    def work(self) -> Iterator[str]:
        shell, left_out = self.shell, 0
        for missed in shell.saves.merge(self.content, self.source):
            left_out += missed
            yield text.IMPORTING
        shell.pop(self)
        shell.notify_stored(
            text.IMPORTED_IN_PART.format(count=left_out) if left_out else text.IMPORTED
        )

    def back(self) -> None:
        """Leaving would import only a part, and the wait is short."""
