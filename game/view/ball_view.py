"""The balls, with their charges and their trails."""

from collections import deque

from pygame import Surface

from ..rules.world import World
from .moments.effects import Effects
from .moments.skin import LONGEST_TRAIL
from .paint import Sprite, centred
from .sprites import CHARGE_STEPS, charge_colour, charge_image
from .theme import CYAN, ORANGE, WHITE

Trail = deque[tuple[int, int]]  # where a ball was drawn in the last frames, the latest first


class BallView:
    def __init__(self, world: World, effects: Effects) -> None:
        self.world, self.effects, self.camera = world, effects, effects.camera
        self.colour = effects.palette.ball
        self.glow = CYAN if self.colour == WHITE else self.colour
        self.trails: dict[int, Trail] = {}

    def movers(self, between: float, fever: int, *, moving: bool) -> list[Sprite]:
        world, scale, to_screen = self.world, self.camera.scale, self.camera.to_screen
        skin, radius = self.effects.skin, world.tuning.ball_radius
        step = world.tick // 8 % CHARGE_STEPS
        trails, self.trails = self.trails, {}
        dots: list[Sprite] = []
        balls: list[Sprite] = []
        for ball in world.life.balls:
            before, body = ball.before, ball.body
            x, y = to_screen(
                before.x + (body.x - before.x) * between, before.y + (body.y - before.y) * between
            )
            glow = ORANGE if world.pierces(ball) else self.glow
            glow = charge_colour(ball.banks) if ball.banks else glow
            if ball.charge:
                balls.append(centred(charge_image(radius, scale, ball.charge, step), x, y))
            image = skin.ball(radius, self.colour, glow, step)
            half = image.get_width() // 2
            balls.append((image, (x - half, y - half)))
            if ball.held_at is None:
                trail = self.trails[ball.number] = trails.get(ball.number) or deque(
                    [(x, y)], LONGEST_TRAIL
                )
                if moving:
                    trail.appendleft((x, y))
                dots += self._dots(skin.trail(radius, glow, fever), trail)
        return dots[::-1] + balls

    def _dots(self, images: list[tuple[Surface, int]], trail: Trail) -> list[Sprite]:
        """A crowd of balls shares the frame's dots."""
        share = max(self.effects.budget.dots // len(self.world.life.balls), 1)
        stages = list(zip(images, trail, strict=False))[1 :: -(-(len(images) - 1) // share)]
        return [(dot, (x - half, y - half)) for (dot, half), (x, y) in stages]
