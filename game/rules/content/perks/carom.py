"""Perks for those who play off the walls."""

from ... import balls, bricks, carom, effects
from ...rows import Perk
from ...state import Ball
from ...world import World
from ..power_ups import pay
from .triggers import is_lucky, is_wall_bank, marking, threshold


def _follow_through(world: World, charges: float, ball: Ball) -> bool:
    carom.add_charge(ball, max(ball.banks + charges - ball.charge, 0))
    return True


def _cut_thin(world: World, charges: float, ball: Ball, offset: float) -> bool:
    if is_thin := abs(offset) >= 1 - threshold(world, "thin cut"):
        carom.add_charge(ball, charges)
    return is_thin


def _recharge(world: World, probability: float, ball: Ball, surface: str) -> bool:
    is_late_wall = surface == "wall" and not ball.is_banking
    if acts := is_late_wall and is_lucky(world, "live rails", probability):
        carom.add_charge(ball, 1)
    return acts


def _pierce_from_ceiling(world: World, seconds: float, ball: Ball, surface: str) -> bool:
    if surface == "ceiling":
        balls.pierce_for(world, ball, seconds)
    return surface == "ceiling"


def _feed_meter(world: World, share: float, ball: Ball) -> bool:
    carom.add_to_meter(world, round(share * world.tuning.meter_size))
    return True


def _widen(world: World, seconds: float, ball: Ball, surface: str) -> bool:
    if acts := is_wall_bank(ball, surface):
        effects.keep_up(world, "wide", seconds)
    return acts


def _pay_call(world: World, points: float, ball: Ball, cell: int) -> None:
    pay(world, points * (1 + ball.banks))
    carom.add_charge(ball, carom.MOST_CHARGE)


def _blaze(world: World, seconds: float, ball: Ball, cell: int) -> bool:
    if ball.banks:
        balls.pierce_for(world, ball, seconds)
    return ball.banks > 0


def _cast_beam(world: World, hits: float, ball: Ball, surface: str) -> bool:
    cells = bricks.lowest_cells(world) if is_wall_bank(ball, surface) else []
    if cells:
        bricks.sweep_row(world, max(cells), int(hits))
    return bool(cells)


ROWS = (
    Perk("follow through", most=2, does={"bank": _follow_through}),
    Perk("thin cut", most=1, does={"return": _cut_thin}, amount=3, threshold=0.4),
    Perk("live rails", most=1, does={"cushion": _recharge}, amount=0.9),
    Perk("skylight", most=3, does={"cushion": _pierce_from_ceiling}, amount=0.3),
    Perk("trick shot", most=2, does={"bank": _feed_meter}, amount=0.15),
    Perk("wide angle", most=2, does={"cushion": _widen}, amount=3),
    Perk("called shot", most=2, does=marking("called shot", _pay_call), amount=500, threshold=3),
    Perk("hustler", most=3, adds={"carom_points": 3}, shows_on="carom"),
    Perk("momentum", most=4, adds={"combo_points": 2}, shows_on="break"),
    Perk("comet", does={"first hit": _blaze}, amount=0.7,
         parents=("follow through", "live rails")),
    Perk("prism", does={"cushion": _cast_beam}, parents=("thin cut", "trick shot")),
)  # fmt: skip
