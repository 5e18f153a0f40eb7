"""What an author should hear about a level that reads well but does not play well."""

from ..errors import Problem
from ..rules.content.bricks import BRICK_KINDS
from ..rules.level import MAX_COLUMNS, Brick, Level

UNBREAKABLE = [kind for kind in BRICK_KINDS.values() if kind.breaks_to == "nothing"]


def find_flaw(level: Level) -> Problem | None:
    if not level.breakable:
        return Problem("nothing to break")
    count = walled_in(level)
    return Problem("walled in", count=count) if count else None


def walled_in(level: Level) -> int:
    """How many breakable bricks have steel between them and every way in."""
    if not any(Brick(kind) in level.cells for kind in UNBREAKABLE):
        return 0
    columns, rows = level.columns, level.rows
    margin = int(columns < MAX_COLUMNS)  # no ball fits beside the widest level
    kinds = {divmod(cell, columns): brick.kind for cell, brick in enumerate(level.cells) if brick}
    reached, frontier = {(rows, 0): True}, [(rows, 0)]
    while frontier:
        row, column = frontier.pop()
        for near in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            is_inside = -1 <= near[0] <= rows and -margin <= near[1] < columns + margin
            if is_inside and near not in reached and kinds.get(near) not in UNBREAKABLE:
                reached[near] = True
                frontier.append(near)
    return len([at for at, kind in kinds.items() if not kind.is_wall and at not in reached])
