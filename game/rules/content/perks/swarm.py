"""Perks for more balls than one can watch."""

from ... import balls, effects, shots
from ...rows import Perk
from ...state import Ball
from ...world import World
from ..power_ups import pay
from .triggers import adds_up, is_due, is_fresh_shot, is_lucky, is_wall_bank, marking, threshold

CROWDED = {"paddle_width": -7}  # a spare ball is almost a spare life, so it has a price
SOURCES = ("twin", "splitter", "mitosis", "echo", "hive", "second wind")


def _maybe_split(world: World, probability: float, ball: Ball) -> bool:
    if acts := world.chance.happens(probability):
        balls.split(world, ball, 1)
    return acts


def _divide(world: World, count: float, ball: Ball, offset: float) -> bool:
    if acts := is_fresh_shot(ball) and adds_up(world, "mitosis", 1):
        balls.split(world, ball, int(count))
    return acts


def _echo(world: World, probability: float, ball: Ball, surface: str) -> bool:
    if acts := is_wall_bank(ball, surface) and is_lucky(world, "echo", probability):
        balls.split(world, ball, 1)
    return acts


def _open_hive(world: World, count: float, ball: Ball, cell: int) -> None:
    balls.release(world, int(count))


def _send_company(world: World, count: float) -> bool:
    if acts := len(world.life.balls) == 1 and is_due(world, "second wind"):
        balls.release(world, int(count))
    return acts


def _cheer(world: World, points: float, ball: Ball) -> bool:
    if others := max(len(world.life.balls) - 1, 0):
        pay(world, points * others)
    return others > 0


def _fire_parting_shot(world: World, count: float, ball: Ball) -> bool:
    if world.life.balls:  # shots end with the life
        shots.fire_volley(world, "rocket", count)
    return bool(world.life.balls)


def _herd(world: World, seconds: float, ball: Ball, offset: float) -> bool:
    if acts := len(world.life.balls) >= threshold(world, "herd"):
        effects.keep_up(world, "wide", seconds)
    return acts


def _grow_head(world: World, probability: float, ball: Ball) -> bool:
    """Never for the last ball, or a life could not be lost."""
    if acts := bool(world.life.balls) and is_lucky(world, "hydra", probability):
        balls.release(world, 1)
    return acts


def _burst_forth(world: World, count: float) -> bool:
    if acts := bool(world.life.balls) and is_due(world, "starburst"):
        balls.split(world, balls.highest(world), int(count))
    return acts


ROWS = (
    Perk("twin", most=3, adds={"serve_balls": 1}, shows_on="serve"),
    Perk("splitter", most=3, does={"after breaks": _maybe_split}, amount=0.025),
    Perk("mitosis", adds=CROWDED, most=2, does={"return": _divide}, threshold=14),
    Perk("echo", adds=CROWDED, most=1, does={"cushion": _echo}, amount=0.07),
    Perk("hive", adds=CROWDED, most=1, does=marking("hive", _open_hive), threshold=15),
    Perk("second wind", adds=CROWDED, most=1, does={"tick": _send_company}, threshold=20),
    Perk("crowd", most=3, does={"after breaks": _cheer}, amount=150, needs=SOURCES),
    Perk("parting shot", most=1, does={"ball lost": _fire_parting_shot}, needs=SOURCES, amount=2),
    Perk("herd", most=1, does={"return": _herd}, amount=4, threshold=2, needs=SOURCES),
    Perk("hydra", does={"ball lost": _grow_head}, amount=0.4,
         parents=("splitter", "parting shot")),
    Perk("starburst", does={"tick": _burst_forth}, amount=2, threshold=18,
         parents=("mitosis", "hive")),
)  # fmt: skip
