"""Lightning that perks call down. It waits its turn, so that each strike can be seen."""

from . import bricks
from .world import World

MAX_JOLTS = 24
JOLT_TICKS = 8


def call_down(world: World, near_cell: int, count: float = 1) -> None:
    jolts = world.board.jolts
    jolts += [near_cell] * min(int(count), MAX_JOLTS - len(jolts))


def call_anywhere(world: World, row_id: str, count: float = 1) -> None:
    for _ in range(min(int(count), MAX_JOLTS)):
        call_down(world, world.chance_for(row_id).below(len(world.stage.cells)))


def run_jolts(world: World) -> None:
    if world.tick % JOLT_TICKS == 0:
        x, y = world.stage.whole.centre(world.board.jolts.pop(0))
        if (cell := bricks.nearest(world, x, y)) is not None:
            bricks.strike(world, cell, 1)
