"""Perks that make the paddle's place matter between returns."""

from ... import effects, shots
from ...rows import Perk
from ...state import Ball, Modifiers
from ...world import World
from .triggers import adds_up, combo_reaches, is_due, is_fresh_shot, marking, pay_for, threshold

STILL_SPEED = 40  # units a second; no finger is quite at rest
COVERED_Y = 250  # a ball above this is at work among the bricks
SOURCES = ("gunner", "turret", "covering fire", "ammo crate")


def _fire_if(is_so: bool, world: World, shot: str, count: float) -> bool:
    if is_so:
        shots.fire_volley(world, shot, count)
    return is_so


def _fire_bolts(world: World, count: float, ball: Ball, offset: float) -> bool:
    return _fire_if(is_fresh_shot(ball), world, "bolt", count)


def _fire_barrage(world: World, count: float, cell: int) -> bool:
    if acts := combo_reaches(world, "barrage"):
        reach = world.paddle.half_span if count > 1 else 0
        for index in range(int(count)):
            shots.fire(world, "rocket", reach if index % 2 else -reach)
    return acts


def _fire_at_rest(world: World, count: float) -> bool:
    is_still = abs(world.paddle_velocity) < STILL_SPEED
    return _fire_if(is_still and is_due(world, "turret"), world, "bolt", count)


def _give_cover(world: World, count: float) -> bool:
    is_covered = any(ball.body.y < COVERED_Y for ball in world.life.balls)
    return _fire_if(is_covered and is_due(world, "covering fire"), world, "bolt", count)


def _snipe(world: World, count: float, ball: Ball, offset: float) -> bool:
    is_dead_centre = abs(offset) <= threshold(world, "sniper")
    return _fire_if(is_fresh_shot(ball) and is_dead_centre, world, "lance", count)


def _open_crate(world: World, seconds: float, ball: Ball, cell: int) -> None:
    effects.keep_up(world, "cannon", seconds)


def _harden_bolts(world: World, hits: float, modifiers: Modifiers) -> None:
    modifiers.bolt_hits += int(hits)


def _fire_from_tip(world: World, count: float, ball: Ball, offset: float) -> bool:
    is_at_tip = abs(offset) >= 1 - threshold(world, "outriggers")
    return _fire_if(is_fresh_shot(ball) and is_at_tip, world, "bolt", count)


def _spray(world: World, _: float) -> bool:
    if acts := is_due(world, "gatling"):
        reach = world.paddle.half_span
        shots.fire(world, "bolt", world.chance_for("gatling").between(-reach, reach))
    return acts


def _shell(world: World, count: float, ball: Ball, offset: float) -> bool:
    return _fire_if(is_fresh_shot(ball) and adds_up(world, "artillery", 1), world, "rocket", count)


ROWS = (
    Perk("gunner", most=3, does={"return": _fire_bolts}, strongest=4),
    Perk("turret", most=2, does={"tick": _fire_at_rest}, threshold=0.4, strongest=4),
    Perk("covering fire", most=2, does={"tick": _give_cover}, threshold=0.45, strongest=4),
    Perk("barrage", most=2, does={"break": _fire_barrage}, strongest=4, threshold=15),
    Perk("sniper", most=1, does={"return": _snipe}, threshold=0.05),
    Perk("ammo crate", most=2, does=marking("ammo crate", _open_crate), amount=6, threshold=4),
    Perk("hollow point", most=1, does={"modify": _harden_bolts}, needs=SOURCES, shows_on="shot"),
    Perk("bounty", most=3, does={"shot hit": pay_for}, amount=400,
         needs=(*SOURCES, "barrage", "sniper", "outriggers")),
    Perk("outriggers", most=2, adds={"paddle_width": 16}, does={"return": _fire_from_tip},
         threshold=0.5),
    Perk("gatling", does={"tick": _spray}, threshold=0.22, parents=("gunner", "turret")),
    Perk("artillery", does={"return": _shell}, amount=2, threshold=4,
         parents=("barrage", "sniper")),
)  # fmt: skip
