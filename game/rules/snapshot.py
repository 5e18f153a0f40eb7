"""A world as plain data, exactly, and its digest."""

import struct
import zlib
from typing import Any, get_args

from .. import physics
from .bricks import breakable_cells
from .chance import MASK
from .level import MAX_COLUMNS, MAX_ROWS, MAX_TEXT
from .perks import OFFER_SIZE, take_perk
from .records import fields, list_of, map_of, number, one_of, optional, row, whole, words
from .setup import MAX_LEVELS, Setup
from .tuning import LIMITS, POWER_UPS
from .world import MAX_RISE, MIN_RISE, Ball, Drop, Phase, Shot, World

MAX_CELLS = MAX_COLUMNS * MAX_ROWS
MAX_MOVERS = 2000  # drops or shots
DIGEST = words(8)
PHASE = one_of(get_args(Phase))
_PLACE, _SPEED = number(-2000, 2000), number(-50_000, 50_000)
_TIMERS = list_of(row(whole(0, MAX_CELLS), whole()), MAX_CELLS)

PLAIN_FIELDS = dict.fromkeys(
    (
        "tick", "score", "best_combo", "lives", "balls_made", "bricks_left", "level_ticks",
        "lives_lost", "nets", "combo", "rally_ticks", "hit_tick", "progress_tick", "sparks",
    ),
    whole(),
) | {
    "paddle_velocity": _SPEED,
    "health": list_of(whole(), MAX_CELLS),
    "offer": list_of(words(MAX_TEXT), OFFER_SIZE),
    "phase": PHASE,
    "help_cell": whole(-1, MAX_CELLS),
    "help_charge": whole(),
    "effects": map_of(one_of(POWER_UPS), whole(1)),
}  # fmt: skip
BALL_FIELDS = {
    "held_at": optional(number(-2, 2)),
    "launch_tick": whole(),
    "progress_tick": whole(),
    "pierce_until": whole(),
}
_RISE = number(0, MAX_RISE)
_BODY = row(_PLACE, _PLACE, _SPEED, _SPEED, number(*LIMITS["ball_radius"]))
WORLD = fields(
    **PLAIN_FIELDS,
    chance=whole(0, MASK),
    perks=list_of(words(MAX_TEXT), MAX_LEVELS),
    paddle=row(_PLACE, number(*LIMITS["paddle_y"]), number(10, 120), _RISE, number(4, 7)),
    balls=list_of(row(whole(), _BODY, *BALL_FIELDS.values()), int(LIMITS["max_balls"][1])),
    drops=list_of(row(one_of(POWER_UPS), _PLACE, _PLACE), MAX_MOVERS),
    shots=list_of(row(one_of(("bolt", "rocket")), _PLACE, _PLACE), MAX_MOVERS),
    fuses=_TIMERS,
    healing=_TIMERS,
    digest=DIGEST,
)


def digest(world: World) -> str:
    """Replays record this, so what goes into it is part of the rules version."""
    numbers = [world.tick, world.score, world.lives, world.combo, world.chance.state]
    values: list[float] = [*numbers, *world.paddle, world.paddle_velocity]
    for ball in world.balls:
        values += ball.body
    for _, x, y in (*world.drops, *world.shots):
        values += (x, y)
    values += world.effects.values()
    packed = struct.pack(f"<{len(values)}d", *values) + bytes(world.health)
    return f"{zlib.crc32(packed):08x}"


def world_to_record(world: World) -> dict[str, object]:
    """The record shares lists with the world: write it out before the next tick."""
    return {name: getattr(world, name) for name in PLAIN_FIELDS} | {
        "chance": world.chance.state,
        "perks": world.perks,
        "paddle": world.paddle,
        "balls": [
            [ball.number, ball.body, *[getattr(ball, name) for name in BALL_FIELDS]]
            for ball in world.balls
        ],
        "drops": world.drops,
        "shots": world.shots,
        "fuses": list(world.fuses.items()),
        "healing": list(world.healing.items()),
        "digest": digest(world),
    }


def world_from_record(setup: Setup, record: Any) -> World:
    """From a record of the shape WORLD. Raises one of records.MALFORMED if its parts disagree."""
    if len(record["perks"]) >= len(setup.levels):
        raise ValueError("a level is missing")
    world = World(setup)
    for name in record["perks"]:
        take_perk(world, name)
        world.begin_level()
    for name in PLAIN_FIELDS:
        setattr(world, name, record[name])
    world.chance.state = record["chance"]
    world.paddle = world.paddle_before = physics.Capsule(*record["paddle"])
    world.balls = [_ball(*entry) for entry in record["balls"]]
    world.drops = [Drop(*drop) for drop in record["drops"]]
    world.shots = [Shot(*shot) for shot in record["shots"]]
    world.fuses, world.healing = dict(record["fuses"]), dict(record["healing"])
    world.refresh()
    if not _is_consistent(world) or digest(world) != record["digest"]:
        raise ValueError("the parts of a world disagree")
    return world


def _is_consistent(world: World) -> bool:
    cells, health = world.level.cells, world.health
    return (
        len(breakable_cells(world)) == world.bricks_left
        and all(left <= full for left, full in zip(health, world.level.health, strict=True))
        and all(cells[cell] for cell in (*world.fuses, *world.healing))
        and all(health[cell] for cell in world.healing)
        and world.help_cell < len(cells)
        and world.help_charge <= world.tuning.ticks(world.tuning.help_seconds) + 1
        and all(name in (world.setup.perks or {}) for name in world.offer)
        and (world.phase == "won" or not world.offer)
        and bool(world.balls) == world.in_play
        and not 0 < world.paddle.rise < MIN_RISE
        and all(ball.held_at is not None or abs(ball.body.vy) > 1 for ball in world.balls)
    )


def _ball(number: int, body: Any, *values: object) -> Ball:
    ball = Ball(number, physics.Ball(*body), 0)
    for name, value in zip(BALL_FIELDS, values, strict=True):
        setattr(ball, name, value)
    return ball
