"""Playing a game, by hand or by autopilot."""

from collections.abc import Callable
from typing import NamedTuple

from .. import text
from ..controls import Pointer, Steering
from ..rules.game import Game
from ..rules.replay import Replay
from ..rules.setup import Setup
from ..rules.world import FIRST_CHOICE, PRESS, Command, Event, World
from ..saves import Saves
from ..saves.games import Games, Ticket
from ..view.canvas import Scene
from ..view.hud import Captions
from . import progress
from .shell import Shell
from .widgets import Button, Page
from .world_screen import WorldScreen

AUTOSAVE_SECONDS = 4.0  # for a crash; closing the tab or the window saves at once
COUNTDOWN_SECONDS = 1.5
CURTAIN_SECONDS = 1.0  # to watch the last brick fly
QUIET_SECONDS = 0.5  # after a tap, so that the next one does not land on a perk unseen
LONGEST_CURTAIN_SECONDS = 3.0
VIBRATIONS = {"paddle": 8, "blast": 25, "life lost": 70, "lost": 140}  # milliseconds


class Occasion(NamedTuple):
    """What surrounds a game: whether it is kept, and what comes after it."""

    saved: bool = True  # while in progress
    recorded: bool = True  # in stars and records
    following: Callable[[Setup], Setup | None] | None = None
    leave_label: str = text.MENU
    shared: bool = False  # the level came from someone else, and can be kept
    linked: bool = False  # it came as a link or a code, and resumes only from that

    def games(self, saves: Saves) -> Games:
        return saves.linked_games if self.linked else saves.games


class PlayScreen(WorldScreen):
    name = "play"

    def __init__(
        self,
        shell: Shell,
        game: Game,
        occasion: Occasion,
        ticket: Ticket | None = None,
        speed: float = 1,
    ) -> None:
        super().__init__(shell, game.world, speed)
        self.game, self.occasion = game, occasion
        self.games, self.ticket = occasion.games(shell.saves), ticket or Ticket()
        self.steering = Steering()
        self.countdown = 0.0
        self.curtain = 0.0 if game.world.offer else CURTAIN_SECONDS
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
            if self.occasion.recorded:
                self.new_record |= progress.record(self.shell.saves.profile, world)
            self.save()
        return events

    def hear(self, events: list[Event]) -> None:
        super().hear(events)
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

        self.shell.push((PerkScreen if self.world.offer else ResultsScreen)(self.shell, self))

    def choose_perk(self, index: int) -> None:
        self.react(self.game.advance(Command(action=FIRST_CHOICE + index)))
        self.save()

    def save(self) -> None:
        self.unsaved_seconds, world, games = 0.0, self.world, self.games
        if world.over:
            games.discard(self.ticket)
        elif self.occasion.saved and (world.level_ticks or world.perks):
            games.save(self.game, self.ticket)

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

    def _wait_to_conclude(self, seconds: float) -> None:
        self.ended_seconds += seconds
        if self.steering.action:
            self.steering.action = 0
            self.curtain = max(self.curtain, self.ended_seconds + QUIET_SECONDS)
        if self.ended_seconds >= min(self.curtain, LONGEST_CURTAIN_SECONDS):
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
