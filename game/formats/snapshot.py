"""A world as a record, exactly, and its digest.

Every attribute of a world, its run, board, life and balls is saved under its own name. A count
(from 0 up), a float or a bool needs no mention here; anything else needs an entry in _FORMS.
"""

import struct
import zlib
from collections.abc import Callable
from itertools import starmap
from typing import Any, NamedTuple, get_args

from .. import physics
from ..chance import MASK, Chance
from ..levels.words import brick_of, word_of
from ..rules.bricks import breakable_cells
from ..rules.deck import OFFER_SIZE
from ..rules.drifters import MAX_DRIFTERS
from ..rules.level import MAX_COLUMNS, MAX_ROWS, MAX_TEXT, Brick
from ..rules.lightning import MAX_JOLTS
from ..rules.offers import take_perk
from ..rules.script import PHASES
from ..rules.setup import Setup
from ..rules.shots import SHOTS
from ..rules.stage import Stage
from ..rules.state import Ball, Clear, Drifter, Drop, Hazard, Phase, Shot
from ..rules.tuning import FIELD_WIDTH, LIMITS
from ..rules.world import MAX_RISE, MIN_RISE, World
from .setup import MAX_LEVELS, MAX_ROWS_LISTED
from .shapes import Shape, fields, integer, list_of, map_of, number, one_of, optional, row, string

# These are saved elsewhere, or follow from what is saved.
NOT_SAVED = (
    "setup", "levels", "board", "life", "tuning", "strengths", "functions", "modifiers", "arena",
    "feel", "paddle_range", "paddle_before", "events", "bricks_at_start", "before", "stage", "run",
)  # fmt: skip
MAX_CELLS = MAX_COLUMNS * MAX_ROWS
MAX_MOVERS = 2000  # drops or shots
DIGEST = string(8)
PHASE = one_of(get_args(Phase))
_ID = string(MAX_TEXT)
_PLACE, _SPEED = number(-2000, 2000), number(-50_000, 50_000)
_PERKS = list_of(_ID, MAX_LEVELS)
_ROUTES = list_of(integer(0, 1), MAX_LEVELS)
WORLD = fields(digest=DIGEST, perks=_PERKS, routes=optional(_ROUTES))


class _Form(NamedTuple):
    """How one attribute is saved."""

    shape: Shape
    read: Callable[[Any], object] = lambda value: value
    write: Callable[[Any], object] = lambda value: value


def _movers(kind: Callable[..., object], *shapes: Shape, most: int = MAX_MOVERS) -> _Form:
    return _Form(list_of(row(*shapes), most), lambda movers: [kind(*mover) for mover in movers])


_FIGURE = number(-1e15, 1e15)
_FLAG = one_of((False, True))
_PLAIN_FORMS = {int: _Form(integer()), float: _Form(_FIGURE), bool: _Form(_FLAG)}
_COUNTS = _Form(map_of(_ID, _FIGURE, MAX_ROWS_LISTED))
_CHARGE = _Form(integer(0, int(LIMITS["max_charge"][1])))
_TICKS_BY_CELL = _Form(
    list_of(row(integer(0, MAX_CELLS), integer()), MAX_CELLS), dict, lambda due: list(due.items())
)
_PADDLE = row(
    _PLACE, number(*LIMITS["paddle_y"]), number(10, 120), number(0, MAX_RISE), number(4, 7)
)
_BODY = row(_PLACE, _PLACE, _SPEED, _SPEED, number(*LIMITS["ball_radius"]))
_FORMS = {
    "chance": _Form(integer(0, MASK), Chance, lambda chance: chance.state),
    "streams": _Form(
        map_of(_ID, integer(0, MASK), MAX_ROWS_LISTED),
        lambda states: {name: Chance(state) for name, state in states.items()},
        lambda streams: {name: chance.state for name, chance in streams.items()},
    ),
    "perks": _Form(_PERKS),
    "paddle": _Form(_PADDLE, physics.Capsule._make),
    "paddle_velocity": _Form(_SPEED),
    "health": _Form(list_of(integer(), MAX_CELLS)),
    "offer": _Form(list_of(_ID, OFFER_SIZE)),
    "routes": _Form(_ROUTES),
    "clears": _movers(Clear, integer(), integer(), integer(), _FLAG, most=MAX_LEVELS),
    "tally": _Form(map_of(_ID, integer(), MAX_ROWS_LISTED)),
    "marks": _Form(map_of(_ID, integer(0, MAX_CELLS), MAX_ROWS_LISTED)),
    "jolts": _Form(list_of(integer(0, MAX_CELLS), MAX_JOLTS)),
    "fuses": _TICKS_BY_CELL,
    "timers": _TICKS_BY_CELL,
    "returns": _TICKS_BY_CELL,
    "grown": _Form(
        list_of(row(integer(0, MAX_CELLS), _ID), MAX_CELLS),
        lambda words: {cell: brick_of(word) for cell, word in words},
        lambda bricks: [(cell, word_of(brick)) for cell, brick in bricks.items()],
    ),
    "level_counts": _COUNTS,
    "drifters": _movers(Drifter, _PLACE, _PLACE, integer(), most=MAX_DRIFTERS),
    "phase_ticks": _Form(list_of(integer(), PHASES, least=1)),
    "phase": _Form(PHASE),
    "balls": _Form(
        list_of(fields(body=_BODY), int(LIMITS["max_balls"][1])),
        lambda balls: list(map(_ball_from_record, balls)),
        lambda balls: list(map(_part_to_record, balls)),
    ),
    "drops": _movers(Drop, _ID, _PLACE, _PLACE),
    "shots": _movers(Shot, one_of(SHOTS), _PLACE, _PLACE),
    "hazards": _movers(Hazard, _ID, _PLACE, _PLACE),
    "effects": _Form(map_of(_ID, integer(1), MAX_ROWS_LISTED)),
    "help_cell": _Form(integer(-1, MAX_CELLS)),
    "life_counts": _COUNTS,
    "run_counts": _COUNTS,
    "body": _Form(_BODY, physics.Ball._make),
    "charge": _CHARGE,
    "banks": _CHARGE,
    "held_at": _Form(optional(number(-2, 2))),
}


def digest(world: World) -> str:
    """Replays record this, so anything new may go into it only in a game that has it."""
    board, life = world.board, world.life
    numbers = [world.tick, world.score, world.lives, life.combo, world.chance.state]
    values: list[float] = [*numbers, *world.paddle, world.paddle_velocity]
    for ball in life.balls:
        values += ball.body
    for _, x, y in (*life.drops, *life.shots):
        values += (x, y)
    values += life.effects.values()
    values += filter(None, (world.meter, board.boss_health, *[ball.charge for ball in life.balls]))
    for _, left, right in life.hazards:
        values += (left, right, life.strike_tick)
    for part in world.stage.parts[1:]:
        values += part.offset
    for drifter in board.drifters:
        values += drifter
    values += [world.streams[name].state for name in sorted(world.streams)]
    packed = struct.pack(f"<{len(values)}d", *values) + bytes(board.health)
    return f"{zlib.crc32(packed):08x}"


def world_to_record(world: World) -> dict[str, object]:
    """The record shares lists with the world: write it out before the next tick."""
    record: dict[str, object] = {"digest": digest(world)}
    for part in (world, world.run, world.board, world.life):
        record |= _part_to_record(part)
    return record


def world_from_record(setup: Setup, record: Any) -> World:
    """From a record of the shape WORLD. Raises one of MALFORMED unless all of it is sound."""
    levels_behind = len(record["routes" if setup.plan else "perks"])
    if levels_behind >= len(setup.levels):
        raise ValueError("a level is missing")
    world = World(setup)
    gifts = world.perks[:]
    if record["perks"][: len(gifts)] != gifts:
        raise ValueError("a gift is missing")
    for name in record["perks"][len(gifts) :]:
        take_perk(world, name)
    world.levels = list(setup.levels[: levels_behind + 1])
    world.set_board()
    for part in (world, world.run, world.board, world.life):
        _restore(part, record)
    world.paddle_before = world.paddle
    world.stage = Stage(world.level, world.board, world.tuning)
    world.refresh()
    if not _is_consistent(world) or digest(world) != record["digest"]:
        raise ValueError("the parts of a world disagree")
    return world


def _form_of(name: str, value: object) -> _Form:
    return _FORMS.get(name) or _PLAIN_FORMS[type(value)]


def _part_to_record(part: object) -> dict[str, object]:
    saved = [(name, value) for name, value in vars(part).items() if name not in NOT_SAVED]
    return {name: _form_of(name, value).write(value) for name, value in saved}


def _restore(part: object, record: Any) -> None:
    """An attribute that the record lacks is newer than it, and keeps its default."""
    for name, default in vars(part).items():
        if name in record and name not in NOT_SAVED:
            form = _form_of(name, default)
            form.shape(record[name])
            setattr(part, name, form.read(record[name]))


def _ball_from_record(record: Any) -> Ball:
    ball = Ball(0, physics.Ball(*record["body"]), 0)
    _restore(ball, record)
    return ball


def _is_consistent(world: World) -> bool:
    setup, board, life, cells = world.setup, world.board, world.life, world.stage.cells
    power_ups = [*life.effects, *[name for name, _, _ in (*life.drops, *life.hazards)]]
    busy = (*board.fuses, *board.timers, *board.returns, *board.grown, *board.marks.values())
    return (
        len(breakable_cells(world)) == board.bricks_left
        and all(starmap(_can_have, zip(cells, board.health, strict=True)))
        and all(cells[cell] and cell in world.stage.part_of for cell in busy)
        and all(brick and brick.kind.shape == "box" for brick in board.grown.values())
        and all(board.health[cell] or cell in board.returns for cell in board.timers)
        and not any(board.health[cell] for cell in board.returns)
        and board.boss_health <= world.level.script.boss_health
        and all(0 <= left < right <= FIELD_WIDTH for _, left, right in life.hazards)
        and life.help_cell < len(cells)
        and life.help_charge <= world.tuning.ticks(world.tuning.help_seconds) + 1
        and all(name in setup.power_ups for name in power_ups)
        and all(cell < len(cells) for cell in board.jolts)
        and _can_choose(world)
        and bool(life.balls) == (life.phase in ("serve", "rally"))
        and (life.phase != "serve" or all(ball.held_at is not None for ball in life.balls))
        and not 0 < world.paddle.rise < MIN_RISE
        and all(ball.held_at is not None or abs(ball.body.vy) > 1 for ball in life.balls)
    )


def _can_choose(world: World) -> bool:
    setup, board, run, is_won = world.setup, world.board, world.run, world.life.phase == "won"
    is_opening = bool(setup.plan) and not (run.routes or board.clock)
    return (
        all(name in setup.perks for name in (*board.offer, *board.marks))
        and (is_won or is_opening or not board.offer)
        and (not board.has_routes or (is_won and bool(setup.plan)))
        and len(run.clears) == (len(run.routes) + is_won if setup.plan else 0)
    )


def _can_have(brick: Brick | None, health: int) -> bool:
    return health <= (brick.kind.most_hits if brick else 0)
