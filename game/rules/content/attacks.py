"""Every attack that a boss may have."""

from ..rows import Attack

_ROWS = (
    Attack("beam", ((-22, 22),), warning_seconds=0.9, effect="freeze"),
    Attack("wave", ((-70, 70),), warning_seconds=1.2, effect="shrink"),
    Attack("jaws", ((-170, -70), (70, 170)), warning_seconds=1.0, effect="shrink"),
    Attack("rain", ((-175, -145), (-15, 15), (145, 175)), warning_seconds=1.1, effect="freeze"),
)
ATTACKS = {row.id: row for row in _ROWS}
