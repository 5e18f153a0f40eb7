"""Perks that strike what the ball cannot reach."""

from ... import balls, bricks, lightning
from ...events import Event
from ...rows import Perk
from ...state import Ball, Modifiers
from ...world import World
from .triggers import adds_up, is_due, is_lucky, marking, threshold

STATIC_SPEED = 300  # units a second; a faster paddle charges no faster, so shaking it is no use
SOURCES = ("sparks", "arc", "static", "lightning rod", "sky strike")


def _maybe_earn_spark(world: World, probability: float, cell: int) -> bool:
    counts, is_earned = world.life.life_counts, world.chance.happens(probability)
    counts["sparks"] = counts.get("sparks", 0) + is_earned
    return is_earned


def _strike_one_spark(world: World, _: float) -> None:
    if world.life.life_counts.get("sparks") and world.board.bricks_left:
        world.life.life_counts["sparks"] -= 1
        bricks.strike(world, world.chance.pick(bricks.breakable_cells(world)), 1)


def _arc(world: World, count: float, ball: Ball, cell: int) -> bool:
    lightning.call_down(world, cell, count)
    return True


def _rub(world: World, count: float) -> bool:
    travel = min(abs(world.paddle_velocity), STATIC_SPEED) / world.tuning.ticks_per_second
    if acts := adds_up(world, "static", travel):
        lightning.call_anywhere(world, "static", count)
    return acts


def _strike_from_sky(world: World, count: float, ball: Ball, surface: str) -> bool:
    if surface == "ceiling":
        lightning.call_anywhere(world, "sky strike", count)
    return surface == "ceiling"


def _raise_voltage(world: World, hits: float, modifiers: Modifiers) -> None:
    modifiers.strike_hits += int(hits)


def _fork(world: World, probability: float, cell: int) -> bool:
    if acts := is_lucky(world, "fork", probability):
        lightning.call_down(world, cell)
    return acts


def _charge_fence(world: World, pace: float) -> bool:
    counts = world.run.run_counts
    if acts := not counts.get("fence is up") and is_due(world, "fence", pace):
        counts["fence is up"] = 1
        world.refresh()
    return acts


def _fence_as_floor(world: World, _: float, modifiers: Modifiers) -> None:
    if world.run.run_counts.get("fence is up"):
        modifiers.has_floor = True


def _spend_fence(world: World, _: float, ball: Ball, surface: str) -> bool:
    counts = world.run.run_counts
    is_last_floor = not (world.board.level_counts.get("net") or world.modifiers.is_floor_free)
    if acts := surface == "floor" and is_last_floor and bool(counts.pop("fence is up", 0)):
        world.refresh()
    return acts


def _crackle(world: World, reach: float) -> bool:
    if not (is_due(world, "ball lightning") and world.life.balls):
        return False
    x, y, *_ = balls.highest(world).body
    if (cell := bricks.nearest(world, x, y, reach)) is not None:
        world.events.append(Event("arc", x, y, cell))
        bricks.damage(world, cell, 1 + world.modifiers.strike_hits)
    return cell is not None


def _rage(world: World, strikes_a_second: float) -> bool:
    interval = max(world.tuning.ticks(1 / max(strikes_a_second, 0.01)), 1)
    if acts := world.life.combo >= threshold(world, "tempest") and world.tick % interval == 0:
        lightning.call_anywhere(world, "tempest")
    return acts


ROWS = (
    Perk("sparks", most=3,
         does={"break": _maybe_earn_spark, "tick": _strike_one_spark}, amount=0.12),
    Perk("arc", most=3, does={"first hit": _arc}, amount=2),
    Perk("static", most=3, does={"tick": _rub}, amount=2, threshold=300),
    Perk("lightning rod", most=2, does=marking("lightning rod", _arc), amount=10,
         threshold=3),
    Perk("sky strike", most=2, does={"cushion": _strike_from_sky}, amount=2),
    Perk("gathering storm", most=1, adds={"help_share": 0.13, "help_seconds": -1},
         shows_on="lightning"),
    Perk("high voltage", most=1, does={"modify": _raise_voltage}, needs=SOURCES,
         shows_on="lightning"),
    Perk("fork", most=1, does={"strike": _fork}, amount=0.35, needs=SOURCES),
    Perk("fence", most=2, threshold=65,
         does={"tick": _charge_fence, "modify": _fence_as_floor, "cushion": _spend_fence}),
    Perk("ball lightning", does={"tick": _crackle}, amount=90, threshold=0.5,
         parents=("arc", "static")),
    Perk("tempest", does={"tick": _rage}, amount=1.5, threshold=10,
         parents=("sparks", "sky strike")),
)  # fmt: skip
