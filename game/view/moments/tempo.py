"""How fast a world is shown. It spreads ticks out in time, and never changes what one does."""

from math import hypot

from ...rules.bricks import breakable_cells
from ...rules.world import World

ARRIVAL_SECONDS = 0.7
BEAT_SECONDS = 0.07
SLOW = 0.25  # of the usual pace
FALL_SECONDS = 0.8  # of slow motion, once the last brick has broken
NEAR = 52  # field units between a ball and the last brick
ON_COURSE = 17  # field units by which its path may miss that brick's centre


class Tempo:
    def __init__(self, world: World) -> None:
        self.world = world
        self.is_even = False  # as reduced motion and Cabinet have it
        self.arrival_left = 0.0 if world.board.level_ticks else ARRIVAL_SECONDS
        self.beat_left = self.fall_left = 0.0
        self.last_cell = -1
        self.is_hurried = False  # through this approach to the last brick

    @property
    def arrival(self) -> float:
        """How far the bricks have flown in. They are in place before anything can hit them."""
        is_arriving = self.world.life.phase == "serve" and not self.is_even
        return 1 - self.arrival_left / ARRIVAL_SECONDS if is_arriving else 1

    def hold_a_beat(self) -> None:
        self.beat_left = BEAT_SECONDS

    def slow_down(self) -> None:
        self.fall_left = FALL_SECONDS

    def hurry(self) -> None:
        self.arrival_left = self.beat_left = self.fall_left = 0
        self.is_hurried = True

    def pace(self, seconds: float) -> float:
        """The world's time that passes in so much of the player's."""
        if self.is_even:
            self.hurry()
            return seconds
        if self.arrival_left or self.beat_left or self.fall_left:
            still, slow = min(seconds, self.beat_left), min(seconds, self.fall_left)
            self.arrival_left = max(self.arrival_left - seconds, 0)
            self.beat_left -= still
            self.fall_left -= slow
            seconds -= max(still, slow * (1 - SLOW))
        is_close = self.world.board.bricks_left == 1 and self._is_about_to_fall()
        self.is_hurried &= is_close
        return seconds * SLOW if is_close and not self.is_hurried else seconds

    def _is_about_to_fall(self) -> bool:
        world = self.world
        if self.last_cell < 0 or not world.board.health[self.last_cell]:
            self.last_cell = next(iter(breakable_cells(world)), -1)
        if self.last_cell < 0 or world.board.health[self.last_cell] > 1:
            return False
        x, y = world.stage.centre(self.last_cell)
        for ball in world.life.balls:
            dx, dy, vx, vy = x - ball.body.x, y - ball.body.y, ball.body.vx, ball.body.vy
            is_on_course = abs(dx * vy - dy * vx) < ON_COURSE * hypot(vx, vy)
            if is_on_course and dx * vx + dy * vy > 0 and hypot(dx, dy) < NEAR:
                return True
        return False
