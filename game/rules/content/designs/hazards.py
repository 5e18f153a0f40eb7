"""What can be laid on any layout. Each has cells of its own, so that any of them go together."""

from collections.abc import Callable
from typing import NamedTuple

from ...level import MAX_ROWS
from ...script import Area, Move
from .draft import Draft, twin
from .drawing import COLUMNS, MIDDLE

LOW_ROW = 15  # or further down, under a tall layout
LANE_ROW = 19.8  # where a march must end
MARCH_SECONDS = 14
TRAPS = ("shrink", "shrink", "fast", "fast", "freeze", "chaos", "weak", "darkness")


class Hazard(NamedTuple):
    id: str
    icon: str
    lay: Callable[[Draft], None]
    armour: int = 0  # per cent more hits: what is in the way also charges a ball and keeps it up


def _post(draft: Draft, kind: str, row: int, *from_middle: int) -> None:
    for across in from_middle:
        cell = row * COLUMNS + MIDDLE - across
        for place in (cell, twin(cell)):
            draft.turn(place, kind, "w")


def _low_row(draft: Draft) -> int:
    return min(max(draft.drawn_rows + 2, LOW_ROW), MAX_ROWS - 1)


def _rows(count: int) -> Area:
    return Area(0, 0, COLUMNS - 1, count - 1)


def _nests(draft: Draft) -> None:
    for cell in draft.pairs(3, draft.ordinary()):
        draft.turn(cell, "nest", "p")


def _weeds(draft: Draft) -> None:
    for cell in draft.pairs(7, draft.ordinary()):
        draft.turn(cell, "growing", "g")


def _traps(draft: Draft) -> None:
    draft.hide(TRAPS, len(TRAPS), draft.ordinary())


def _menders(draft: Draft) -> None:
    cells = draft.ordinary()
    rows = list(dict.fromkeys([cell // COLUMNS for cell in cells]))[1::3]
    for cell in cells:
        if cell // COLUMNS in rows:
            draft.turn(cell, f"mending {min(draft.cells[cell].kind.hits + 1, 3)}")


def _fog(draft: Draft) -> None:
    """Over the whole rows that hold the lowest quarter."""
    cells = draft.ordinary()
    top = cells[-len(cells) // 4] // COLUMNS
    for cell in cells:
        if cell // COLUMNS >= top:
            draft.turn(cell, "hidden 4")


def _shields(draft: Draft) -> None:
    _post(draft, "shield", draft.drawn_rows, 1, 2, 4, 5, 6)


def _chaos(draft: Draft) -> None:
    _post(draft, "chaos wall", _low_row(draft) - 1, 0, 3)


def _studs(draft: Draft) -> None:
    _post(draft, "steel", _low_row(draft), 1, 5)


def _bumpers(draft: Draft) -> None:
    _post(draft, "bumper", _low_row(draft), 0, 3)


def _sway(draft: Draft) -> None:
    """In a figure of eight, as wide as the walls allow."""
    area = _rows(draft.drawn_rows)
    room = min([cell % COLUMNS for cell in draft.cells if area.holds(cell, COLUMNS)])
    draft.cues += [
        Move("slide", area, "across", min(room + 0.6, 1.6), 5),
        Move("slide", area, "down", 1, 2.5),
    ]


def _march(draft: Draft) -> None:
    cells = round(LANE_ROW - draft.rows, 1)
    draft.cues.append(Move("march", _rows(draft.rows), "down", cells, MARCH_SECONDS))


# In the order of laying: a march takes all the others with it.
_ROWS = (
    Hazard("nests", "drifter", _nests, armour=25),
    Hazard("weeds", "sprout", _weeds, armour=35),
    Hazard("traps", "spikes", _traps),
    Hazard("menders", "plus", _menders),
    Hazard("fog", "ghost", _fog),
    Hazard("shields", "bank", _shields, armour=35),
    Hazard("chaos", "chaos", _chaos, armour=35),
    Hazard("studs", "square", _studs, armour=35),
    Hazard("bumpers", "ring", _bumpers, armour=35),
    Hazard("sway", "wide", _sway, armour=45),
    Hazard("march", "down", _march, armour=35),
)
HAZARDS = {row.id: row for row in _ROWS}
