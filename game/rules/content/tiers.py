"""The eight tiers of a Run. A win opens the next."""

from typing import NamedTuple


class Tier(NamedTuple):
    number: int
    start_speed: float  # times the balls', and they reach their top speed as much sooner
    top_speed: float
    weight: float  # times the hits that a level or a boss takes
    extra_hazards: int = 0  # besides the one that a route shows
    harm: float = 1  # times the odds of harmful drops
    lives: int = 5


_ROWS = (
    Tier(1, 1.0, 1.0, 1.0),
    Tier(2, 1.1, 1.25, 1.1),
    Tier(3, 1.2, 1.5, 1.2, harm=1.5),
    Tier(4, 1.3, 1.8, 1.3, 1, harm=1.5),
    Tier(5, 1.45, 2.1, 1.4, 1, harm=2, lives=4),
    Tier(6, 1.6, 2.4, 1.5, 1, harm=2, lives=4),
    Tier(7, 1.75, 2.7, 1.6, 2, harm=2, lives=3),
    Tier(8, 1.9, 3.2, 1.7, 2, harm=3, lives=3),
)
TIERS = {row.number: row for row in _ROWS}
