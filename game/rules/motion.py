"""Where moving things are. It follows from the clock alone, so anyone can ask about any moment."""

from .. import physics
from .script import WAYS, Move
from .state import Drifter
from .tuning import FIELD_WIDTH

LOWEST = 440.0  # nothing solid goes below this, so the paddle's lane stays clear
DRIFTER_RADIUS = 9.0  # it starts inside its nest, where no ball can be
DRIFTER_FALL = 42.0  # units a second
DRIFTER_SWAY, DRIFTER_SWAY_SECONDS = 34.0, 3.2


def shift(move: Move, seconds: float) -> tuple[float, float]:
    """In cells from where the level draws it, that long after the move began."""
    way_x, way_y = WAYS[move.way]
    turns = seconds / move.seconds
    aside = 0.0
    if move.path == "march":
        along = min(turns, 1.0)
    elif move.path == "circle":
        along, aside = 1 - physics.sine_of_turn(turns + 0.25), physics.sine_of_turn(turns)
    elif move.way == "across":
        along = physics.sine_of_turn(turns)
    else:
        along = (1 - physics.sine_of_turn(turns + 0.25)) / 2
    x, y = way_x * along + way_y * aside, way_y * along - way_x * aside
    return x * move.cells, y * move.cells


def drifter_place(drifter: Drifter, clock: float, ticks_per_second: float) -> tuple[float, float]:
    age = max(clock - drifter.born, 0) / ticks_per_second
    inward = 1 if drifter.x < FIELD_WIDTH / 2 else -1
    x = drifter.x + inward * DRIFTER_SWAY * physics.sine_of_turn(age / DRIFTER_SWAY_SECONDS)
    return max(DRIFTER_RADIUS, min(FIELD_WIDTH - DRIFTER_RADIUS, x)), drifter.y + DRIFTER_FALL * age
