"""The eight tiers of a Run. A win opens the next."""

from typing import NamedTuple


class Tier(NamedTuple):
    number: int
    speed: float  # times the balls'
    weight: float  # times the hits that a level or a boss takes
    extra_hazards: int = 0  # besides the one that a route shows
    harm: float = 1  # times the odds of harmful drops


_ROWS = (
    Tier(1, 1.0, 1.0),
    Tier(2, 1.15, 1.05),
    Tier(3, 1.3, 1.1, harm=1.5),
    Tier(4, 1.45, 1.15, 1, harm=1.5),
    Tier(5, 1.6, 1.2, 1, harm=2),
    Tier(6, 1.75, 1.25, 1, harm=2),
    Tier(7, 1.9, 1.3, 2, harm=2),
    Tier(8, 2.1, 1.35, 2, harm=3),
)
TIERS = {row.number: row for row in _ROWS}
