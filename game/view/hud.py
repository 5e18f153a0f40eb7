"""The instruments round the field and the words in it, each redrawn only with its own value."""

from functools import partial

from pygame import Rect

from ..rules.effects import duration
from ..rules.world import World
from .banner import banner_sprites
from .instruments import compact, in_field, places
from .instruments.console import Captions, Console, Gauge
from .layout import Layout
from .lettering import Lettering
from .look import Look
from .paint import Sprite

__all__ = ["Captions", "Hud"]

COUNT_SECONDS = 0.045  # at least, between two steps of the score: every third frame
COUNT_RATE = 10  # a second, times what is left to count
LEAST_STEP = 13  # points of score
TIMER_TICKS = 24  # between two looks at the time left on effects
UNREAD = object()


class Hud:
    def __init__(self, layout: Layout, lettering: Lettering, look: Look) -> None:
        self.layout, self.lettering, self.look = layout, lettering, look
        self.thumb_room = layout.thumb_room  # less what a build takes of it
        self.groups: list[list[Sprite]] = []  # plates, score, other gauges, timers, banner
        self._console: Console | None = None
        self._gauges: list[Gauge] = []
        self._readings: list[object] = []
        self._shown: tuple[object, ...] = ()
        self._buttons = self._score = 0  # the score as far as it has been counted
        self._taken: dict[int, Rect] = {}  # by the number of buttons
        self._waited = 0.0  # seconds since the count's last step
        self._stride = 1.0  # the share of what is left that this frame counts

    def button_rect(self, index: int = 0) -> Rect:
        return places.button(self.layout, index)

    def figures_rect(self, buttons: int) -> Rect:
        """What the buttons and a Run's instruments take of the last panel."""
        if buttons not in self._taken:
            self._taken[buttons] = self._above_build(buttons) if self.layout.panels else Rect()
        return self._taken[buttons]

    def advance(self, seconds: float, *, is_calm: bool) -> None:
        """Let the score count up. When time stands still, it shows its end."""
        waited = self._waited + seconds
        if is_calm or not seconds:
            self._stride = 1.0
        elif waited < COUNT_SECONDS:
            self._stride, self._waited = 0.0, waited
        else:
            self._stride, self._waited = waited * COUNT_RATE, 0.0

    def scenery(self, world: World, captions: Captions, buttons: int) -> list[list[Sprite]]:
        console = self._console
        if console is None or buttons != self._buttons:
            console = self._arrange(world, buttons)
        if self._stride and (left := world.score - self._score):
            self._score += min(max(int(left * self._stride), LEAST_STEP), left)
            self.groups[1] = console.draw_score(self._score)
        life, board = world.life, world.board
        # Whatever another gauge reads changes only with one of these.
        shown = (
            life.combo, life.phase, world.lives, world.meter, board.bricks_left, board.boss_health,
            board.level_ticks // world.tuning.ticks_per_second, captions, self.thumb_room,
            life.effects and (len(life.effects), world.tick // TIMER_TICKS),
        )  # fmt: skip
        if shown != self._shown:
            self._shown, console.captions = shown, captions
            self._read_gauges(console)
        return self.groups

    def _read_gauges(self, console: Console) -> None:
        world, readings = console.world, self._readings
        console.timers = [
            (name, -(-ticks * in_field.TIMER_STEPS // duration(world, name)))
            for name, ticks in world.life.effects.items()
        ]
        for index, (read, draw) in enumerate(self._gauges, -len(self._gauges)):
            if (reading := read()) != readings[index]:
                readings[index], self.groups[index] = reading, draw(reading)

    def _arrange(self, world: World, buttons: int) -> Console:
        layout = self.layout
        self._console = console = Console(world, layout, self.lettering, self.look)
        self._gauges = [
            *self._instruments(console, buttons),
            Gauge(
                lambda: (console.captions.thumb, self.thumb_room),
                lambda label: in_field.thumb_label(console, *label),
            ),
            Gauge(lambda: console.timers, partial(in_field.timers, layout.camera)),
            Gauge(
                lambda: (console.captions.banner, console.captions.hint, console.captions.prompt),
                lambda words: banner_sprites(console, *words),
            ),
        ]
        # Never fewer than before: another number of groups has the whole screen repainted.
        count = max(len(self._gauges), len(self.groups) - 2)
        self.groups = [console.decor, console.draw_score(world.score), *[[] for _ in range(count)]]
        self._readings, self._shown, self._buttons = [UNREAD] * count, (), buttons
        self._score = world.score
        return console

    def _instruments(self, console: Console, buttons: int) -> list[Gauge]:
        layout, taken = self.layout, places.buttons(self.layout, buttons)
        if not layout.panels:
            bar = places.bar(layout)
            bar.width = taken.left - layout.px(4) - bar.left
            return compact.bar(console, bar)
        if not places.is_wide(layout):
            return compact.column(console, self._column(buttons))
        from .instruments import wide  # a phone never waits for it

        left = places.panel(layout, 0)
        left.height -= layout.px(places.RACE_HEIGHT)
        return wide.instruments(console, left, places.panel(layout, -1), taken)

    def _column(self, buttons: int) -> Rect:
        layout, panel = self.layout, places.panel(self.layout, -1)
        top = places.buttons(layout, buttons).bottom + layout.px(6)
        room = panel.bottom - layout.px(places.RACE_HEIGHT) - top
        return Rect(panel.left, top, panel.width, min(room, layout.px(compact.COLUMN_HEIGHT)))

    def _above_build(self, buttons: int) -> Rect:
        layout, panel = self.layout, self.layout.panels[-1]
        bottom = self._column(buttons).bottom
        if places.is_wide(layout):
            from .instruments import wide

            bottom = wide.above_build(
                layout, places.panel(layout, -1), places.buttons(layout, buttons)
            )
        return Rect(panel.topleft, (panel.width, bottom - panel.top))
