"""One frame: take input, update the screen on top, draw what changed."""

import pygame

from .host.base import (
    CARRIED_OVER,
    CATALOGUE_SETTLED,
    DIALOG_CONFIRMED,
    DIALOG_TAPPED,
    FILE_OPENED,
    LINK_OPENED,
    MEDIA_ARRIVED,
    SCREEN_TURNED,
    STORAGE_CHANGED,
    TEXT_ENTERED,
    WENT_BACK,
    Host,
    Needs,
)
from .screens import opening
from .screens.shell import Shell
from .screens.state import describe_state
from .ui.input_guard import SYSTEM_BACK
from .ui.pointer import Pointer
from .view.canvas import Canvas
from .view.sharpness import Sharpness


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.running = True
        self.resting = self.drew = False  # in the last frame
        self.last_time: float | None = None
        self.needs = Needs()
        self.sharpness = Sharpness()
        self.shell = Shell(host, host.open_display(self.sharpness.most_pixels))
        self.canvas = self._new_canvas()
        opening.start(self.shell)
        host.expose_state(self.state)

    def frame(self) -> None:
        shell = self.shell
        now, events = self.host.begin_frame(resting=self.resting)
        seconds = 0.0 if self.resting or self.last_time is None else now - self.last_time
        self.last_time = shell.now = now
        self._fit_display(seconds, events)
        for event in events:
            self._handle(event)
        shell.update(seconds)
        self._draw()
        if (needs := shell.needs()) != self.needs:
            self.needs = needs
            self.host.meet(needs)
        self.resting = not shell.is_moving
        self.host.end_frame(resting=self.resting)

    def state(self) -> dict[str, object]:
        return describe_state(self.shell)

    def _fit_display(self, seconds: float, events: list[pygame.Event]) -> None:
        screen = self.shell.layout.screen
        is_due = seconds and self.sharpness.count(seconds, screen.w * screen.h, drew=self.drew)
        if is_due or any(event.type == pygame.WINDOWSIZECHANGED for event in events):
            self.canvas.release()
            self.shell.fit(self.host.open_display(self.sharpness.most_pixels))

    def _draw(self) -> None:
        if self.canvas.layout is not self.shell.layout:
            self.canvas.release()
            self.canvas = self._new_canvas()
        changed = self.canvas.draw(self.shell.scene())
        self.drew = bool(changed)
        if changed:
            self.host.present(changed)

    def _new_canvas(self) -> Canvas:
        layout, always_full = self.shell.layout, self.host.parameters.get("redraw") == "full"
        return Canvas(layout.display.surface, layout, always_full=always_full)

    def _handle(self, event: pygame.Event) -> None:
        shell, kind = self.shell, event.type
        if kind in (pygame.QUIT, pygame.WINDOWFOCUSLOST, FILE_OPENED, LINK_OPENED):
            shell.devices.release_all()
            shell.top.interrupt()
            shell.saves.store.flush()
        if kind == pygame.QUIT:
            self.running = False
        elif kind == WENT_BACK:
            shell.press(SYSTEM_BACK)
        elif kind == SCREEN_TURNED:
            shell.top.turn()
        elif kind == STORAGE_CHANGED:
            shell.saves.catch_up()
            shell.language.catch_up()
            shell.top.refresh()
        elif kind == CATALOGUE_SETTLED:
            shell.language.settle(event.tag, has_arrived=event.has_arrived)
        elif kind == MEDIA_ARRIVED:
            self.canvas.release()
            self.canvas = self._new_canvas()  # which paints its backdrop anew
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
        elif kind == pygame.KEYDOWN and shell.top.take_key(event.scancode, event.key):
            pass
        elif meant := shell.devices.translate(event, shell.layout, in_play=shell.top.is_steered):
            shell.press(meant)
