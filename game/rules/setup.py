"""Everything that decides a game before its first command."""

from typing import Any, NamedTuple

from .chance import MASK
from .level import Level
from .level_text import compact_text
from .packs import parse_level
from .records import NewerError, expect, number, whole
from .tuning import FIELD_WIDTH, POWER_UPS, Perk, PowerUp, Tuning

MODES = ("cabinet", "campaign", "run", "daily", "custom", "stress")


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


def setup_from_record(record: Any) -> Setup:
    """Raises one of records.MALFORMED unless the rules can play it."""
    if any(name not in Tuning._fields for name in expect(record["tuning"], dict)):
        raise NewerError
    tuning = Tuning(**{name: number(n, 0, 1e7) for name, n in record["tuning"].items()})
    levels = tuple(parse_level(expect(level, str)) for level in record["levels"])
    perks = record["perks"]
    if record["mode"] not in MODES or tuning != tuning.limited() or not (levels or perks):
        raise ValueError("unplayable setup")
    if any(level.columns * tuning.cell_width > FIELD_WIDTH for level in levels):
        raise ValueError("level wider than the field")
    return Setup(
        mode=record["mode"],
        seed=whole(record["seed"], 0, MASK),
        tuning=tuning,
        levels=levels,
        first_number=whole(record["first_number"], 1, 1_000_000),
        power_ups={
            name: PowerUp(*[number(n, 0, 1000) for n in record["power_ups"][name]])
            for name in POWER_UPS
        },
        perks={name: _perk(*perk) for name, perk in perks.items()} if perks else None,
        difficulty=expect(record["difficulty"], str),
    )


def _perk(most: object, adds: Any) -> Perk:
    if any(name not in Tuning._fields or name.startswith(("ticks", "cell")) for name in adds):
        raise ValueError("a perk changes what it cannot")
    return Perk(whole(most, 1, 99), {name: number(n, -1000, 1000) for name, n in adds.items()})
