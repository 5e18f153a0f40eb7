"""Everything inside the frame, drawn between two ticks."""

from collections import deque

from ..rules.power_ups import SHOT_RADIUS
from ..rules.world import Event, World
from .backdrop import Backdrop
from .brick_layer import BrickLayer
from .cache import keep_sprites_for
from .canvas import Scene
from .effects import Effects
from .icons import icon
from .layout import Layout
from .lettering import Lettering
from .overlay import Overlay
from .paint import Sprite, block, centred
from .sprites import (
    TRAIL_LENGTH,
    ball_image,
    drop_image,
    ghost_paddle_image,
    paddle_image,
    ring_image,
    shot_image,
    trail_images,
)
from .theme import CABINET, CYAN, GREEN, ORANGE, PALETTES, RED, VIOLET, WHITE, YELLOW, mix

FLINCH_DEPTH = 2.0  # field units
PADDLE_COLOURS = (("catch", GREEN), ("cannon", YELLOW), ("rockets", ORANGE), ("shrink", RED))


class FieldView:
    """Made anew for each level and each layout, so nothing of the last one can linger."""

    def __init__(self, world: World, layout: Layout, lettering: Lettering) -> None:
        self.world, self.layout, self.lettering = world, layout, lettering
        self.palette = CABINET if world.setup.mode == "cabinet" else world.level.palette
        keep_sprites_for(world.level, layout.scale)
        self.bricks = BrickLayer(world.arena.grid, layout.field.topleft, layout.scale, self.palette)
        self.effects = Effects(layout, lettering, self.palette)
        self.overlay = Overlay()
        self.trails: dict[int, deque[tuple[int, int]]] = {}

    def react(self, events: list[Event]) -> None:
        for event in events:
            if event.kind == "decision":
                self.overlay.react(event, self.world.tick)
            else:
                self.effects.react(event)

    def scene(self, between: float, seconds: float, *, with_overlay: bool) -> Scene:
        """`between` is how far this frame lies from the tick before to the latest one."""
        world, layout = self.world, self.layout
        paddle_x = world.paddle_before.x + (world.paddle.x - world.paddle_before.x) * between
        if world.tuning.endless and seconds:
            self.effects.saturate()
        movers = self.effects.sprites(seconds)
        if world.help_cell >= 0 and world.health[world.help_cell]:
            movers += self._lightning_sights()
        movers += self._shots_and_drops(between)
        movers.append(self._paddle(paddle_x))
        movers += self._balls(between, moving=seconds > 0)  # last, so that nothing hides one
        if with_overlay:
            movers += self.overlay.sprites(world, paddle_x, layout, self.lettering)
        scenery = [*self.bricks.groups(world.level.cells, world.health), self._floor()]
        return Scene(Backdrop(self.palette, True), scenery, movers, [], self.effects.shake)

    def ghost_paddle(self, x: float) -> Sprite:
        """Where the paddle will go when time runs again."""
        paddle = self.world.shaped_paddle(x, self.world.width_scale)
        image = ghost_paddle_image(paddle._replace(x=0), self.layout.scale)
        return centred(image, *self.layout.to_screen(paddle.x, paddle.y))

    def _paddle(self, x: float) -> Sprite:
        paddle, flinch, colour = self.world.paddle, self.effects.flinch, CYAN
        for effect, effect_colour in PADDLE_COLOURS:
            if effect in self.world.effects:
                colour = effect_colour
        if self.palette == CABINET:
            colour = mix(CYAN, WHITE, 0.75)
        image = paddle_image(paddle._replace(x=0), self.layout.scale, colour)
        return centred(image, *self.layout.to_screen(x, paddle.y + FLINCH_DEPTH * flinch))

    def _balls(self, between: float, *, moving: bool) -> list[Sprite]:
        world, scale, palette = self.world, self.layout.scale, PALETTES[self.palette]
        radius, (left, top) = world.tuning.ball_radius, self.layout.field.topleft
        trails, self.trails = self.trails, {}
        dots: list[Sprite] = []
        balls: list[Sprite] = []
        for ball in world.balls:
            before, body = ball.before, ball.body
            x = round(left + (before.x + (body.x - before.x) * between) * scale)
            y = round(top + (before.y + (body.y - before.y) * between) * scale)
            glow = (
                ORANGE if world.pierces(ball) else CYAN if palette.ball == WHITE else palette.ball
            )
            image = ball_image(radius, scale, palette.ball, glow)
            half = image.get_width() // 2
            balls.append((image, (x - half, y - half)))
            if ball.held_at is None:
                trail = trails.get(ball.number) or deque([(x, y)] * TRAIL_LENGTH, TRAIL_LENGTH)
                self.trails[ball.number] = trail
                if moving:
                    trail.append((x, y))
                stages = zip(trail_images(radius, scale, glow), trail, strict=True)
                dots += [(dot, (x - half, y - half)) for (dot, half), (x, y) in stages]
        return dots + balls

    def _shots_and_drops(self, between: float) -> list[Sprite]:
        world, layout, tuning = self.world, self.layout, self.world.tuning
        behind = (1 - between) / tuning.ticks_per_second
        sprites = []
        for name, x, y in world.shots:
            image = shot_image(name, layout.scale)
            left, top = layout.to_screen(x, y - SHOT_RADIUS + tuning.shot_speed * behind)
            sprites.append((image, (left - image.get_width() // 2, top)))
        for name, x, y in world.drops:
            image = drop_image(name, tuning.drop_radius * layout.scale)
            sprites.append(centred(image, *layout.to_screen(x, y - tuning.drop_speed * behind)))
        return sprites

    def _lightning_sights(self) -> list[Sprite]:
        world, scale = self.world, self.layout.scale
        charge = world.help_charge / max(world.tuning.ticks(world.tuning.help_seconds), 1)
        radius = round((34 - 2 * round(charge * 8)) * scale)
        centre = self.layout.to_screen(*world.arena.grid.centre(world.help_cell))
        ring = ring_image(radius, round(1.5 * scale), mix(VIOLET, WHITE, 0.5))
        return [centred(ring, *centre), centred(icon("bolt", round(15 * scale), WHITE), *centre)]

    def _floor(self) -> list[Sprite]:
        floor, field = self.world.arena.floor, self.layout.field
        if floor > self.world.tuning.floor_y:
            return []
        left, top = self.layout.to_screen(0, floor)
        edge = block(field.width, round(2 * self.layout.scale), mix(VIOLET, WHITE, 0.4))
        return [
            (block(field.width, field.bottom - top, VIOLET, 110), (left, top)),
            (edge, (left, top)),
        ]
