"""Perks that blow things up."""

from .... import physics
from ... import bricks, effects
from ...level import Brick
from ...rows import Perk
from ...state import Ball
from ...world import World
from ..bricks import BRICK_KINDS
from .triggers import adds_up, combo_reaches, is_lucky, marking, pay_for


def _explode_if(is_so: bool, world: World, cell: int) -> bool:
    if is_so:
        bricks.light_fuse(world, cell)
    return is_so


def _maybe_explode(world: World, probability: float, cell: int) -> bool:
    is_unlit = cell not in world.board.fuses
    return _explode_if(is_unlit and world.chance.happens(probability), world, cell)


def _beat_drum(world: World, beats: float, ball: Ball, cell: int) -> bool:
    return _explode_if(adds_up(world, "percussion", beats), world, cell)


def _explode_from_above(
    world: World, probability: float, ball: Ball, cell: int, contact: physics.Contact
) -> bool:
    is_from_above = contact.ny < 0 and bricks.is_breakable(world, cell)
    return _explode_if(is_from_above and is_lucky(world, "depth charge", probability), world, cell)


def _lay_mines(world: World, count: float) -> bool:
    """Only in place of ordinary bricks: a boss keeps its core, and a bonus its drop."""
    stage, mine = world.stage, Brick(BRICK_KINDS["explosive"], "o")
    cells = [
        cell
        for cell in bricks.breakable_cells(world)
        if (brick := stage.cells[cell]) and not (brick.kind.does or brick.bonus)
    ]
    for cell in world.chance_for("minefield").shuffled(cells)[: int(count)]:
        stage.plant(cell, mine)
        world.board.health[cell] = mine.kind.hits
    return bool(cells)


def _count_down(world: World, _: float, cell: int) -> bool:
    return _explode_if(combo_reaches(world, "countdown"), world, cell)


def _burst(world: World, _: float, ball: Ball, cell: int) -> None:
    """And again deeper in, since a mark is always at the edge."""
    x, y = world.stage.centre(cell)
    bricks.light_fuse(world, cell)
    if (deeper := bricks.nearest(world, x, y - 3 * world.tuning.cell_height)) is not None:
        bricks.light_fuse(world, deeper)


def _slow_balls(world: World, seconds: float, cell: int) -> bool:
    effects.keep_up(world, "slow", seconds)
    return True


def _flare(world: World, hits: float, cell: int) -> bool:
    if acts := adds_up(world, "supernova", 1):
        bricks.sweep_row(world, cell, int(hits))
    return acts


def _strike_like_meteor(world: World, probability: float, ball: Ball, cell: int) -> bool:
    return _explode_if(is_lucky(world, "meteor", probability), world, cell)


ROWS = (
    Perk("volatile", most=3, does={"break": _maybe_explode}, amount=0.04),
    Perk("percussion", most=2, does={"first hit": _beat_drum}, threshold=3),
    Perk("depth charge", most=2, does={"touch": _explode_from_above}, amount=0.25),
    Perk("minefield", most=2, does={"level": _lay_mines}, amount=10),
    Perk("heavy", most=1, adds={"ball_damage": 1, "speed_scale": 0.08}, shows_on="break"),
    Perk("countdown", most=1, does={"break": _count_down}, threshold=8),
    Perk("weak spot", most=1, does=marking("weak spot", _burst), threshold=2),
    Perk("shock wave", most=1, does={"blast": _slow_balls}, amount=6),
    Perk("fireworks", most=3, does={"blast": pay_for}, amount=1200),
    Perk("supernova", does={"blast": _flare}, threshold=2, parents=("volatile", "countdown")),
    Perk("meteor", does={"first hit": _strike_like_meteor}, amount=0.9,
         parents=("percussion", "heavy")),
)  # fmt: skip
