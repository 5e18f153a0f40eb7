"""Everything that decides a game before its first command."""

from typing import Any, NamedTuple

from .chance import MASK
from .level import MAX_TEXT, Level
from .level_text import compact_text
from .packs import LEVEL_TEXT, parse_level
from .records import (
    NewerError,
    fields,
    list_of,
    map_of,
    number,
    one_of,
    optional,
    row,
    whole,
    words,
)
from .tuning import DIFFICULTIES, FIELD_WIDTH, POWER_UPS, Perk, PowerUp, Tuning

MODES = ("cabinet", "campaign", "run", "daily", "custom", "stress")
MAX_LEVELS = 2000  # in one game; a Run takes most of a day to get there
MAX_PERK_KINDS = 200


class Setup(NamedTuple):
    mode: str
    seed: int
    tuning: Tuning
    levels: tuple[Level, ...]  # with perks, generated ones follow
    first_number: int = 1
    power_ups: dict[str, PowerUp] = POWER_UPS
    perks: dict[str, Perk] | None = None  # offered between levels; without them, one level
    difficulty: str = "normal"  # a label for records; the tuning has the numbers


def setup_to_record(setup: Setup) -> dict[str, object]:
    return setup._asdict() | {
        "tuning": setup.tuning._asdict(),
        "levels": [compact_text(level) for level in setup.levels],
    }


def _tuning_name(name: str) -> None:
    if name not in Tuning._fields:
        raise NewerError


_PERKS_MAY_CHANGE = [name for name in Tuning._fields if not name.startswith(("ticks", "cell"))]
_PERK = row(whole(1, 99), map_of(one_of(_PERKS_MAY_CHANGE), number(-1000, 1000)))
SETUP = fields(
    tuning=map_of(_tuning_name, number(0, 1e7)),
    mode=one_of(MODES),
    seed=whole(0, MASK),
    levels=list_of(LEVEL_TEXT, MAX_LEVELS, least=1),
    first_number=whole(1, 1_000_000),
    power_ups=fields(**dict.fromkeys(POWER_UPS, row(*[number(0, 1000)] * len(PowerUp._fields)))),
    perks=optional(map_of(words(MAX_TEXT), _PERK, MAX_PERK_KINDS)),
    difficulty=one_of(DIFFICULTIES),
)


def setup_from_record(record: Any) -> Setup:
    """From a record of the shape SETUP. Raises ValueError unless the rules can play it."""
    tuning, perks = Tuning(**record["tuning"]), record.get("perks")
    levels = tuple(map(parse_level, record["levels"]))
    if tuning != tuning.limited():
        raise ValueError("unplayable tuning")
    if any(level.columns * tuning.cell_width > FIELD_WIDTH for level in levels):
        raise ValueError("level wider than the field")
    return Setup(
        mode=record["mode"],
        seed=record["seed"],
        tuning=tuning,
        levels=levels,
        first_number=record["first_number"],
        power_ups={name: PowerUp(*record["power_ups"][name]) for name in POWER_UPS},
        perks={name: Perk(*perk) for name, perk in perks.items()} if perks else None,
        difficulty=record["difficulty"],
    )
