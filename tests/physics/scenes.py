"""Seeded scenes for the body oracle, each built around the moment of a meeting."""

from math import sqrt

from game.physics import Ball
from tests.physics.oracle import TICK
from tests.physics.things import CELL_HEIGHT, CELL_WIDTH, COLUMNS, ROWS, WIDTH, Scene, Thing

BODY_SPEED = 300.0
BALL_SPEEDS = (120, 500, 1100, 5000)  # the first is slower than most bodies
MOVERS = ("group", "circle", "bar")
KINDS = (*MOVERS, "cell", "wall")
PAIRS = [(first, second) for n, first in enumerate(MOVERS) for second in KINDS[n:]]
AXES = ((1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0))
MIDDLE = (200.0, 220.0)

# Steel never breaks, and tough only in a pinch. Brittle breaks at a touch; soft lets the ball on.
STRENGTHS = ("steel", "steel", "steel", "tough", "tough", "brittle", "soft")


def pick(dice, choices):
    return choices[int(dice.roll(0, len(choices)))]


def unit(x, y):
    length = sqrt(x * x + y * y)
    return x / length, y / length


def direction(dice):
    """Often along an axis, where faces and ties are."""
    return pick(dice, AXES) if dice.roll() < 0.4 else unit(dice.roll(-1, 1), dice.roll(-1, 1))


def bent(dice, x, y, most):
    bend = dice.roll(-most, most) if dice.roll() < 0.7 else 0.0
    return unit(x - y * bend, y + x * bend)


def set_moving(dice, thing, x, y):
    speed = dice.roll(10, BODY_SPEED)
    thing.vx, thing.vy = x * speed, y * speed


def facing(dice, kind, x, y, nx, ny, distance):
    """A thing that is `distance` from (x, y), and turns the normal (nx, ny) towards it."""
    if kind in ("cell", "group"):
        thing = Thing(kind, _cells(dice))
        x -= COLUMNS * CELL_WIDTH * _share_of_side(dice, nx)
        y -= ROWS * CELL_HEIGHT * _share_of_side(dice, ny)
    elif kind == "bar":
        thing = Thing(kind, {-1: _segment(dice, nx, ny)}, dice.roll(1, 6))
    else:
        thing = Thing(kind, {-1: (0.0, 0.0, 0.0, 0.0)}, dice.roll(5, 22))
    distance += thing.thickness
    thing.x, thing.y = x - nx * distance, y - ny * distance
    thing.strength = pick(dice, STRENGTHS)
    return thing


def _cells(dice):
    corners = [
        (n % COLUMNS * CELL_WIDTH, n // COLUMNS * CELL_HEIGHT) for n in range(COLUMNS * ROWS)
    ]
    boxes = [(x, y, x + CELL_WIDTH, y + CELL_HEIGHT) for x, y in corners]
    return {cell: box for cell, box in enumerate(boxes) if dice.roll() < 0.8}


def _share_of_side(dice, normal):
    if normal:
        return float(normal > 0)
    return pick(dice, (0.0, 0.5, 0.5, 1.0)) if dice.roll() < 0.4 else dice.roll()  # 0.5: the seam


def _segment(dice, nx, ny):
    """It has the origin on its side, or at its end."""
    length = dice.roll(10, 70)
    if dice.roll() < 0.6:
        before = dice.roll(0, length)
        return ny * before, -nx * before, ny * (before - length), nx * (length - before)
    x, y = bent(dice, -nx, -ny, 3)
    return (
        (0.0, 0.0, x * length, y * length) if dice.roll() < 0.5 else (x * length, y * length, 0, 0)
    )


def _by_a_wall(dice, distance):
    """(x, y, the wall's normal)."""
    x, y = MIDDLE
    return pick(
        dice, ((distance, y, 1.0, 0.0), (WIDTH - distance, y, -1.0, 0.0), (x, distance, 0.0, 1.0))
    )


def _ball(dice, x, y, heading, radius):
    speed = pick(dice, BALL_SPEEDS)
    return Ball(x, y, heading[0] * speed, heading[1] * speed, radius)


def _rewound(dice, scene):
    """The scene a little before its meeting, if the ball has room there."""
    x, y, vx, vy, radius = scene.ball
    lead = dice.roll(0, 2 * TICK) if dice.roll() < 0.9 else pick(dice, (0.0, TICK))
    if scene.clearance(x - vx * lead, y - vy * lead, -lead) > 0:
        scene.ball = Ball(x - vx * lead, y - vy * lead, vx, vy, radius)
        for thing in scene.things:
            thing.slide(-lead)
    return scene


def lone_body(dice, radius, kind, motion):
    nx, ny = direction(dice)
    heading = bent(dice, -nx, -ny, 2) if dice.roll() < 0.7 else bent(dice, ny, -nx, 0.1)  # a graze
    thing = facing(dice, kind, *MIDDLE, nx, ny, radius + pick(dice, (0, 0, dice.roll(0, 1))))
    if motion == "moving":
        set_moving(dice, thing, *direction(dice))
    return _rewound(dice, Scene(f"{motion} {kind}", _ball(dice, *MIDDLE, heading, radius), [thing]))


def portals(dice, radius, motion):
    """Something stands near the exit, and may block it."""
    nx, ny = direction(dice)
    blocker, room = pick(dice, KINDS), radius + dice.roll(-4, 6)
    if blocker == "wall":
        x, y, _, _ = _by_a_wall(dice, room)
        others = []
    else:
        x, y = 200.0, 380.0
        others = [facing(dice, blocker, x, y, *bent(dice, nx, ny, 2), room)]
    entry = facing(dice, "portal", *MIDDLE, nx, ny, radius)
    partner = facing(dice, "portal", x, y, -nx, -ny, radius)
    entry.partner, partner.partner = partner, entry
    entry.strength = partner.strength = "steel"
    things = [entry, partner, *others]
    for thing in things:
        if motion == "moving" and thing.kind != "cell":
            set_moving(dice, thing, *direction(dice))
    ball = _ball(dice, *MIDDLE, bent(dice, -nx, -ny, 3), radius)
    return _rewound(dice, Scene(f"{motion} portals", ball, things))


def jaws(dice, radius, first, second):
    """The first closes on the second, squarely or as a wedge, with the ball between them."""
    distance = radius + dice.roll(0, 1)
    if second == "wall":
        x, y, nx, ny = _by_a_wall(dice, distance)
        things = []
    else:
        (x, y), (nx, ny) = MIDDLE, direction(dice)
        things = [facing(dice, second, x, y, nx, ny, distance)]
        if second != "cell" and dice.roll() < 0.6:
            set_moving(dice, things[0], *bent(dice, nx, ny, 2))
    nx, ny = bent(dice, -nx, -ny, 0.4)
    mover = facing(dice, first, x, y, nx, ny, radius + dice.roll(0, 1))
    set_moving(dice, mover, *bent(dice, nx, ny, 1))
    things.insert(pick(dice, (0, 1)), mover)
    heading = bent(dice, nx, ny, 0.5) if dice.roll() < 0.7 else direction(dice)
    return Scene(f"{first} against {second}", _ball(dice, x, y, heading, radius), things)


def crowd(dice, radius):
    """Four things close in from anywhere, perhaps in a corner of the field."""
    x, y = pick(dice, (MIDDLE, (radius + 1, radius + 1)))
    things = []
    for kind in ("cell", pick(dice, MOVERS), pick(dice, MOVERS), pick(dice, MOVERS)):
        nx, ny = direction(dice)
        things.append(facing(dice, kind, x, y, nx, ny, radius + dice.roll(0, 3)))
        if kind != "cell":
            set_moving(dice, things[-1], *bent(dice, nx, ny, 1))
    return Scene("crowd", _ball(dice, x, y, direction(dice), radius), things)


RECIPES = [
    *[(lone_body, kind, motion) for kind in MOVERS for motion in ("still", "moving", "moving")],
    *[(portals, motion) for motion in ("still", "moving", "moving")],
    *[(jaws, *pair) for pair in PAIRS],
    (crowd,),
]


def scene_at(index, dice):
    build, *details = RECIPES[index % len(RECIPES)]
    return build(dice, dice.roll(3, 8), *details)
