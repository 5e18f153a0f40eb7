"""Perks for staying alive, and for the player who would rather choose the moment."""

from ... import balls, bricks, effects
from ...rows import Perk
from ...state import Ball, Modifiers
from ...world import World
from ..power_ups import pull_drops
from .triggers import is_due, marking, threshold

TREASURES = ("multiball", "pierce", "cannon", "rockets", "overcharge", "wide", "double")


def _hang_nets(world: World, count: float) -> None:
    world.board.level_counts["net"] = int(count)
    world.refresh()


def _net_as_floor(world: World, _: float, modifiers: Modifiers) -> None:
    if world.board.level_counts.get("net"):
        modifiers.has_floor = True


def _spend_net(world: World, _: float, ball: Ball, surface: str) -> bool:
    counts = world.board.level_counts
    is_needed = surface == "floor" and not world.modifiers.is_floor_free
    if acts := is_needed and bool(counts.get("net")):
        counts["net"] -= 1
        world.refresh()
    return acts


def _reward_flawless(world: World, lives: float) -> bool:
    if not world.board.lives_lost:
        world.lives += int(lives)
    return not world.board.lives_lost


def _pierce_from_middle(world: World, seconds: float, ball: Ball, offset: float) -> bool:
    if acts := abs(offset) <= threshold(world, "bullseye"):
        balls.pierce_for(world, ball, seconds)
    return acts


def _dig_up(world: World, count: float, ball: Ball, cell: int) -> None:
    x, y = world.stage.centre(cell)
    for index, name in enumerate(world.chance_for("treasure").shuffled(TREASURES)[: int(count)]):
        bricks.drop(world, name, x, y - 3 * world.tuning.drop_radius * index)


def _raise_shield(world: World, seconds: float) -> bool:
    if acts := is_due(world, "aegis"):
        effects.keep_up(world, "floor", seconds)
        effects.keep_up(world, "overcharge", seconds)
    return acts


ROWS = (
    Perk("broad", most=4, adds={"paddle_width": 14}, shows_on="paddle"),
    Perk("spare", most=9, adds={"lives": 1}, shows_on="life lost"),
    Perk("calm", most=3, adds={"speed_scale": -0.1, "score_scale": -0.1}, shows_on="serve"),
    Perk("net", most=3,
         does={"level": _hang_nets, "modify": _net_as_floor, "cushion": _spend_net}),
    Perk("medic", most=1, does={"win": _reward_flawless}),
    Perk("bullseye", most=2, does={"return": _pierce_from_middle}, amount=0.9, threshold=0.12),
    Perk("treasure", most=2, does=marking("treasure", _dig_up), threshold=5),
    Perk("capacitor", most=2, adds={"meter_size": -120}, shows_on="meter full"),
    Perk("high stakes", most=2, adds={"start_speed": 30, "top_speed": 50, "score_scale": 1},
         shows_on="serve"),
    Perk("aegis", does={"tick": _raise_shield}, amount=5, threshold=30,
         parents=("broad", "net")),
    Perk("midas", adds={"drop_chance": 0.05, "drop_points": 300}, does={"modify": pull_drops},
         amount=200, shows_on="pickup", parents=("treasure", "high stakes")),
)  # fmt: skip
