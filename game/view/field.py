"""Everything inside the frame, drawn between two ticks."""

from typing import TYPE_CHECKING

from ..rules.events import Event
from ..rules.fever import fever
from ..rules.shots import SHOT_RADIUS
from ..rules.tuning import FIELD_HEIGHT, FIELD_WIDTH
from ..rules.world import World
from .backdrop import Backdrop
from .ball_view import BallView
from .bricks.stage_view import StageView
from .cache import keep_sprites_for
from .canvas import Scene
from .icons import icon
from .layout import Layout
from .lettering import Lettering
from .moments import reactions
from .moments.callouts import Callouts
from .moments.effects import FULL, LEAN, Effects
from .moments.fever_view import FeverView
from .moments.skin import Skin
from .moments.tempo import Tempo
from .overlay import Overlay
from .paddle_view import PaddleView
from .paint import Sprite, block, centred
from .places import Distance
from .sprites import (
    SHOT_LENGTH,
    drop_image,
    ring_image,
)
from .theme import VIOLET, WHITE, Palette, mix

if TYPE_CHECKING:
    from .bosses.view import BossView
    from .moments.perk_view import PerkView


class FieldView:
    """Made anew for each level, layout and build, so nothing of the last one can linger."""

    def __init__(
        self, world: World, layout: Layout, lettering: Lettering, palette: Palette
    ) -> None:
        self.world, self.layout, self.lettering = world, layout, lettering
        self.camera = layout.camera
        self.palette = palette
        keep_sprites_for(world.level, layout.camera.scale)
        self.stage = StageView(world, layout.camera, self.palette)
        self.boss: BossView | None = None
        if world.level.has_boss:
            from .bosses import view  # no other level waits for it

            self.boss = view.BossView(self.stage, self.palette)
        self.made_for = world.board, len(world.perks)
        self.perks: PerkView | None = None
        self.tempo = tempo = Tempo(world)
        if world.perks:
            from .moments import perk_view, run_skin  # only a Run waits for these

            skin = run_skin.RunSkin(world, self.camera.scale)
            self.effects = Effects(layout, lettering, self.palette, skin, LEAN, tempo)
            self.perks = perk_view.PerkView(world, self.effects)
        else:
            plain = Skin(self.camera.scale)
            self.effects = Effects(layout, lettering, self.palette, plain, FULL, tempo)
        self.overlay = Overlay()
        self.balls, self.callouts = BallView(world, self.effects), Callouts(self.effects)
        self.fever, self.distance = FeverView(self.camera), Distance(layout, self.palette)
        self.paddle = PaddleView(world, layout, lettering, self.effects)
        self.last_blow = Event("won", FIELD_WIDTH / 2, FIELD_HEIGHT / 2)
        self.sounds: list[str] = []  # of flourishes that have begun, for the screen to take

    def set_calm(self, is_calm: bool) -> None:
        """For reduced motion."""
        self.effects.calm = self.effects.words.calm = is_calm
        self.tempo.is_even = is_calm or self.world.setup.mode.is_classic

    def is_for(self, layout: Layout) -> bool:
        return layout is self.layout and self.made_for == (self.world.board, len(self.world.perks))

    def react(self, events: list[Event]) -> None:
        if self.boss:
            self.boss.react(events, self.effects.now)
        if self.perks:
            self.perks.react(events)
        for event in events:
            if event.kind in ("decision", "contact"):
                self.overlay.react(event, self.world.tick)
            else:
                reactions.react(self.effects, event)
                self.callouts.react(event)
                if event.kind == "break":
                    self.last_blow = event
                elif event.kind == "won":
                    self._celebrate()

    def scene(self, between: float, seconds: float, *, with_overlay: bool) -> Scene:
        """`between` is how far this frame lies from the tick before to the latest one."""
        world, layout = self.world, self.layout
        paddle_x = world.paddle_before.x + (world.paddle.x - world.paddle_before.x) * between
        if world.setup.mode.is_endless and seconds:
            self.effects.saturate()
        self._follow_flourishes()
        self.stage.update()
        if self.boss:
            movers = self.boss.movers(between, self.effects.now, is_calm=self.effects.calm)
        else:
            movers = self.stage.movers(between)
        movers += self.effects.sprites(seconds)
        if self.fever.tier and not self.effects.calm:
            movers += self.fever.runners(self.effects.now)
        if self.perks and world.board.marks:
            movers += self.perks.marks()
        if world.life.help_cell >= 0 and world.board.health[world.life.help_cell]:
            movers += self._lightning_sights()
        movers += self._shots_and_drops(between)
        movers += self.paddle.movers(paddle_x)
        movers += self.balls.movers(between, self.fever.tier, moving=seconds > 0)  # above all
        if with_overlay:
            movers += self.overlay.sprites(world, paddle_x, layout, self.lettering)
        far = self.distance.scenery(0 if self.effects.calm else self.effects.now)
        boss = self.boss.scenery() if self.boss else []
        scenery = [far, self.fever.walls, *self.stage.scenery, self._floor(), boss]
        return Scene(Backdrop(self.palette, True), scenery, movers, [], self.effects.shake)

    def _follow_flourishes(self) -> None:
        if (arrival := self.tempo.arrival) != self.stage.share:
            if self.stage.share == 1:
                self.sounds.append("arrive")
            self.stage.arrive(arrival)
        if self.fever.follow(fever(self.world), self.effects.now):
            self.callouts.fever(self.fever.tier)
            self.sounds.append(f"fever {self.fever.tier}")

    def _celebrate(self) -> None:
        from .moments.finale import celebrate  # start-up does not wait for it

        celebrate(self.effects, self.world, self.palette, self.last_blow)
        self.tempo.slow_down()
        self.sounds.append("last brick")

    def _shots_and_drops(self, between: float) -> list[Sprite]:
        world, camera, tuning = self.world, self.camera, self.world.tuning
        behind = (1 - between) / tuning.ticks_per_second
        sprites = []
        for name, x, y in world.life.shots:
            tip = y - SHOT_RADIUS + tuning.shot_speed * behind
            sprites.append(camera.sprite(self.effects.skin.shot(name), x, tip + SHOT_LENGTH / 2))
        for name, x, y in world.life.drops:
            image = drop_image(name, tuning.drop_radius * camera.scale)
            sprites.append(centred(image, *camera.to_screen(x, y - tuning.drop_speed * behind)))
        return sprites

    def _lightning_sights(self) -> list[Sprite]:
        world, scale = self.world, self.camera.scale
        charge = world.life.help_charge / max(world.tuning.ticks(world.tuning.help_seconds), 1)
        radius = round((34 - 2 * round(charge * 8)) * scale)
        centre = self.camera.to_screen(*world.stage.centre(world.life.help_cell))
        ring = ring_image(radius, round(1.5 * scale), mix(VIOLET, WHITE, 0.5))
        return [centred(ring, *centre), centred(icon("bolt", round(15 * scale), WHITE), *centre)]

    def _floor(self) -> list[Sprite]:
        floor = self.world.arena.floor
        if floor > self.world.tuning.floor_y:
            return []
        body = self.camera.box(0, floor, FIELD_WIDTH, FIELD_HEIGHT - floor)
        edge = self.camera.box(0, floor, FIELD_WIDTH, 2)
        return [
            (block(*body.size, VIOLET, 110), body.topleft),
            (block(*edge.size, mix(VIOLET, WHITE, 0.4)), edge.topleft),
        ]
