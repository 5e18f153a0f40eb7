"""Watching a replay."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from .. import text
from ..rules.errors import InputError
from ..rules.replay import Playback, Replay
from ..rules.world import Event
from ..view.hud import Captions
from ..view.theme import YELLOW
from .dialog import Dialog, Question
from .shell import Shell
from .widgets import Button, Page
from .world_screen import WorldScreen

SPEEDS = (1, 2, 4, 8, 16)


class WatchScreen(WorldScreen):
    name = "replay"

    def __init__(self, shell: Shell, replay: Replay, speed: float = 1) -> None:
        self.playback = Playback(replay)
        super().__init__(shell, self.playback.world, speed)

    def build(self, page: Page) -> None:
        self.fit_layout()
        page.spoken.append(text.REPLAY)
        label, symbol = (text.PAUSE, "pause") if self.animated else (text.RESUME, "play")
        buttons = (
            Button(text.CLOSE, self.back, "icon", icon="cross"),
            Button(text.FASTER, self._faster, "icon", icon="fast", chosen=self.speed > 1),
            Button(label, self._toggle, "icon", icon=symbol),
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
        except InputError as error:
            self.shell.pop(self, Question(self.shell, text.REPLAY, str(error)))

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

    def captions(self) -> Captions:
        done = 100 * self.world.tick // max(self.replay().result.tick, 1)
        return (
            super()
            .captions()
            ._replace(status=text.REPLAY_STATUS.format(done=done, speed=self.speed))
        )

    def _toggle(self) -> None:
        self.animated = not self.animated
        self.refresh()

    def _faster(self) -> None:
        self.speed = next((speed for speed in SPEEDS if speed > self.speed), 1)
        self.refresh()


class _EndScreen(Dialog):
    name = "results"

    def __init__(self, shell: Shell, watch: WatchScreen) -> None:
        super().__init__(shell, text.REPLAY_OVER, watch)
        self.watch = watch

    def body(self, page: Page, width: int) -> list[Surface]:
        score = self.watch.world.score
        page.spoken.append(text.POINTS.format(score=score))
        return [
            *self.say(page, self.watch.captions().heading, width)[:2],
            page.line(f"{score:,}", 46, YELLOW, width),
            *self.say(page, text.REPLAY_VERIFIED, width, 14),
        ]

    def rows(self) -> Sequence[Sequence[Button]]:
        def again() -> None:
            self.shell.pop(self.watch, WatchScreen(self.shell, self.watch.replay()))

        close = Button(text.CLOSE, partial(self.shell.pop, self.watch), primary=True)
        return [[close], [Button(text.WATCH_AGAIN, again)]]

    def back(self) -> None:
        self.shell.pop(self.watch)
