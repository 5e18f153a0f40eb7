"""Every kind of brick and thing, in the order of Help and the editor."""

from ... import physics
from .. import balls, boss, bricks, drifters, growth
from ..events import Event
from ..level import Brick
from ..rows import BrickKind
from ..state import Ball
from ..world import World

MEND_SECONDS = 4
HATCH_SECONDS = 4
SWITCH_SECONDS = 12
KICK = 1.2  # times the speed, until the ball is back at the paddle


def _set_timer(world: World, cell: int, seconds: float) -> None:
    world.board.timers[cell] = world.tick + world.tuning.ticks(seconds)


def _start_healing(world: World, cell: int) -> None:
    _set_timer(world, cell, world.tuning.heal_seconds)


def _heal(world: World, cell: int) -> None:
    world.board.health[cell] = BRICK_KINDS["healing"].hits
    world.events.append(Event("heal", *world.stage.centre(cell)))


def _start_mending(world: World, cell: int) -> None:
    _set_timer(world, cell, MEND_SECONDS)


def _mend(world: World, cell: int) -> None:
    health, most = world.board.health, BRICK_KINDS["mending 3"].hits
    health[cell] = min(health[cell] + 1, most)
    world.events.append(Event("heal", *world.stage.centre(cell)))
    if health[cell] < most:
        _start_mending(world, cell)


def _spread(world: World, cell: int) -> None:
    stage = world.stage
    parent = stage.cells[cell]
    sprout = Brick(BRICK_KINDS["plain"], parent.colour if parent else "g")
    for near in stage.cells_around(cell, 1):
        former = stage.cells[near]
        is_free = not world.board.health[near] and not (former and former.kind.is_wall)
        if is_free and near != cell and stage.part_of[near] is stage.part_of[cell]:
            growth.grow(world, near, sprout, 0)


def _start_hatching(world: World, cell: int) -> None:
    _set_timer(world, cell, HATCH_SECONDS * (0.25 + cell % 5 / 5))  # not all nests at once


def _hatch(world: World, cell: int) -> None:
    drifters.release(world, cell)
    _set_timer(world, cell, HATCH_SECONDS)


def _ring(world: World, cell: int, *_blow: object) -> None:
    world.events.append(Event("bump", *world.stage.centre(cell)))


def _kick(world: World, cell: int, ball: Ball, contact: physics.Contact) -> None:
    vx, vy = physics.with_speed(ball.body.vx, ball.body.vy, 2)
    speed = min(world.speed * KICK, world.tuning.top_speed)
    balls.set_direction(world, ball, vx + contact.nx, vy + contact.ny, speed)


def _scatter(world: World, cell: int, ball: Ball, contact: physics.Contact) -> None:
    balls.scatter(world, ball, contact)


def _flip_gates(world: World, cell: int, *_blow: object) -> None:
    """Another hit makes it last longer."""
    board = world.board
    world.events.append(Event("switch", *world.stage.centre(cell)))
    for gate, brick in enumerate(world.stage.cells):
        if brick and brick.kind.id == "gate":
            _open(world, gate)
            board.returns[gate] = world.tick + world.tuning.ticks(SWITCH_SECONDS)
        elif brick and brick.kind.id == "open gate":
            _set_timer(world, gate, SWITCH_SECONDS)
            if not board.health[gate]:
                board.returns[gate] = world.tick


def _open(world: World, gate: int) -> None:
    world.board.returns.pop(gate, None)
    if world.board.health[gate]:
        world.board.health[gate] = 0
        world.events.append(Event("open", *world.stage.centre(gate)))


def _mending(hits: int) -> BrickKind:
    return BrickKind(f"mending {hits}", f"+{hits}", hits, most_hits=3, look="layered", colour="g",
                     does={"crack": _start_mending, "timer": _mend})  # fmt: skip


def _portal(name: str, mark: str, icon: str, material: str) -> BrickKind:
    return BrickKind(name, mark, 1, shape="portal", icon=icon, material=material,
                     breaks_to="nothing")  # fmt: skip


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
    BrickKind("bumper", "@", 1, shape="circle", material="magenta", breaks_to="nothing",
              does={"blow": _ring, "bounce": _kick}),
    BrickKind("rising deflector", "/", 1, shape="rising bar", material="steel",
              breaks_to="nothing"),
    BrickKind("falling deflector", "\\", 1, shape="falling bar", material="steel",
              breaks_to="nothing"),
    _portal("round portal", "()", "ring", "cyan"),
    _portal("square portal", "[]", "square", "orange"),
    _portal("diamond portal", "<>", "diamond", "green"),
    BrickKind("switch", "!", 1, look="button", icon="key", material="green", breaks_to="nothing",
              does={"blow": _flip_gates}),
    BrickKind("gate", "|", 1, look="barred", material="green", breaks_to="nothing"),
    BrickKind("open gate", "_", 1, look="barred", material="green", breaks_to="nothing",
              starts_solid=False, does={"timer": _open}),
    BrickKind("shield", "^", 1, look="glass", icon="bank", material="yellow",
              breaks_to="banked balls"),
    BrickKind("chaos wall", "~", 1, look="button", icon="chaos", material="violet",
              breaks_to="heavy blows", does={"bounce": _scatter}),
    BrickKind("growing", "&", 1, look="button", icon="sprout", colour="g",
              does={"break": _spread}),
    BrickKind("nest", "%", 3, look="button", icon="drifter", colour="p",
              does={"start": _start_hatching, "timer": _hatch}),
    BrickKind("core", "$", 1, look="eye", colour="r", is_core=True, does={"blow": boss.wound}),
    BrickKind("hidden 4", "?4", 4, look="hidden", colour="w"),
    *map(_mending, (1, 2, 3)),
    BrickKind("reinforced", "6", 6, most_at_once=3, look="riveted", colour="b"),
)  # fmt: skip
BRICK_KINDS = {row.id: row for row in _ROWS}
