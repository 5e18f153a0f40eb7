"""What an author should hear about a level that reads well but does not play well."""

from ..errors import Problem
from ..rules.content.bricks import BRICK_KINDS
from ..rules.level import MAX_COLUMNS, Level
from ..rules.script import Area, Move, Threat
from .script_text import cue_line

# What a ball can never get past. A portal's twin may be anywhere, so it counts as a way in.
UNBREAKABLE = [
    kind
    for kind in BRICK_KINDS.values()
    if kind.breaks_to == "nothing" and kind.starts_solid and not kind.is_portal
]


def find_flaw(level: Level) -> Problem | None:
    if not level.breakable:
        return Problem("nothing to break")
    for cue in level.script.cues:
        if not level.has_boss and (cue.phase > 1 or not isinstance(cue, Move)):
            return Problem("cue needs a core", cue=cue_line(cue))
        if not isinstance(cue, Threat) and not _has_bricks(level, cue.area):
            return Problem("cue without bricks", cue=cue_line(cue))
    count = walled_in(level)
    return Problem("walled in", count=count) if count else None


def _has_bricks(level: Level, area: Area) -> bool:
    return any(area.holds(cell, level.columns) for cell, brick in enumerate(level.cells) if brick)


def walled_in(level: Level) -> int:
    """How many breakable bricks have steel between them and every way in."""
    columns, rows = level.columns, level.rows
    kinds = {divmod(cell, columns): brick.kind for cell, brick in enumerate(level.cells) if brick}
    present = dict.fromkeys(kinds.values())
    opened = BRICK_KINDS["gate"] if BRICK_KINDS["switch"] in present else None
    barriers = [kind for kind in UNBREAKABLE if kind in present and kind is not opened]
    if not barriers or level.script.moves:  # what moves is for the autopilot's check to judge
        return 0
    margin = int(columns < MAX_COLUMNS)  # no ball fits beside the widest level
    frontier = [(rows, 0), *[at for at, kind in kinds.items() if kind.is_portal]]
    reached = dict.fromkeys(frontier, True)
    while frontier:
        row, column = frontier.pop()
        for near in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            is_inside = -1 <= near[0] <= rows and -margin <= near[1] < columns + margin
            if is_inside and near not in reached and kinds.get(near) not in barriers:
                reached[near] = True
                frontier.append(near)
    return len([at for at, kind in kinds.items() if not kind.is_wall and at not in reached])
