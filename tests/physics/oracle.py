"""A judge for the sweeps that shares no code with them: it only measures distances, densely.

It needs nothing but `math`, so it also runs in the browser.
"""

from itertools import pairwise, product
from math import asin, atan2, cos, hypot, radians, sin

from game import physics

TICK = 1 / 120
RADIUS = 7.0
THICKNESS = 12.0
FORGIVENESS = 3.0
SAMPLE = 0.2  # units between samples near a surface; further off, no more than the clearance
DOUBT = 0.02  # a graze this fine may go either way
SPEEDS = (500, 1100, 5000)
WIDTHS = (61.2, 90.0, 135.0)
MOTIONS = ("still", "top speed", "reversing", "yanked")
PADDLE_X, PADDLE_Y = 50_000.0, 5000.0
OPEN_FIELD = physics.Arena(2 * PADDLE_X, physics.Grid(0, 0, 28, 20, 1, [0]))


class Dice:
    def __init__(self, seed):
        self.state = seed

    def roll(self, low=0.0, high=1.0):
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return low + (high - low) * (self.state >> 11) / 2**53


def first_touch(clearance_at, speed):
    """(time in 0..1 or None, the least clearance). `speed` bounds how fast it can shrink."""
    time, least = 0.0, float("inf")
    while True:
        clearance = clearance_at(time)
        least = min(least, clearance)
        if clearance < -DOUBT:
            return time, least
        if time >= 1:
            return None, least
        time = min(time + max(clearance, SAMPLE) / speed, 1.0)


def spine_gap(width, rise, x, y):
    """(distance, height above the nearest spine point) for a point relative to the paddle."""
    half = (width - THICKNESS) / 2
    if rise:
        arc = (half**2 + rise**2) / (2 * rise)
        spread = asin(half / arc)
        angle = max(-spread, min(spread, atan2(x, arc - rise - y)))
        near_x, near_y = arc * sin(angle), arc - rise - arc * cos(angle)
    else:
        near_x, near_y = max(-half, min(half, x)), 0.0
    return hypot(x - near_x, y - near_y), near_y - y


def paddle_case(index, dice):
    cases = list(product(SPEEDS, (0, 0.09), WIDTHS, MOTIONS))
    speed, curve, width, motion = cases[index % len(cases)]
    angle, side = radians(dice.roll(-80, 80)), 1 if dice.roll() < 0.5 else -1
    if motion == "yanked":
        speed = dice.roll(100, 500)
    vx, vy = speed * sin(angle), speed * cos(angle)
    height = dice.roll(28, 45)
    ticks = int((height + 20) / (vy * TICK)) + 2
    meeting = height / (vy * TICK)  # in ticks: when the ball is level with the spine
    pace = side * (6000 if dice.roll() < 0.5 else 1000) * TICK
    turn = meeting + dice.roll(-3, 1)
    yank = (height + dice.roll(-20, 18)) / (vy * TICK)

    def travel(tick):
        if motion == "top speed":
            return pace * (tick - meeting)
        if motion == "reversing":
            return pace * (abs(meeting - turn) - abs(tick - turn))
        if motion == "yanked":  # it waits to one side, then sweeps across the ball's path
            chase = side * 6000 * TICK * max(-3, min(3, tick - yank))
            return chase + vx * TICK * (yank - meeting)
        return 0.0

    miss = dice.roll(-1, 1) * (width / 2 + 30)
    ball = (PADDLE_X + miss - vx * TICK * meeting, PADDLE_Y - height, vx, vy)
    xs = [PADDLE_X + travel(tick) for tick in range(ticks + 12)]
    return ball, xs, width, min(width * curve, 10.0)


def judge_paddle(ball, xs, width, rise):
    """(what the oracle saw, a complaint or "")."""
    reach, solid = THICKNESS / 2 + RADIUS + FORGIVENESS, THICKNESS / 2 + RADIUS
    body, verdict = physics.Ball(*ball, RADIUS), "miss"
    poses = [physics.paddle_capsule(x, PADDLE_Y, width, THICKNESS, rise) for x in xs]
    for before, after in pairwise(poses):
        flight = physics.move_ball(
            body, TICK, OPEN_FIELD, physics.Paddle(before, after, FORGIVENESS)
        )
        outcome = flight.decision.outcome if flight.decision else ""
        if verdict == "miss":
            x, y = body.x - before.x, body.y - PADDLE_Y
            dx, dy = body.vx * TICK - (after.x - before.x), body.vy * TICK

            def gap(time, x=x, y=y, dx=dx, dy=dy):
                return spine_gap(width, rise, x + dx * time, y + dy * time)

            time, least = first_touch(lambda t: gap(t)[0] - reach, hypot(dx, dy))
            bounced = outcome in ("front", "back")
            if time is not None and not bounced:
                return "hit", "it met the paddle and got through"
            if bounced and least > DOUBT:
                return "miss", "it bounced off nothing"
            if bounced:
                verdict = outcome
                met = (flight.decision.y - body.y) / dy
                distance, height = gap(met)
                if abs(distance - reach) > 1e-6 or (time is not None and met > time):
                    return verdict, "the contact is not the first touch"
                if abs(height) > 1e-6 and (height > 0) != (outcome == "front"):
                    return verdict, "front and back are mixed up"
            elif outcome and flight.decision.clearance > least + 1e-6:
                return verdict, "the clearance is overstated"
        body = flight.ball
        distance, height = spine_gap(width, rise, body.x - after.x, body.y - PADDLE_Y)
        if distance < solid - 1e-6 or flight.capped:
            return verdict, "it ended a tick inside the paddle"
        if verdict == "front" and (body.vy >= 0 or height < -1e-6):
            return verdict, "a front hit was not returned"
        if verdict == "back" and (body.vy < 0 or height > 1e-6):
            return verdict, "a back hit was saved"
        if abs(hypot(body.vx, body.vy) - hypot(*ball[2:])) > 1e-6:
            return verdict, "the speed changed"
    return verdict, ""


# Each drawing has the point that balls are aimed near, in cells.
BRICK_SCENES = {
    "face": (".....", "..#..", ".....", (2.5, 2)),
    "corner": (".....", "..#..", ".....", (2, 2)),
    "seam": (".....", ".###.", ".....", (2, 2)),
    "inside corner": (".###.", ".#...", ".#...", (2.25, 1.35)),
    "grazing": (".....", "#####", ".....", (2.5, 2.35)),
    "diagonal gap": ("..#..", ".#...", ".....", (2, 1)),
    "scatter": ("#.#.#", ".#..#", "#..#.", (2.5, 1.5)),
}
GRID_LEFT = GRID_TOP = 1000.0


def brick_gap(boxes, x, y):
    """(distance, unit normal) to the nearest brick."""
    near = [(x - max(a, min(a + 28, x)), y - max(b, min(b + 20, y))) for a, b in boxes]
    distance, dx, dy = min([(hypot(dx, dy), dx, dy) for dx, dy in near])
    return distance, (dx / distance, dy / distance) if distance else (0, 0)


def judge_bricks(index, dice):
    name = list(BRICK_SCENES)[index % len(BRICK_SCENES)]
    *rows, (aim_x, aim_y) = BRICK_SCENES[name]
    cells = [int(mark == "#") for mark in "".join(rows)]
    boxes = [(GRID_LEFT + n % 5 * 28, GRID_TOP + n // 5 * 20) for n in range(15) if cells[n]]
    arena = physics.Arena(5000, physics.Grid(GRID_LEFT, GRID_TOP, 28, 20, 5, cells))
    speed = SPEEDS[index // len(BRICK_SCENES) % 3]
    while True:
        exact = dice.roll() < 0.3  # dead on the seam, the corner or the face's line
        angle = radians(dice.roll(-180, 180))
        vx, vy = speed * sin(angle), speed * cos(angle)
        if name == "grazing":
            vx, vy = speed, 0.0 if exact else speed * dice.roll(-0.02, 0.001)
        scatter, lead = 0 if exact else 1 if name == "grazing" else 12, dice.roll(20, 70) / speed
        x = GRID_LEFT + aim_x * 28 + dice.roll(-1, 1) * scatter - vx * lead
        y = GRID_TOP + aim_y * 20 + dice.roll(-1, 1) * scatter - vy * lead
        if brick_gap(boxes, x, y)[0] >= RADIUS:
            break

    body, verdict, speed = physics.Ball(x, y, vx, vy, RADIUS), "miss", hypot(vx, vy)
    for _ in range(int(100 / (speed * TICK)) + 1):
        flight = physics.move_ball(body, TICK, arena)
        # Follow the ball's own legs: each must be clear, and each bounce a true reflection.
        x, y, vx, vy, _ = body
        travelled = 0.0
        for end in (*flight.contacts, flight.ball):
            dx, dy = end.x - x, end.y - y
            length = hypot(dx, dy)
            travelled += length

            def clearance(time, x=x, y=y, dx=dx, dy=dy):
                return brick_gap(boxes, x + dx * time, y + dy * time)[0] - RADIUS

            if first_touch(clearance, length + 1e-9)[0] is not None:
                return name, "it went into a brick"
            if hypot(dx - vx * length / speed, dy - vy * length / speed) > 1e-5:
                return name, "it left its line"
            x, y = end.x, end.y
            if end is not flight.ball:
                verdict = name
                # In an inside corner two bricks are as near; lean towards the one it says.
                nx, ny = brick_gap(boxes, x - end.nx * 1e-3, y - end.ny * 1e-3)[1]
                approach = vx * nx + vy * ny
                if abs(brick_gap(boxes, x, y)[0] - RADIUS) > 1e-6 or approach > 1e-6:
                    return name, "it bounced off nothing"
                vx, vy = vx - 2 * approach * nx, vy - 2 * approach * ny
        body = flight.ball
        if hypot(body.vx - vx, body.vy - vy) > 1e-4 or abs(travelled - speed * TICK) > 1e-6:
            return name, "the bounce is not a reflection"
    return verdict, ""


def survey(judge, count, seed=1):
    """(how many of each verdict, the complaints)."""
    dice, verdicts, complaints = Dice(seed), {}, []
    for index in range(count):
        verdict, complaint = judge(index, dice)
        verdicts[verdict] = verdicts.get(verdict, 0) + 1
        if complaint:
            complaints.append((index, verdict, complaint))
    return verdicts, complaints


def judge_paddle_case(index, dice):
    return judge_paddle(*paddle_case(index, dice))
