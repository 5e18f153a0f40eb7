"""Playing a game by hand."""

from math import inf
from typing import TYPE_CHECKING

from ... import text
from ...controls.steering import Steering
from ...formats.replay import Replay
from ...host.base import Needs
from ...levels.level_text import compact_text
from ...playthrough.playthrough import Playthrough
from ...rules.acts import is_at_summit
from ...rules.commands import PRESS, Command
from ...rules.events import Event
from ...rules.world import World
from ...text import prompts
from ...text.message import Message
from ...ui.input_guard import ANY_PRESS
from ...ui.pointer import Pointer
from ...ui.screen import DIRECTIONS
from ...ui.widgets import Button, Page
from ...view.canvas import Scene
from ...view.hud import Captions
from .. import news
from ..prompts import for_device
from ..shell import Shell
from .world_screen import WorldScreen

if TYPE_CHECKING:
    from ...playthrough.news import News

COUNTDOWN_SECONDS = 1.5
LINGER_SECONDS = {"won": 1.8, "lost": 1.0}  # after a level ends, to watch the last brick fall
MEANT_FOR_PLAY_SECONDS = 0.35  # a press so soon after the end does not skip that
PATIENCE_SECONDS = 60  # with no serve for this long, the screen may go to sleep
VIBRATIONS = {"paddle": 8, "blast": 25, "struck": 50, "life lost": 70, "lost": 140}  # milliseconds


class PlayScreen(WorldScreen):
    name = "play"
    is_steered = is_heard = True

    def __init__(self, shell: Shell, playthrough: Playthrough) -> None:
        options = playthrough.options
        super().__init__(shell, playthrough.world, options.speed, options.setting)
        self.playthrough = playthrough
        self.steering = Steering()
        self.countdown = self.waited = 0.0
        self.lingered = inf if self.world.is_choosing else 0.0
        self.has_gone_on = False  # past the victory of a Run
        self.earned: list[News] = []  # told of between levels, and listed again in the results
        self.frame_rate = _FrameRate()

    def build(self, page: Page) -> None:
        self.fit_layout()
        page.spoken.append(self.captions().heading)
        pause = Button("pause", text.PAUSE(), self.pause, "icon", icon="pause")
        page.place(pause, self.hud.button_rect())

    def shown(self) -> None:
        super().shown()
        self.focus = None
        self.steering = Steering()
        if self.world.life.phase == "rally":
            self.countdown = COUNTDOWN_SECONDS

    def update(self, seconds: float) -> None:
        self.frame_rate.count(seconds)
        self.waited = self.waited + seconds if self.world.life.phase == "serve" else 0
        if self.countdown > 0:
            self.countdown -= seconds
            self.steering.drop_action()
            self.steering.place(self._push(seconds), seconds, self.world)
            return
        self.run(seconds)
        if not self.world.in_play:
            self.lingered += seconds * self.speed
            if self.lingered >= LINGER_SECONDS.get(self.world.life.phase, 0):
                self.lingered = 0
                self.view.effects.clear()
                self.shell.guard.note(ANY_PRESS, self.shell.now)  # they may all be meant for play
                self.conclude()
        self.playthrough.save_if_due(seconds)

    def hurry(self) -> None:
        if self.lingered > MEANT_FOR_PLAY_SECONDS:
            self.lingered = inf
        elif self.world.in_play:
            super().hurry()

    def prompt(self, words: Message) -> str:
        return for_device(self.shell, words)

    def field_scene(self) -> Scene:
        self.fit_layout()
        self.view.paddle.fire_prompt = self.prompt(prompts.FIRE)
        return super().field_scene()

    def scene(self) -> Scene:
        scene = super().scene()
        if self.countdown > 0 and self.steering.target is not None:
            scene.movers.append(self.view.paddle.ghost(self.steering.target))
        return scene

    def command(self, world: World) -> Command:
        return self.steering.command(self._push(1 / world.tuning.ticks_per_second), world)

    def tick(self) -> list[Event] | None:
        return self.playthrough.advance(self.command(self.world)) if self.world.in_play else None

    def hear(self, events: list[Event]) -> None:
        super().hear(events)
        if events[-1].kind == "life lost":
            self.steering.forget_presses()  # a finger that was steering must not serve
        if self.shell.settings["vibration"] == "on" and self.shell.host.has_vibration:
            for event in events:
                if event.kind in VIBRATIONS:
                    self.shell.host.vibrate(VIBRATIONS[event.kind])

    def point(self, pointer: Pointer) -> bool:
        if pointer.number in self.steering.fingers or not super().point(pointer):
            relative = self.shell.settings["drag"] == "relative"
            x, _ = self.camera.to_field(pointer.x, pointer.y)
            if pointer.phase == "up" and not self.shell.devices.has_been_tapped:
                self.steering.tapping.discard(pointer.number)  # the first serve needs a true tap
            self.steering.point(pointer, x, self.world.paddle.x if relative else None)
        return True

    def key(self, key: str) -> None:
        _, downwards = self.camera.way_in_field(*DIRECTIONS.get(key, (0, 0)))
        if key in ("pause", "back"):
            self.pause()
        elif key in ("confirm", "space", "serve") or downwards < 0:
            self.steering.action = PRESS
        else:
            self.shortcut(key)

    def needs(self) -> Needs:
        is_locked = self.shell.settings["pointer lock"] == "on"
        is_over_button = self.focus is not None
        return Needs(
            stays_awake=self.waited < PATIENCE_SECONDS,
            hides_cursor=self.world.life.phase == "rally" and not is_over_button,
            mouse_area=tuple(self.camera.field) if is_locked else None,
        )

    def turn(self) -> None:
        if self.world.life.phase == "rally":
            self.interrupt()

    def interrupt(self) -> None:
        super().interrupt()
        self.pause()
        self.shell.guard.note_interruption(self.shell.now)

    def pause(self) -> None:
        self.playthrough.save()
        if self.world.in_play:
            self.hurry()
            self.shell.open("pause", self)

    def leave(self) -> None:
        self.playthrough.leave()
        self.shell.pop(self)

    def conclude(self) -> None:
        """Open what comes next, now that no level is in play."""
        world = self.world
        if world.over or (is_at_summit(world) and not self.has_gone_on):
            self.shell.open("run-results" if world.setup.plan else "results", self)
            return
        if world.run.clears and self.playthrough.is_counted:
            self.earned.append(news.announce(self.shell))
        self.shell.open("perks" if world.board.offer else "next-level", self)

    def choose(self, index: int) -> None:
        """A perk, a route or REROLL."""
        self.has_gone_on |= is_at_summit(self.world)
        if events := self.playthrough.choose(index):
            self.react(events)
        if not self.world.in_play:
            self.conclude()

    def go_on(self) -> None:
        """From the victory into the endless sequel."""
        self.has_gone_on = True
        self.conclude()

    def finish(self) -> None:
        """End a Run at its victory."""
        self.playthrough.give_up()
        self.shell.pop(self)

    def closing_buttons(self) -> list[Button]:
        """The last row of the pause menu and of the results."""
        options, leave = self.playthrough.options, Button("menu", text.MENU(), self.leave)
        if options.is_editor_test:
            leave = leave._replace(id="editor", label=text.EDITOR())
        keep = Button("keep-level", text.KEEP_LEVEL(), self._keep_level)
        return [keep, leave] if options.source and self.shell.offers("editor") else [leave]

    def replay(self) -> Replay:
        return self.playthrough.game.replay()

    def captions(self) -> Captions:
        world = self.world
        captions = super().captions()._replace(thumb=self.prompt(prompts.THUMB_AREA))
        if world.setup.mode.is_classic:
            status = text.CABINET_STATUS(
                rate=self.frame_rate.shown,
                state=text.PHASES[world.life.phase],
                sound=text.CABINET_SOUND[self.shell.settings["sound"]],
            )
            captions = captions._replace(status=status)
        if self.countdown > 0:
            return captions._replace(
                banner=str(int(self.countdown * 2.999 / COUNTDOWN_SECONDS) + 1)
            )
        if world.life.phase != "serve":
            return captions
        captions = captions._replace(prompt=self.prompt(prompts.SERVE))
        if world.board.lives_lost:
            return captions
        origin = world.setup.mode.levels
        hint = for_device(self.shell, Message(world.level.hint, origin))
        return captions._replace(banner=text.in_level(origin, world.level.name), hint=hint)

    def _push(self, seconds: float) -> int:
        devices = self.shell.devices
        lean = devices.lean(self.camera)
        return self.steering.push(lean, seconds, is_analogue=devices.is_analogue)

    def _keep_level(self) -> None:
        self.shell.saves.levels.add([compact_text(self.world.level)])
        self.shell.notify_stored(text.KEPT())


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
