"""Everything inside the frame, drawn between two ticks."""

from collections import deque
from typing import TYPE_CHECKING

from .. import text
from ..rules.content.power_ups import POWER_UPS
from ..rules.events import Event
from ..rules.shots import SHOT_RADIUS
from ..rules.tuning import FIELD_HEIGHT, FIELD_WIDTH
from ..rules.world import World
from . import reactions
from .backdrop import Backdrop
from .boss_view import BossView
from .cache import keep_sprites_for
from .canvas import Scene
from .effects import FULL, LEAN, Effects
from .icons import icon
from .layout import Layout
from .lettering import Lettering
from .overlay import Overlay
from .paint import Sprite, block, centred
from .skin import Skin
from .sprites import (
    CHARGE_STEPS,
    SHOT_LENGTH,
    TRAIL_LENGTH,
    charge_colour,
    charge_image,
    drop_image,
    ghost_paddle_image,
    power_up_colour,
    ring_image,
)
from .stage_view import StageView
from .theme import CLASSIC_PALETTE, CYAN, ORANGE, PALETTES, PANEL, VIOLET, WHITE, YELLOW, mix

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
        if world.perks:
            from . import perk_view, run_skin  # only a Run waits for these

            skin = run_skin.RunSkin(world, self.camera.scale)
            self.effects = Effects(layout, lettering, self.palette, skin, LEAN)
            self.perks = perk_view.PerkView(world, self.effects)
        else:
            self.effects = Effects(layout, lettering, self.palette, Skin(self.camera.scale), FULL)
        self.overlay = Overlay()
        self.trails: dict[int, deque[tuple[int, int]]] = {}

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

    def scene(self, between: float, seconds: float, *, with_overlay: bool) -> Scene:
        """`between` is how far this frame lies from the tick before to the latest one."""
        world, layout = self.world, self.layout
        paddle_x = world.paddle_before.x + (world.paddle.x - world.paddle_before.x) * between
        if world.setup.mode.is_endless and seconds:
            self.effects.saturate()
        self.stage.update()
        movers = self.stage.movers(between) + self.effects.sprites(seconds)
        if self.perks and world.board.marks:
            movers += self.perks.marks()
        if world.life.help_cell >= 0 and world.board.health[world.life.help_cell]:
            movers += self._lightning_sights()
        movers += self._shots_and_drops(between)
        movers += [*self._meter(paddle_x), self._paddle(paddle_x)]
        movers += self._balls(between, moving=seconds > 0)  # last, so that nothing hides one
        if with_overlay:
            movers += self.overlay.sprites(world, paddle_x, layout, self.lettering)
        scenery = [*self.stage.scenery, self._floor(), self.boss.scenery()]
        return Scene(Backdrop(self.palette, True), scenery, movers, [], self.effects.shake)

    def ghost_paddle(self, x: float) -> Sprite:
        """Where the paddle will go when time runs again."""
        paddle = self.world.shaped_paddle(x, self.world.modifiers.width)
        image = ghost_paddle_image(paddle._replace(x=0), self.camera.scale)
        return self.camera.sprite(image, paddle.x, paddle.y)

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
        if world.has_special and world.life.phase == "rally":
            size = max(self.layout.px(12), round(12 * camera.scale))
            words = self.lettering.line(text.FIRE, size, YELLOW)
            place = words.get_rect(center=camera.to_screen(x, y - 26 - 22 * camera.is_side_on))
            return [(words, place.clamp(camera.field).topleft)]
        filled = int(world.meter_share * METER_STEPS) / METER_STEPS
        sprites = []
        for share, colour in ((1, mix(PANEL, YELLOW, 0.22)), (filled, YELLOW)):
            bar = camera.box(x - METER_WIDTH / 2, y + 8.5, METER_WIDTH * share, 4.5)
            sprites.append((block(*bar.size, colour), bar.topleft))
        return sprites

    def _balls(self, between: float, *, moving: bool) -> list[Sprite]:
        world, scale, palette = self.world, self.camera.scale, PALETTES[self.palette]
        radius, to_screen = world.tuning.ball_radius, self.camera.to_screen
        skin, step = self.effects.skin, world.tick // 8 % CHARGE_STEPS
        trails, self.trails = self.trails, {}
        dots: list[Sprite] = []
        balls: list[Sprite] = []
        for ball in world.life.balls:
            before, body = ball.before, ball.body
            x, y = to_screen(
                before.x + (body.x - before.x) * between, before.y + (body.y - before.y) * between
            )
            glow = (
                ORANGE if world.pierces(ball) else CYAN if palette.ball == WHITE else palette.ball
            )
            glow = charge_colour(ball.banks) if ball.banks else glow
            if ball.charge:
                balls.append(centred(charge_image(radius, scale, ball.charge, step), x, y))
            image = skin.ball(radius, palette.ball, glow, step)
            half = image.get_width() // 2
            balls.append((image, (x - half, y - half)))
            if ball.held_at is None:
                trail = trails.get(ball.number) or deque([(x, y)] * TRAIL_LENGTH, TRAIL_LENGTH)
                self.trails[ball.number] = trail
                if moving:
                    trail.append((x, y))
                stages = zip(skin.trail(radius, glow), trail, strict=True)
                dots += [(dot, (x - half, y - half)) for (dot, half), (x, y) in stages]
        is_crowd = len(world.life.balls) > self.effects.budget.full_trails
        return (dots[::2] if is_crowd else dots) + balls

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
