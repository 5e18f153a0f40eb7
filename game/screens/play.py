"""Playing a game, by hand or by autopilot."""

from collections.abc import Callable
from typing import NamedTuple

from .. import text
from ..controls import Pointer, Steering
from ..rules.replay import Replay
from ..rules.setup import Setup
from ..rules.world import FIRST_CHOICE, PRESS, Command, Event, World
from ..saves.autosave import Autosave
from ..view.canvas import Scene
from ..view.hud import Captions
from . import progress
from .input_guard import ANY_PRESS
from .shell import Shell
from .widgets import Button, Page
from .world_screen import WorldScreen

AUTOSAVE_SECONDS = 4.0  # for a crash; closing the tab or the window saves at once
COUNTDOWN_SECONDS = 1.5
CURTAIN_SECONDS = 1.0  # to watch the last brick fly
VIBRATIONS = {"paddle": 8, "blast": 25, "life lost": 70, "lost": 140}  # milliseconds


class Occasion(NamedTuple):
    """What surrounds a game: whether it is kept, and what comes after it."""

    kept: bool = True  # it is saved while in progress, and counts for stars and records
    following: Callable[[Setup], Setup | None] | None = None
    leave_label: str = text.MENU
    source: str = ""  # if the level is someone else's: LINK, or its pack's id


class PlayScreen(WorldScreen):
    name = "play"

    def __init__(
        self, shell: Shell, autosave: Autosave, occasion: Occasion, speed: float = 1
    ) -> None:
        super().__init__(shell, autosave.game.world, speed)
        self.game, self.autosave, self.occasion = autosave.game, autosave, occasion
        self.steering = Steering()
        self.countdown = 0.0
        self.curtain = 0.0 if self.world.offer else CURTAIN_SECONDS
        self.ended_seconds = 0.0
        self.unsaved_seconds = 0.0
        self.new_record = False
        self.frame_rate = _FrameRate()

    def build(self, page: Page) -> None:
        self.fit_layout()
        page.spoken.append(self.captions().heading)
        page.place(Button(text.PAUSE, self.pause, "icon", icon="pause"), self.hud.button_rect())

    def shown(self) -> None:
        super().shown()
        self.focus = None
        self.steering = Steering()
        if self.world.phase == "rally":
            self.countdown = COUNTDOWN_SECONDS

    def update(self, seconds: float) -> None:
        self.frame_rate.count(seconds)
        if self.countdown > 0:
            self.countdown -= seconds
            self.steering.action = 0
            return
        self.run(seconds)
        if not self.world.in_play:
            self._wait_to_conclude(seconds * self.speed)
        self.unsaved_seconds += seconds
        if self.unsaved_seconds > AUTOSAVE_SECONDS:
            self.save()

    def scene(self) -> Scene:
        scene = super().scene()
        if self.countdown > 0 and self.steering.target is not None:
            scene.movers.append(self.view.ghost_paddle(self.steering.target))
        return scene

    def command(self, world: World) -> Command:
        return self.steering.command(self.shell.controls.push, world.paddle_range)

    def tick(self) -> list[Event] | None:
        world = self.world
        if not world.in_play:
            return None
        events = self.game.advance(self.command(world))
        if not world.in_play:
            self._record()
            self.save()
        return events

    def hear(self, events: list[Event]) -> None:
        super().hear(events)
        if events[-1].kind == "life lost":
            self.steering.forget_presses()  # a finger that was steering must not serve
        if self.shell.settings["vibration"] == "on":
            for event in events:
                if event.kind in VIBRATIONS:
                    self.shell.host.vibrate(VIBRATIONS[event.kind])

    def point(self, pointer: Pointer) -> bool:
        if pointer.number in self.steering.fingers or not super().point(pointer):
            relative = self.shell.settings["drag"] == "relative"
            x = self.shell.layout.to_field_x(pointer.x)
            self.steering.point(pointer, x, self.world.paddle.x if relative else None)
        return True

    def key(self, key: str) -> None:
        if key in ("pause", "back"):
            self.pause()
        elif key in ("confirm", "space", "up"):
            self.steering.action = PRESS
        elif key in ("mute", "overlay", "black box"):
            super().key(key)

    def interrupt(self) -> None:
        super().interrupt()
        self.pause()

    def pause(self) -> None:
        from .pause import PauseScreen

        self.save()
        if self.world.in_play:
            self.shell.push(PauseScreen(self.shell, self))

    def conclude(self) -> None:
        from .results import PerkScreen, ResultsScreen

        self.shell.guard.note(ANY_PRESS, self.shell.now)  # they may all be meant for play
        self.shell.push((PerkScreen if self.world.offer else ResultsScreen)(self.shell, self))

    def choose_perk(self, index: int) -> None:
        self.react(self.game.advance(Command(action=FIRST_CHOICE + index)))
        self.save()

    def save(self) -> None:
        self.unsaved_seconds = 0.0
        if self.world.over:
            self.autosave.end()
        elif self.has_progress:
            self.autosave.save()

    def leave(self) -> None:
        if not self.has_progress:
            self.autosave.end()
        self.shell.pop(self)

    def give_up(self) -> None:
        if self.has_progress:
            progress.record_given_up(self.shell.saves.profile, self.world)
        self.autosave.end()

    @property
    def has_progress(self) -> bool:
        return self.occasion.kept and bool(self.world.level_ticks or self.world.perks)

    def following(self) -> Setup | None:
        return self.occasion.following(self.world.setup) if self.occasion.following else None

    def replay(self) -> Replay:
        return self.game.replay()

    def captions(self) -> Captions:
        world, captions = self.world, super().captions()
        if world.setup.mode == "cabinet":
            status = text.CABINET_STATUS.format(
                rate=self.frame_rate.shown,
                state=text.PHASES[world.phase],
                sound=text.OPTIONS[self.shell.settings["sound"]].lower(),
            )
            captions = captions._replace(status=status)
        if self.countdown > 0:
            return captions._replace(
                banner=str(int(self.countdown * 2.999 / COUNTDOWN_SECONDS) + 1)
            )
        if world.phase != "serve":
            return captions
        if world.lives_lost:
            return captions._replace(prompt=text.SERVE)
        return captions._replace(banner=world.level.name, hint=world.level.hint, prompt=text.SERVE)

    def _record(self) -> None:
        saves, world = self.shell.saves, self.world
        if self.occasion.kept:
            self.new_record |= progress.record(saves.profile, world)
        if self.occasion.source and world.phase == "won":
            saves.packs.move_to(self.occasion.source, world.number + 1)

    def _wait_to_conclude(self, seconds: float) -> None:
        self.ended_seconds += seconds
        if self.ended_seconds >= self.curtain:
            self.ended_seconds, self.curtain = 0.0, CURTAIN_SECONDS
            self.conclude()


class _FrameRate:
    def __init__(self) -> None:
        self.shown = self.frames = 0
        self.seconds = 0.0

    def count(self, seconds: float) -> None:
        self.frames += seconds > 0
        self.seconds += seconds
        if self.seconds >= 0.5 or (self.seconds and not self.shown):
            self.shown = round(self.frames / self.seconds)
            self.frames, self.seconds = 0, 0.0
