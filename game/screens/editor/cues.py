"""Making and changing a level's moves, regrowths and attacks, within what level text allows."""

from math import ceil

from ...levels.script_text import LEAST_SECONDS, MOST_CELLS_A_SECOND, ways_of
from ...rules.level import MAX_COLUMNS, MAX_ROWS, Level
from ...rules.parts import Part, whole_grid
from ...rules.script import Area, Cue, Move, Regrowth
from ...rules.tuning import Tuning

USUAL_CELLS = 3
USUAL_SECONDS = {"slide": 4, "circle": 6, "march": 30, "regrow": 8, "attack": 6}


def kind_of(cue: Cue) -> str:
    if isinstance(cue, Move):
        return cue.path
    return "regrow" if isinstance(cue, Regrowth) else "attack"


def with_cue(level: Level, old: Cue | None, new: Cue | None) -> Level:
    listed: list[Cue | None] = [*level.script.cues, None]
    listed[listed.index(old)] = new
    return level._replace(script=level.script.with_cues(filter(None, listed)))


def least_seconds(cue: Cue) -> float:
    cells = cue.cells if isinstance(cue, Move) else 0
    return max(ceil(round(cells * 10) / MOST_CELLS_A_SECOND) / 10, LEAST_SECONDS)


def made_legal(cue: Cue) -> Cue:
    """A longer move takes the time that it needs, and a new path a way that it has."""
    if isinstance(cue, Move) and cue.way not in ways_of(cue.path):
        cue = cue._replace(way="down")
    return cue._replace(seconds=max(cue.seconds, least_seconds(cue)))


def new_move(level: Level, area: Area, phase: int) -> Move:
    """A slide to where there is room: to both sides, or to one, or else down."""
    left, _, right, _ = filled_part(level, area)
    margin = (MAX_COLUMNS - level.columns) // 2
    room = {"left": margin + left, "right": margin + level.columns - 1 - right}
    way = max(room, key=lambda way: room[way])
    options = (("across", min(room.values())), (way, room[way]), ("down", USUAL_CELLS))
    way, cells = next(option for option in options if option[1])
    return Move("slide", area, way, min(cells, USUAL_CELLS), USUAL_SECONDS["slide"], phase)


def area_between(level: Level, *corners: tuple[float, float]) -> Area:
    columns = [int(max(0, min(x, level.columns - 1))) for x, _ in corners]
    rows = [int(max(0, min(y, MAX_ROWS - 1))) for _, y in corners]
    return Area(min(columns), min(rows), max(columns), max(rows))


def filled_part(level: Level, area: Area) -> Area:
    """The least range that holds its bricks, or all of it if it has none."""
    columns = level.columns
    cells = [n for n, brick in enumerate(level.cells) if brick and area.holds(n, columns)]
    places = [(cell % columns, cell // columns) for cell in cells]
    return area_between(level, *(places or (area[:2], area[2:])))


def track(level: Level, move: Move, steps: int) -> list[tuple[float, float]]:
    """Its bricks' offsets through one turn, in field units. They wait at walls, as in play."""
    grid = whole_grid(level, Tuning(), ())
    part = Part((move._replace(phase=1),), filled_part(level, move.area), grid)
    return [part.offset_at(step, [0], steps / move.seconds) for step in range(steps + 1)]
