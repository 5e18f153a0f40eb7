"""Every paddle that a Run can be played with."""

from typing import NamedTuple


class Paddle(NamedTuple):
    id: str
    family: str
    special: str  # the power-up that its full meter fires
    perk: str  # that it starts with


_ROWS = (
    Paddle("lancer", "carom", "lance", "follow through"),
    Paddle("sapper", "blast", "airstrike", "percussion"),
    Paddle("tesla", "lightning", "thunderclap", "arc"),
    Paddle("shepherd", "swarm", "flock", "mitosis"),
    Paddle("gunship", "guns", "broadside", "gunner"),
    Paddle("warden", "control", "stasis", "treasure"),
)
PADDLES = {row.id: row for row in _ROWS}
