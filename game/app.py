"""One frame: take input, update the screen on top, draw what changed."""

import pygame

from .host.base import (
    CARRIED_OVER,
    DIALOG_CONFIRMED,
    DIALOG_TAPPED,
    FILE_OPENED,
    LINK_OPENED,
    STORAGE_CHANGED,
    TEXT_ENTERED,
    Host,
)
from .rules.tuning import FIELD_HEIGHT, FIELD_WIDTH
from .screens import opening
from .screens.shell import Shell
from .screens.state import describe_state
from .ui.pointer import Pointer
from .view.canvas import Canvas, present
from .view.layout import Layout


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.running = True
        self.resting = False
        self.last_time: float | None = None
        self.canvas = self._open_canvas()
        self.shell = Shell(host, self.canvas.layout)
        opening.start(self.shell)
        host.expose_state(self.state)

    def frame(self) -> None:
        shell = self.shell
        now, events = self.host.begin_frame(resting=self.resting)
        seconds = 0.0 if self.resting or self.last_time is None else now - self.last_time
        self.last_time = shell.now = now
        if any(event.type == pygame.WINDOWSIZECHANGED for event in events):
            del self.canvas  # two sets of screen-sized surfaces at once would grow the heap
            self.canvas = self._open_canvas()
            shell.layout = self.canvas.layout
        for event in events:
            self._handle(event)
        shell.update(seconds)
        present(self.canvas.draw(shell.scene()))
        self.resting = not (shell.top.animated or shell.notice.message)
        self.host.end_frame(resting=self.resting)

    def state(self) -> dict[str, object]:
        return describe_state(self.shell)

    def _open_canvas(self) -> Canvas:
        display = self.host.open_display()
        always_full = self.host.parameters.get("redraw") == "full"
        return Canvas(
            display.surface, Layout(display, (FIELD_WIDTH, FIELD_HEIGHT)), always_full=always_full
        )

    def _handle(self, event: pygame.Event) -> None:
        shell, kind = self.shell, event.type
        if kind in (pygame.QUIT, pygame.WINDOWFOCUSLOST, FILE_OPENED, LINK_OPENED):
            shell.controls.release_all()
            shell.top.interrupt()
            shell.saves.store.flush()
        if kind == pygame.QUIT:
            self.running = False
        elif kind == STORAGE_CHANGED:
            shell.saves.catch_up()
            shell.top.refresh()
        elif kind == CARRIED_OVER:
            shell.saves.store.is_carried_over = True
        elif kind == DIALOG_TAPPED:
            shell.guard.note(Pointer("up", *event.pos), shell.now)
        elif kind == DIALOG_CONFIRMED:
            shell.guard.note("confirm", shell.now)
        elif kind == FILE_OPENED:
            opening.open_file(shell, event.name, event.data)
        elif kind == LINK_OPENED:
            opening.open_link(shell, event.parameters)
        elif kind == TEXT_ENTERED:
            shell.answer_text(event.text)
        elif kind == pygame.TEXTINPUT:
            shell.top.type_text(event.text)
        elif meant := shell.controls.translate(event, shell.layout.screen.size):
            shell.press(meant)
