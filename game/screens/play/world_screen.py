"""A screen on which a world runs: a game, a replay, or the one behind the title."""

from typing import TYPE_CHECKING

from pygame import Rect

from ... import text
from ...errors import Problem
from ...folder.description import Setting
from ...formats.black_box import BlackBox
from ...formats.replay import Replay
from ...rules.events import Event
from ...rules.timestep import Timestep
from ...rules.tuning import FIELD_HEIGHT, FIELD_WIDTH
from ...rules.world import World
from ...ui.screen import Screen
from ...ui.widgets import Page
from ...view.banner import bricks_end
from ...view.canvas import Scene
from ...view.field import FieldView
from ...view.hud import Captions, Hud
from ...view.look import Look, own_look
from ...view.paint import rects_of
from ..headings import heading
from ..shell import Shell
from .place import place_in_run, warning_in_run

if TYPE_CHECKING:
    from ...view.build_view import BuildView

PADDLE_LANE = 70  # field units above the paddle, in which a ball must stay in sight
HUD_WEIGHT = 1.5  # more than words have, so that a notice keeps off the score


class WorldScreen(Screen[Shell]):
    animated = True
    mirrors = False  # its buttons stand among the field's instruments
    is_heard = False  # the game behind a menu is not

    def __init__(
        self, shell: Shell, world: World, speed: float = 1, setting: Setting | None = None
    ) -> None:
        """A level of the campaign finds its own `setting`."""
        super().__init__(shell)
        self.speed, self._given_setting = speed, setting
        self.set_world(world)

    def set_world(self, world: World) -> None:
        self.world = world
        self.setting = self._given_setting or self.shell.setting_of(world)
        self.timestep = Timestep(world.setup)
        self.black_box = BlackBox(world.tick)
        self._undrawn_seconds = 0.0
        self._make_view()

    @property
    def is_busy(self) -> bool:
        return self.world.life.phase == "rally"

    @property
    def look(self) -> Look:
        if self.setting is None:
            return own_look(self.world)
        palette = self.shell.palette_in(self.setting, self.world.level)
        return Look(palette, text.of_game(self.setting.name))

    def tick(self) -> list[Event] | None:
        """Advance the world, or return None if it should stand still."""
        raise NotImplementedError

    def replay(self) -> Replay:
        raise NotImplementedError

    def captions(self) -> Captions:
        return Captions(self._heading, warning_in_run(self.world))

    def taken_room(self) -> Rect:
        """What the build's badges keep clear of."""
        return Rect()

    def hear(self, events: list[Event]) -> None:
        self.shell.speaker.react(events, self.world.life.combo)

    def build_with_warning(self, page: Page) -> None:
        """The field must not move in mid-rally, so the mark joins the buttons beside it."""
        self.build(page)
        mark, _ = self.shell.warning_buttons()
        page.place(mark._replace(look="icon"), self.hud.button_rect(len(page.placed)))

    def run(self, seconds: float) -> None:
        self.fit_layout()
        view = self.view
        view.set_calm(self.shell.reduced_motion)
        seconds = view.tempo.pace(seconds * self.speed) / self.speed
        self._undrawn_seconds += seconds
        for _ in range(self.timestep.ticks_for(seconds, self.speed)):
            events = self.tick()
            if events is None:
                break
            if events:
                self.react(events)
        while view.sounds and self.is_heard:
            self.shell.speaker.play(view.sounds.pop())

    def reword(self) -> None:
        super().reword()
        self.view.effects.words.flashes.clear()
        self._make_instruments()

    def hurry(self) -> None:
        self.view.tempo.hurry()

    def react(self, events: list[Event]) -> None:
        self.fit_layout()
        self.black_box.record(self.world.tick, events)
        self.view.react(events)
        if self.is_heard:
            self.hear(events)

    def shortcut(self, key: str) -> None:
        if key == "overlay":
            self.shell.shows_hit_shapes = not self.shell.shows_hit_shapes
        elif key == "black box":
            self.save_black_box()
        else:
            super().shortcut(key)

    def save_black_box(self) -> None:
        try:
            report = self.black_box.report(self.world.tick, self.replay())
            sharing = self.shell.sharing
            sharing.save_files(sharing.stem("black-box"), ".txt", [report])
        except Problem as problem:
            self.shell.report(problem)

    def scene(self) -> Scene:
        self.fit_layout()
        self.hud.advance(self._undrawn_seconds, is_calm=self.shell.reduced_motion)
        scene = self.field_scene()
        buttons = len(self.page.placed)
        if self.view.perks:
            scene.scenery.append(self._build_view(buttons).scenery(self.view.perks.lit))
        scene.scenery.extend(self.hud.scenery(self.world, self.captions(), buttons))
        return scene._replace(overlay=self.widgets())

    def areas_in_use(self) -> list[tuple[Rect, float]]:
        camera, lane = self.camera, self.world.paddle.y - PADDLE_LANE
        return [
            *super().areas_in_use(),
            *[(rect, HUD_WEIGHT) for group in self.hud.groups for rect in rects_of(group)],
            (self.build_view.area if self.build_view else Rect(), 1),
            (camera.field, 3),
            (camera.box(0, 0, FIELD_WIDTH, bricks_end(self.world)), 20),
            (camera.box(0, lane, FIELD_WIDTH, FIELD_HEIGHT - lane), 20),
        ]

    def still_scene(self) -> Scene:
        return self.field_scene()._replace(shake=(0, 0))

    def field_scene(self) -> Scene:
        self.fit_layout()
        seconds, self._undrawn_seconds = self._undrawn_seconds, 0.0
        self.view.set_calm(self.shell.reduced_motion)
        return self.view.scene(
            self.timestep.between, seconds, with_overlay=self.shell.shows_hit_shapes
        )

    def fit_layout(self) -> None:
        if not self.view.is_for(self.shell.layout):
            self._make_view()

    def _make_view(self) -> None:
        self.view = FieldView(
            self.world, self.shell.layout, self.shell.lettering, self.look.palette
        )
        self._make_instruments()

    def _make_instruments(self) -> None:
        self.hud = Hud(self.shell.layout, self.shell.lettering, self.look)
        self.build_view: BuildView | None = None
        self._heading = _heading(self.world)

    def _build_view(self, buttons: int) -> "BuildView":
        """A warning that joins the buttons may move it."""
        taken = [self.hud.figures_rect(buttons), self.taken_room()]
        if self.build_view is None or taken != self.build_view.taken:
            from ...view.build_view import BuildView  # only a Run waits for it

            self.build_view = BuildView(self.world, self.shell.layout, self.shell.lettering, taken)
            self.hud.thumb_room = self.build_view.thumb_room
        return self.build_view


def _heading(world: World) -> str:
    if not world.setup.plan:
        return heading(world.setup.mode, world.number, world.level.name)
    return text.MODES[world.setup.mode.id] + text.SEPARATOR + place_in_run(world.number)
