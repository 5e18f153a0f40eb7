"""Small enemies that float down from a nest, turn a ball, and pop."""

from typing import Literal

from . import carom
from .events import Event
from .motion import DRIFTER_RADIUS, LOWEST, drifter_place
from .state import Drifter
from .world import World

MAX_DRIFTERS = 8


def release(world: World, cell: int) -> None:
    board = world.board
    if len(board.drifters) < MAX_DRIFTERS:
        board.drifters.append(Drifter(*world.stage.centre(cell), board.clock))
        world.events.append(Event("hatch", *world.stage.centre(cell)))


def pop(world: World, body: int) -> None:
    stage = world.stage
    stage.bodies[body] = None
    _remove(world, stage.drifters[body - len(stage.pieces)], "pop")
    carom.fill_meter(world, banks=2)


def fade_above_lane(world: World) -> None:
    for drifter in world.board.drifters[:]:
        if _place(world, drifter)[1] + DRIFTER_RADIUS > LOWEST:
            _remove(world, drifter, "fade")


def _remove(world: World, drifter: Drifter, how: Literal["pop", "fade"]) -> None:
    world.board.drifters.remove(drifter)
    world.events.append(Event(how, *_place(world, drifter)))


def _place(world: World, drifter: Drifter) -> tuple[float, float]:
    return drifter_place(drifter, world.board.clock, world.tuning.ticks_per_second)
