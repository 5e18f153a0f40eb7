"""A setup as a record: its content by id, with the numbers that differ from that id's own."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar

from ..chance import MASK
from ..levels.level_text import compact_text
from ..rules.content.daily_rules import DAILY_RULES
from ..rules.content.modes import MODES
from ..rules.content.paddles import PADDLES
from ..rules.content.perks import PERKS
from ..rules.content.power_ups import POWER_UPS
from ..rules.content.styles import DIFFICULTIES
from ..rules.content.tiers import TIERS
from ..rules.level import MAX_COLUMNS
from ..rules.rows import Perk, PowerUp
from ..rules.setup import Plan, Setup
from ..rules.tuning import FIELD_WIDTH, Tuning
from .level_code import LEVEL_TEXT, parse_level
from .shapes import (
    Shape,
    fields,
    integer,
    known,
    list_of,
    map_of,
    number,
    optional,
    row,
    some_of,
    version,
)

MAX_LEVELS = 2000  # in one game; a Run takes most of a day to get there
MAX_ROWS_LISTED = 500
MAX_GIFTS = 200

_AMOUNT = number(0, 1000)
_FIXED_FOR_A_GAME = ("ticks_per_second", "cell_width", "cell_height")
_ADDITIONS = map_of(
    known([name for name in Tuning._fields if name not in _FIXED_FOR_A_GAME]), number(-1000, 1000)
)
POWER_UP_NUMBERS = {"odds": _AMOUNT, "seconds": _AMOUNT, "amount": _AMOUNT}
PERK_NUMBERS = {
    "most": integer(1, 99),
    "adds": _ADDITIONS,
    "amount": _AMOUNT,
    "threshold": _AMOUNT,
    "start": _AMOUNT,
}

Row = TypeVar("Row", PowerUp, Perk)


def _listing(table: Collection[str], numbers: dict[str, Shape]) -> Shape:
    """A list and not a map, since chance draws from it in order."""
    return list_of(row(known(table), some_of(numbers)), MAX_ROWS_LISTED)


_PLAN = row(
    version(len(TIERS)),
    known(PADDLES),
    known(["", *DAILY_RULES]),
    list_of(known(PERKS), MAX_GIFTS),
    integer(0, 3),
    number(0.5, 3),
)
SETUP = fields(
    mode=known(MODES),
    difficulty=known(DIFFICULTIES),
    tuning=map_of(known(Tuning._fields), number(0, 1e7)),
    power_ups=_listing(POWER_UPS, POWER_UP_NUMBERS),
    perks=_listing(PERKS, PERK_NUMBERS),
    toll=_ADDITIONS,
    seed=integer(0, MASK),
    levels=list_of(LEVEL_TEXT, MAX_LEVELS),
    first_number=integer(1, 1_000_000),
    special=optional(known(POWER_UPS)),
    plan=optional(_PLAN),
)


def setup_to_record(setup: Setup) -> dict[str, object]:
    return setup._asdict() | {
        "mode": setup.mode.id,
        "tuning": _differences(setup.tuning, Tuning(), Tuning._fields),
        "levels": [compact_text(level) for level in setup.levels],
        "power_ups": _listed(setup.power_ups, POWER_UPS, POWER_UP_NUMBERS),
        "perks": _listed(setup.perks, PERKS, PERK_NUMBERS),
    }


def setup_from_record(record: Any) -> Setup:
    """From a record of the shape SETUP. Raises ValueError unless the rules can play it."""
    setup = Setup(
        mode=MODES[record["mode"]],
        seed=record["seed"],
        tuning=Tuning(**record["tuning"]),
        levels=tuple(map(parse_level, record["levels"])),
        power_ups=_rows(record["power_ups"], POWER_UPS),
        perks=_rows(record["perks"], PERKS),
        toll=record["toll"],
        first_number=record["first_number"],
        difficulty=record["difficulty"],
        special=record.get("special"),
        plan=(plan := record.get("plan")) and Plan(*plan)._replace(gifts=tuple(plan[3])),
    )
    if not (setup.levels or setup.plan):
        raise ValueError("no level")
    if setup.plan and not (setup.mode.routes and all(it in setup.perks for it in setup.plan.gifts)):
        raise ValueError("a plan that cannot be followed")
    if setup.tuning != setup.tuning.limited():
        raise ValueError("unplayable tuning")
    widths = [level.columns for level in setup.levels] + [MAX_COLUMNS] * bool(setup.plan)
    if max(widths) * setup.tuning.cell_width > FIELD_WIDTH:
        raise ValueError("level wider than the field")
    if setup.perks and not setup.mode.generate:
        raise ValueError("no level to follow a perk")
    if any(perk.start > perk.strongest for perk in setup.perks.values()):
        raise ValueError("too strong a perk")
    return setup


def _differences(used: object, frozen: object, names: Iterable[str]) -> dict[str, object]:
    return {
        name: getattr(used, name) for name in names if getattr(used, name) != getattr(frozen, name)
    }


def _listed(used: Mapping[str, Row], table: dict[str, Row], numbers: Iterable[str]) -> list[object]:
    listed: list[object] = [[name, _differences(used[name], table[name], numbers)] for name in used]
    assert _rows(listed, table) == used, f"a mode may change only a row's {', '.join(numbers)}"
    return listed


def _rows(listed: Any, table: dict[str, Row]) -> dict[str, Row]:
    return {name: table[name]._replace(**differences) for name, differences in listed}
