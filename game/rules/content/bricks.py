"""Every kind of brick, in the order of Help and the editor."""

from .. import bricks
from ..events import Event
from ..rows import BrickKind
from ..world import World


def _start_healing(world: World, cell: int) -> None:
    world.board.timers[cell] = world.tick + world.tuning.ticks(world.tuning.heal_seconds)


def _heal(world: World, cell: int) -> None:
    world.board.health[cell] = BRICK_KINDS["healing"].hits
    world.events.append(Event("heal", *world.arena.grid.centre(cell)))


_ROWS = (
    BrickKind("plain", "", 1),
    BrickKind("tough", "2", 2, look="framed", colour="y"),
    BrickKind("armoured", "3", 3, look="plated", colour="p"),
    BrickKind("explosive", "*", 1, look="charged", colour="o", does={"break": bricks.light_fuse}),
    BrickKind("healing", "+", 2, look="crossed", colour="g",
              does={"crack": _start_healing, "timer": _heal}),
    BrickKind("hidden", "?", 2, look="hidden", colour="w"),
    BrickKind("stone", "=", 1, look="masonry", material="stone", breaks_to="heavy blows"),
    BrickKind("steel", "#", 1, look="striped", material="steel", breaks_to="nothing"),
)  # fmt: skip
BRICK_KINDS = {row.id: row for row in _ROWS}
