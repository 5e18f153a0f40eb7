"""Everything inside the frame, drawn between two ticks."""

from typing import TYPE_CHECKING

from ..rules.content.power_ups import POWER_UPS
from ..rules.events import Event
from ..rules.fever import fever
from ..rules.shots import SHOT_RADIUS
from ..rules.tuning import FIELD_HEIGHT, FIELD_WIDTH
from ..rules.world import World
from . import reactions
from .backdrop import Backdrop
from .ball_view import BallView
from .boss_view import BossView
from .cache import keep_sprites_for
from .callouts import Callouts
from .canvas import Scene
from .effects import FULL, LEAN, Effects
from .fever_view import FeverView
from .icons import icon
from .layout import Layout
from .lettering import Lettering
from .overlay import Overlay
from .paint import Sprite, block, centred
from .places import Distance
from .skin import Skin
from .sprites import (
    SHOT_LENGTH,
    drop_image,
    ghost_paddle_image,
    power_up_colour,
    ring_image,
)
from .stage_view import StageView
from .tempo import Tempo
from .theme import CLASSIC_PALETTE, CYAN, PANEL, VIOLET, WHITE, YELLOW, mix

if TYPE_CHECKING:
    from .perk_view import PerkView

FLINCH_DEPTH = 2.0  # field units
METER_WIDTH, METER_STEPS = 56, 14
# The last of these that is in effect colours the paddle, and a harmful one wins.
TINTS = sorted([it for it in POWER_UPS.values() if it.tints_paddle], key=lambda it: it.is_harmful)


class FieldView:
    """Made anew for each level, layout and build, so nothing of the last one can linger."""

    def __init__(self, world: World, layout: Layout, lettering: Lettering) -> None:
        self.world, self.layout, self.lettering = world, layout, lettering
        self.camera = layout.camera
        self.palette = CLASSIC_PALETTE if world.setup.mode.is_classic else world.level.palette
        keep_sprites_for(world.level, layout.camera.scale)
        self.stage = StageView(world, layout.camera, self.palette)
        self.boss = BossView(world, layout.camera)
        self.made_for = world.board, len(world.perks)
        self.perks: PerkView | None = None
        self.tempo = tempo = Tempo(world)
        if world.perks:
            from . import perk_view, run_skin  # only a Run waits for these

            skin = run_skin.RunSkin(world, self.camera.scale)
            self.effects = Effects(layout, lettering, self.palette, skin, LEAN, tempo)
            self.perks = perk_view.PerkView(world, self.effects)
        else:
            plain = Skin(self.camera.scale)
            self.effects = Effects(layout, lettering, self.palette, plain, FULL, tempo)
        self.overlay = Overlay()
        self.balls, self.callouts = BallView(world, self.effects), Callouts(self.effects)
        self.fever, self.distance = FeverView(self.camera), Distance(layout, self.palette)
        self.fire_prompt = ""  # for a full meter
        self.last_blow = Event("won", FIELD_WIDTH / 2, FIELD_HEIGHT / 2)
        self.sounds: list[str] = []  # of flourishes that have begun, for the screen to take
        self.arrival = 1.0

    def set_calm(self, is_calm: bool) -> None:
        """For reduced motion."""
        self.effects.calm = self.effects.words.calm = is_calm
        self.tempo.is_even = is_calm or self.world.setup.mode.is_classic

    def is_for(self, layout: Layout) -> bool:
        return layout is self.layout and self.made_for == (self.world.board, len(self.world.perks))

    def react(self, events: list[Event]) -> None:
        if self.perks:
            self.perks.react(events)
        for event in events:
            if event.kind in ("decision", "contact"):
                self.overlay.react(event, self.world.tick)
            else:
                reactions.react(self.effects, event)
                self.callouts.react(event)
                if event.kind in ("break", "boss down"):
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
        movers = self.stage.movers(between) + self.effects.sprites(seconds)
        if self.fever.tier and not self.effects.calm:
            movers += self.fever.runners(self.effects.now)
        if self.perks and world.board.marks:
            movers += self.perks.marks()
        if world.life.help_cell >= 0 and world.board.health[world.life.help_cell]:
            movers += self._lightning_sights()
        movers += self._shots_and_drops(between)
        movers += [*self._meter(paddle_x), self._paddle(paddle_x)]
        movers += self.balls.movers(between, self.fever.tier, moving=seconds > 0)  # above all
        if with_overlay:
            movers += self.overlay.sprites(world, paddle_x, layout, self.lettering)
        far = self.distance.scenery(0 if self.effects.calm else self.effects.now)
        scenery = [far, self.fever.walls, *self.stage.scenery, self._floor(), self.boss.scenery()]
        return Scene(Backdrop(self.palette, True), scenery, movers, [], self.effects.shake)

    def ghost_paddle(self, x: float) -> Sprite:
        """Where the paddle will go when time runs again."""
        paddle = self.world.shaped_paddle(x, self.world.modifiers.width)
        image = ghost_paddle_image(paddle._replace(x=0), self.camera.scale)
        return self.camera.sprite(image, paddle.x, paddle.y)

    def _follow_flourishes(self) -> None:
        if (arrival := self.tempo.arrival) != self.arrival:
            if self.arrival == 1:
                self.sounds.append("arrive")
            self.arrival = arrival
            self.stage.arrive(arrival)
        if self.fever.follow(fever(self.world), self.effects.now):
            self.callouts.fever(self.fever.tier)
            self.sounds.append(f"fever {self.fever.tier}")

    def _celebrate(self) -> None:
        from .finale import celebrate  # start-up does not wait for it

        celebrate(self.effects, self.world, self.palette, self.last_blow)
        self.tempo.slow_down()
        self.sounds.append("last brick")

    def _paddle(self, x: float) -> Sprite:
        if not self.world.is_paddle_solid:
            return self.ghost_paddle(x)
        paddle, flinch = self.world.paddle, self.effects.flinch
        colour = YELLOW if self.world.has_special else CYAN
        for power_up in TINTS:
            if power_up.id in self.world.life.effects:
                colour = power_up_colour(power_up.id)
        if self.palette == CLASSIC_PALETTE:
            colour = mix(CYAN, WHITE, 0.75)
        image = self.effects.skin.paddle(paddle._replace(x=0), colour)
        return self.camera.sprite(image, x, paddle.y + FLINCH_DEPTH * flinch)

    def _meter(self, x: float) -> list[Sprite]:
        """Under the paddle while it fills, and then a prompt above it."""
        world, camera, y = self.world, self.camera, self.world.paddle.y
        if not (world.tuning.meter_size and world.in_play):
            return []
        if self.fire_prompt and world.has_special and world.life.phase == "rally":
            size = max(self.layout.px(12), round(12 * camera.scale))
            words = self.lettering.line(self.fire_prompt, size, YELLOW, outline=True)
            place = words.get_rect(center=camera.to_screen(x, y - 26 - 22 * camera.is_side_on))
            return [(words, place.clamp(camera.field).topleft)]
        filled = int(world.meter_share * METER_STEPS) / METER_STEPS
        sprites = []
        for share, colour in ((1, mix(PANEL, YELLOW, 0.22)), (filled, YELLOW)):
            bar = camera.box(x - METER_WIDTH / 2, y + 8.5, METER_WIDTH * share, 4.5)
            sprites.append((block(*bar.size, colour), bar.topleft))
        return sprites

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
