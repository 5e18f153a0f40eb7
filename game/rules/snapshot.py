"""A world as plain data, exactly, and its digest."""

import struct
import zlib
from typing import Any

from .. import physics
from .perks import take_perk
from .setup import Setup
from .world import Ball, Drop, Shot, World

PLAIN_FIELDS = (
    "tick", "score", "best_combo", "lives", "paddle_velocity", "balls_made", "health",
    "bricks_left", "level_ticks", "lives_lost", "nets", "offer", "phase", "combo", "rally_ticks",
    "hit_tick", "progress_tick", "help_cell", "help_charge", "sparks", "effects",
)  # fmt: skip
BALL_FIELDS = ("held_at", "launch_tick", "progress_tick", "pierce_until")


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
    """Raises one of records.MALFORMED if the record is not whole."""
    world = World(setup)
    for name in record["perks"]:
        take_perk(world, name)
        world.begin_level()
    for name in PLAIN_FIELDS:
        if type(record[name]) is not type(getattr(world, name)):
            raise TypeError(name)
        setattr(world, name, record[name])
    world.chance.state = record["chance"]
    world.paddle = world.paddle_before = physics.Capsule(*record["paddle"])
    world.balls = [_ball(*entry) for entry in record["balls"]]
    world.drops = [Drop(*drop) for drop in record["drops"]]
    world.shots = [Shot(*shot) for shot in record["shots"]]
    world.fuses, world.healing = dict(record["fuses"]), dict(record["healing"])
    world.refresh()
    if digest(world) != record["digest"]:
        raise ValueError("digest")
    return world


def _ball(number: int, body: Any, *values: object) -> Ball:
    ball = Ball(number, physics.Ball(*body), 0)
    for name, value in zip(BALL_FIELDS, values, strict=True):
        setattr(ball, name, value)
    return ball
