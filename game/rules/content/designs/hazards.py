"""What can be laid on any layout. Each has cells of its own, so that any of them go together."""

from collections.abc import Callable
from typing import NamedTuple

from ...level import MAX_ROWS
from ...script import Area, Move
from .draft import Draft, twin
from .drawing import COLUMNS, MIDDLE

LOW_ROW = 13  # or further down, under a tall layout
LANE_ROW = 19.8  # where a march must end
MARCH_SECONDS = 20
TRAPS = ("shrink", "shrink", "fast", "fast", "freeze", "chaos", "weak", "darkness")


class Hazard(NamedTuple):
    id: str
    icon: str
    lay: Callable[[Draft], None]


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
    for cell in draft.pairs(2, draft.ordinary()):
        draft.turn(cell, "nest", "p")


def _weeds(draft: Draft) -> None:
    for cell in draft.pairs(3, draft.ordinary()):
        draft.turn(cell, "growing", "g")


def _traps(draft: Draft) -> None:
    draft.hide(TRAPS, len(TRAPS), draft.ordinary())


def _menders(draft: Draft) -> None:
    for cell in draft.ordinary():
        if cell // COLUMNS % 4 == 1:
            draft.turn(cell, f"mending {max(draft.cells[cell].kind.hits, 2)}")


def _fog(draft: Draft) -> None:
    cells = draft.ordinary()
    for cell in cells:
        if cell // COLUMNS >= cells[-len(cells) // 4] // COLUMNS:
            draft.turn(cell, "hidden 4" if draft.cells[cell].kind.hits > 2 else "hidden")


def _shields(draft: Draft) -> None:
    _post(draft, "shield", draft.drawn_rows, 1, 2, 4, 5)


def _chaos(draft: Draft) -> None:
    _post(draft, "chaos wall", _low_row(draft) - 1, 0, 3, 6)


def _studs(draft: Draft) -> None:
    _post(draft, "steel", _low_row(draft), 1, 5)


def _bumpers(draft: Draft) -> None:
    _post(draft, "bumper", _low_row(draft), 3)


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
    Hazard("nests", "drifter", _nests),
    Hazard("weeds", "sprout", _weeds),
    Hazard("traps", "spikes", _traps),
    Hazard("menders", "plus", _menders),
    Hazard("fog", "ghost", _fog),
    Hazard("shields", "bank", _shields),
    Hazard("chaos", "chaos", _chaos),
    Hazard("studs", "square", _studs),
    Hazard("bumpers", "ring", _bumpers),
    Hazard("sway", "wide", _sway),
    Hazard("march", "down", _march),
)
HAZARDS = {row.id: row for row in _ROWS}
