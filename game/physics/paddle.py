"""How a moving paddle meets a ball: it aims from the front and saves nothing from the back."""

from math import sqrt
from typing import Literal, NamedTuple

from .angles import sine_and_cosine, with_speed
from .shapes import FLUSH, Ball, Capsule, Path, spine_height
from .sweep import Hit, closest_approach, distance_to_spine, from_spine, sweep_capsule

FLAT_AIM = 60.0  # degrees from the vertical, off the very end of a flat paddle
CURVED_AIM = 0.78  # sideways share of the speed, off the very end of a curved one
WATCHED_DISTANCE = 24.0  # units above and below the hit shape within which decisions are made

Outcome = Literal["front", "back", "out of reach", "moving away", "already touching"]


class Paddle(NamedTuple):
    """One tick of a paddle. It takes its new shape at once, then slides to its new x."""

    before: Capsule
    after: Capsule
    forgiveness: float = 0.0  # how far the hit shape stands out from the drawn one


class Decision(NamedTuple):
    """What the paddle made of a ball in one tick, and where the ball was at its nearest."""

    outcome: Outcome
    clearance: float  # between ball and hit shape; negative inside it
    x: float
    y: float
    offset: float = 0.0  # of a front hit: -1 at the left end, 1 at the right


def aim(capsule: Capsule, offset: float, speed: float) -> tuple[float, float]:
    """The velocity with which a front hit at `offset` leaves."""
    if capsule.rise:
        sideways = CURVED_AIM * offset
        return speed * sideways, -speed * sqrt(1 - sideways * sideways)
    sine, cosine = sine_and_cosine(FLAT_AIM * offset)
    return speed * sine, -speed * cosine


def resting_height(capsule: Capsule, x: float, radius: float, *, above: bool = True) -> float:
    """The y at which a ball at `x` lies flush against the top or the underside."""
    span = 2 * (capsule.rise + capsule.radius + radius) * (1 if above else -1)
    hit = sweep_capsule(Path(x, capsule.y - span, 0.0, 2 * span), capsule, radius)
    return capsule.y - span + 2 * span * hit.time if hit else capsule.y


def in_lane(paddle: Paddle, ball: Ball, seconds: float) -> bool:
    """Whether the ball can get near the paddle's height in this tick."""
    _, y, _, rise, radius = paddle.after
    travel = (abs(ball.vx) + abs(ball.vy)) * seconds
    margin = rise + radius + paddle.forgiveness + ball.radius + WATCHED_DISTANCE
    return abs(ball.y - y) <= margin + travel


class Encounter:
    """One ball and the paddle, for the length of one tick."""

    def __init__(self, paddle: Paddle, ball: Ball, seconds: float) -> None:
        before, self.capsule, self.forgiveness = paddle
        self.radius = ball.radius
        self.velocity = (self.capsule.x - before.x) / seconds
        self.above = ball.y < spine_height(before, ball.x)
        self.decision: Decision | None = None
        # The previous pose decides: a paddle that moves or grows onto a ball makes a new hit.
        clearance = self._clearance(before, distance_to_spine(before, ball.x, ball.y))
        self.touching = clearance < -FLUSH
        if self.touching:
            self.decision = Decision("already touching", clearance, ball.x, ball.y)

    def sweep(self, ball: Ball, seconds_left: float) -> Hit | None:
        """Sweep the rest of the tick, as the paddle sees it."""
        path = self._relative_path(ball, seconds_left)
        radius = self.radius if self.touching else self.radius + self.forgiveness
        away_x, away_y = from_spine(self.capsule, path.x, path.y)
        if sqrt(away_x * away_x + away_y * away_y) < self.capsule.radius + radius - FLUSH:
            return Hit(0.0, *with_speed(away_x, away_y, 1.0))  # the paddle grew over the ball
        return sweep_capsule(path, self.capsule, radius)

    def note_miss(self, ball: Ball, seconds_left: float, share: float) -> None:
        """Record how near the ball comes while it flies freely for `share` of the time left."""
        if self.touching:
            return
        x, y, dx, dy = self._relative_path(ball, seconds_left)
        distance, time = closest_approach(Path(x, y, dx * share, dy * share), self.capsule)
        clearance = self._clearance(self.capsule, distance)
        if self.decision is None or clearance < self.decision.clearance:
            flown = time * share * seconds_left
            outcome: Outcome = "out of reach" if time > 0 else "moving away"
            self.decision = Decision(
                outcome, clearance, ball.x + ball.vx * flown, ball.y + ball.vy * flown
            )

    def bounce(self, ball: Ball, hit: Hit, seconds_left: float) -> Ball:
        """Send off a ball that has reached the paddle, from the drawn edge."""
        pose = self.capsule._replace(x=self.capsule.x - self.velocity * seconds_left)
        x, y, vx, vy, radius = ball
        speed = sqrt(vx * vx + vy * vy)
        self.above = hit.ny < 0
        if self.touching:
            vx, vy = reflected(vx, vy, hit)
        elif self.above:
            offset = max(-1.0, min(1.0, (x - pose.x) / (pose.width / 2 + radius)))
            vx, vy = aim(pose, offset, speed)
            self.decision = Decision("front", 0.0, x, y, offset)
        else:
            vx, vy = reflected(vx - self.velocity, vy, hit)
            vx, vy = with_speed(vx + self.velocity, abs(vy), speed)
            self.decision = Decision("back", 0.0, x, y)
        self.touching = True
        gap = distance_to_spine(pose, x, y) - pose.radius - radius
        return Ball(x - hit.nx * gap, y - hit.ny * gap, vx, vy, radius)

    def free(self, ball: Ball, arena_width: float) -> Ball:
        """Slide a squeezed ball along the wall, out of the paddle, on the side it came from."""
        x, y, _, _, radius = ball
        if not radius <= x <= arena_width - radius:
            x = max(radius, min(arena_width - radius, x))
            ball = ball._replace(x=x)
        if distance_to_spine(self.capsule, x, y) >= self.capsule.radius + radius - FLUSH:
            return ball
        return ball._replace(y=resting_height(self.capsule, x, radius, above=self.above))

    def _relative_path(self, ball: Ball, seconds_left: float) -> Path:
        """The ball's path, were the paddle to stand still in its final pose."""
        return Path(
            ball.x + self.velocity * seconds_left,
            ball.y,
            (ball.vx - self.velocity) * seconds_left,
            ball.vy * seconds_left,
        )

    def _clearance(self, capsule: Capsule, distance: float) -> float:
        return distance - capsule.radius - self.forgiveness - self.radius


def reflected(vx: float, vy: float, hit: Hit) -> tuple[float, float]:
    """Set, never flip: a velocity that already leaves the surface stays as it is."""
    approach = min(vx * hit.nx + vy * hit.ny, 0.0)
    return vx - 2 * approach * hit.nx, vy - 2 * approach * hit.ny
