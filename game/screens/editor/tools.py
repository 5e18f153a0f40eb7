"""What each tool makes of a level whose cells fill the board."""

from collections.abc import Iterable, Iterator

from ...rules.content.bricks import BRICK_KINDS
from ...rules.level import MAX_COLUMNS, MAX_ROWS, Brick, Level
from ...rules.script import Area, Cue, Threat

MIRRORED_SHAPES = {"rising bar": "falling bar", "falling bar": "rising bar"}
SIDES = (1, 0), (-1, 0), (0, 1), (0, -1)
CORNERS = (1, 1), (1, -1), (-1, 1), (-1, -1)

Cell = tuple[int, int]  # its column and its row; it may be off the board


def painted(level: Level, places: Iterable[Cell], brick: Brick | None, *, mirrored: bool) -> Level:
    columns, cells = level.columns, list(level.cells)
    on_board = [(x, y) for x, y in places if 0 <= x < columns and 0 <= y < MAX_ROWS]
    for x, y in on_board if mirrored else ():
        cells[(y + 1) * columns - 1 - x] = brick and _mirror_image(brick)
    for x, y in on_board:
        cells[y * columns + x] = brick
    return level._replace(cells=tuple(cells))


def line_between(start: Cell, end: Cell) -> Iterator[Cell]:
    (x, y), (to_x, to_y) = start, end
    steps = max(abs(to_x - x), abs(to_y - y), 1)
    for step in range(steps + 1):
        yield x + round((to_x - x) * step / steps), y + round((to_y - y) * step / steps)


def area_round(level: Level, start: Cell) -> list[Cell]:
    """The cells that are like it, and that it reaches through their sides."""
    bricks = _by_place(level)
    return _reached(start, {it for it in bricks if bricks[it] == bricks.get(start)}, SIDES)


def shifted(level: Level, start: Cell, end: Cell) -> Level:
    """With the group at `start` moved, or all if that is empty, as far as the board allows."""
    bricks = {place: brick for place, brick in _by_place(level).items() if brick}
    group = _reached(start, set(bricks), SIDES + CORNERS) or list(bricks)
    if not group:
        return level
    columns, rows = zip(*group, strict=True)
    across = max(-min(columns), min(end[0] - start[0], level.columns - 1 - max(columns)))
    down = max(-min(rows), min(end[1] - start[1], MAX_ROWS - 1 - max(rows)))
    moved = {(x + across, y + down): bricks[x, y] for x, y in group}
    staying = {place: bricks[place] for place in bricks.keys() - group}

    def follows(area: Area) -> bool:
        return _holds_any(area, group) and not _holds_any(area, staying)

    cues = [
        cue if isinstance(cue, Threat) or not follows(cue.area) else _moved(cue, across, down)
        for cue in level.script.cues
    ]
    return _with_bricks(level, level.columns, staying | moved, cues)


def resized(level: Level, columns: int) -> Level:
    """It grows and shrinks on both sides in turn, and its cues stay on their bricks."""
    across = columns // 2 - level.columns // 2
    bricks = {(x + across, y): brick for (x, y), brick in _by_place(level).items() if brick}
    return _with_bricks(level, columns, bricks, [_moved(it, across, 0) for it in level.script.cues])


def _by_place(level: Level) -> dict[Cell, Brick | None]:
    return {(n % level.columns, n // level.columns): brick for n, brick in enumerate(level.cells)}


def _with_bricks(level: Level, columns: int, bricks: dict[Cell, Brick], cues: list[Cue]) -> Level:
    cells = tuple([bricks.get((x, y)) for y in range(MAX_ROWS) for x in range(columns)])
    return level._replace(columns=columns, cells=cells, script=level.script.with_cues(cues))


def _reached(start: Cell, among: set[Cell], steps: tuple[Cell, ...]) -> list[Cell]:
    found = [start] if start in among else []
    among = among - {start}
    for x, y in found:  # it grows meanwhile
        near = sorted(among & {(x + across, y + down) for across, down in steps})
        among.difference_update(near)
        found += near
    return found


def _holds_any(area: Area, places: Iterable[Cell]) -> bool:
    return any(area.holds(y * MAX_COLUMNS + x, MAX_COLUMNS) for x, y in places)


def _moved(cue: Cue, across: int, down: int) -> Cue:
    if isinstance(cue, Threat):
        return cue
    left, top, right, bottom = cue.area
    if (left, right) != (0, MAX_COLUMNS - 1):  # whole rows stay whole
        left, right = [max(0, min(it + across, MAX_COLUMNS - 1)) for it in (left, right)]
    top, bottom = [max(0, min(it + down, MAX_ROWS - 1)) for it in (top, bottom)]
    return cue._replace(area=Area(left, top, right, bottom))


def _mirror_image(brick: Brick) -> Brick:
    wanted = MIRRORED_SHAPES.get(brick.kind.shape), brick.kind.material
    twins = [kind for kind in BRICK_KINDS.values() if (kind.shape, kind.material) == wanted]
    return brick._replace(kind=twins[0]) if twins else brick
