"""Long jobs, spread over frames so that the page never stalls."""

from collections.abc import Iterator
from functools import partial

from .. import text
from ..errors import Problem
from ..text.message import Words
from ..view.theme import MUTED
from .pen import column
from .screen import Owner, Screen
from .widgets import Page

WORKING_SECONDS = 0.012  # of each frame


class JobScreen(Screen[Owner]):
    """A job that ends within its first frame is never seen."""

    name = "reading"
    animated = True
    shows_warning = False  # the job would wait behind its dialog
    failure = text.CANNOT_OPEN

    def __init__(self, shell: Owner, steps: Iterator[None]) -> None:
        """`steps` yields after each short step, with `progress` set, and closes the screen."""
        super().__init__(shell)
        self.progress: Words = str
        self._steps = steps

    def title(self) -> str:
        """With one, it has a heading, and Back gives the job up."""
        return ""

    def build(self, page: Page) -> None:
        if title := self.title():
            self.add_heading(page, title)
        page.spoken.append(progress := self.progress())
        page.decor += column(page.block(progress, 18, MUTED, page.area.size), *page.area.center)

    def update(self, seconds: float) -> None:
        stopwatch = self.shell.host.stopwatch
        deadline = stopwatch() + WORKING_SECONDS
        try:
            for _ in self._steps:
                if stopwatch() > deadline:
                    self.refresh()
                    return
        except Problem as problem:
            self.shell.close(self)
            self.shell.ask(self.failure, partial(text.explain, problem))
