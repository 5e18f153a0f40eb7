"""What an author should hear about a level that reads well but does not play well."""

from .. import text
from .level import MAX_COLUMNS, WALLS, Brick, Level


def describe_flaw(level: Level) -> str:
    """Empty if there is none."""
    if not level.breakable:
        return text.NOTHING_TO_BREAK
    count = walled_in(level)
    return text.WALLED_IN.format(count=count) if count else ""


def walled_in(level: Level) -> int:
    """How many breakable bricks have steel between them and every way in."""
    if Brick("steel") not in level.cells:
        return 0
    columns, rows = level.columns, level.rows
    margin = int(columns < MAX_COLUMNS)  # no ball fits beside the widest level
    kinds = {divmod(cell, columns): brick.kind for cell, brick in enumerate(level.cells) if brick}
    reached, frontier = {(rows, 0): True}, [(rows, 0)]
    while frontier:
        row, column = frontier.pop()
        for near in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            is_inside = -1 <= near[0] <= rows and -margin <= near[1] < columns + margin
            if is_inside and near not in reached and kinds.get(near) != "steel":
                reached[near] = True
                frontier.append(near)
    return len([at for at, kind in kinds.items() if kind not in WALLS and at not in reached])
