"""Watching a replay."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from ... import text
from ...errors import Problem
from ...formats.replay import Playback, Replay
from ...host.base import Needs
from ...rules.events import Event
from ...ui.dialog import Dialog
from ...ui.widgets import Button, Page
from ...view.hud import Captions
from ...view.theme import YELLOW
from ..shell import Shell
from .world_screen import WorldScreen

SPEEDS = (1, 2, 4, 8, 16)


class WatchScreen(WorldScreen):
    name = "replay"
    is_heard = True

    def __init__(self, shell: Shell, replay: Replay, speed: float = 1) -> None:
        self.playback = Playback(replay)
        super().__init__(shell, self.playback.world, speed)

    def build(self, page: Page) -> None:
        self.fit_layout()
        page.spoken.append(text.REPLAY())
        pause = Button("pause", text.PAUSE(), self._toggle, "icon", icon="pause")
        buttons = (
            Button("close", text.CLOSE(), self.back, "icon", icon="cross"),
            Button(
                "faster", text.FASTER(), self._faster, "icon", icon="fast", chosen=self.speed > 1
            ),
            pause
            if self.animated
            else pause._replace(id="resume", label=text.RESUME(), icon="play"),
        )
        for index, button in enumerate(buttons):
            page.place(button, self.hud.button_rect(index))

    def update(self, seconds: float) -> None:
        try:
            if self.animated:
                self.run(seconds)
            if self.playback.finished:
                self.playback.check_result()
                self.shell.push(_EndScreen(self.shell, self))
        except Problem as problem:
            self.shell.close(self)
            self.shell.ask(text.REPLAY, partial(text.explain, problem))

    def tick(self) -> list[Event] | None:
        return None if self.playback.finished else self.playback.advance()

    def replay(self) -> Replay:
        return self.playback.replay

    def key(self, key: str) -> None:
        if key in ("pause", "space") or (key == "confirm" and self.focus is None):
            self._toggle()
        elif key == "faster":
            self._faster()
        else:
            super().key(key)

    def needs(self) -> Needs:
        return Needs(stays_awake=self.animated)

    def captions(self) -> Captions:
        done = 100 * self.world.tick // max(self.replay().result.tick, 1) / 100
        return super().captions()._replace(status=text.REPLAY_STATUS(done=done, speed=self.speed))

    def _toggle(self) -> None:
        self.animated = not self.animated
        self.refresh()

    def _faster(self) -> None:
        self.speed = next((speed for speed in SPEEDS if speed > self.speed), 1)
        self.refresh()


class _EndScreen(Dialog[Shell]):
    name = "results"

    def __init__(self, shell: Shell, watch: WatchScreen) -> None:
        super().__init__(shell, text.REPLAY_OVER, watch)
        self.watch = watch

    def body(self, page: Page, width: int) -> list[Surface]:
        score = self.watch.world.score
        page.spoken.append(text.POINTS(score=score))
        return [
            *self.say(page, self.watch.captions().heading, width),
            page.line(text.number(score), 46, YELLOW, width),
            *self.say(page, text.REPLAY_VERIFIED(), width, 14),
        ]

    def rows(self) -> Sequence[Sequence[Button]]:
        def again() -> None:
            self.shell.close(self.watch)
            self.shell.open("replay", self.watch.replay())

        close = Button("close", text.CLOSE(), partial(self.shell.pop, self.watch), primary=True)
        return [[close], [Button("watch-again", text.WATCH_AGAIN(), again)]]

    def back(self) -> None:
        self.shell.pop(self.watch)
