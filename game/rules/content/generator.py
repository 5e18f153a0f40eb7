"""Levels for stored Runs without a plan: mirrored patterns that harden with their number."""

from collections.abc import Callable, Iterable

from ...chance import Chance
from ..level import MAX_ROWS, PALETTES, Brick, Level
from ..rows import PowerUp
from .bricks import BRICK_KINDS

COLUMNS = 13
MIDDLE = COLUMNS // 2
RAINBOW = "roygcbp"

# From a cell's distance to the middle column, its row, the rows in all and a variant of 0 to 2,
# to the number of its colour band; None leaves the cell empty.
Pattern = Callable[[int, int, int, int], int | None]


def _diamond(across: int, row: int, rows: int, variant: int) -> int | None:
    ring = across + abs(2 * row - rows + 1) // 2
    return ring if ring <= rows // 2 + 2 and ring != variant + 1 else None


def _frames(across: int, row: int, rows: int, variant: int) -> int | None:
    ring = min(MIDDLE - across, row, rows - 1 - row)
    return ring if ring % 3 != variant or ring == 0 else None


def _chevrons(across: int, row: int, rows: int, variant: int) -> int | None:
    band, place = divmod(row + (across if variant else MIDDLE - across), 4)
    return band if place < 3 - variant // 2 else None


def _blocks(across: int, row: int, rows: int, variant: int) -> int | None:
    column, band = (across + 1) // 3, row // (2 + variant % 2)
    return band if (column + band + variant) % 2 else None


def _pyramid(across: int, row: int, rows: int, variant: int) -> int | None:
    depth = rows - 1 - row if variant == 1 else row
    return depth // 2 if across * rows <= (depth + 1) * (MIDDLE + 1) else None


def _pillars(across: int, row: int, rows: int, variant: int) -> int | None:
    return (row + across) // 3 if (across + variant) % 3 or row == 0 else None


def _waves(across: int, row: int, rows: int, variant: int) -> int | None:
    band, place = divmod(row + (0, 1, 2, 1)[(across + variant) % 4], 3)
    return band if place < 2 else None


PATTERNS: dict[str, Pattern] = {
    "Diamond": _diamond,
    "Frames": _frames,
    "Chevrons": _chevrons,
    "Blocks": _blocks,
    "Pyramid": _pyramid,
    "Pillars": _pillars,
    "Waves": _waves,
}


def generate_level(seed: int, number: int, power_ups: Iterable[PowerUp]) -> Level:
    bonuses = [row.id for row in power_ups if row.in_generated_levels and not row.is_harmful]
    chance = Chance(seed * 7919 + number * 104_729)
    name = list(PATTERNS)[(seed + 3 * number) % len(PATTERNS)]  # never twice in a row
    variant, first_colour = chance.below(3), chance.below(len(RAINBOW))
    rows = min(8 + number // 2, MAX_ROWS - 1)
    kinds: dict[int, str] = {}  # by band, so that the tough bricks make a pattern too

    cells: list[Brick | None] = [None] * COLUMNS
    for row in range(rows):
        half: list[Brick | None] = []
        for across in range(MIDDLE + 1):
            band = PATTERNS[name](across, row, rows, variant)
            if band is None:
                half.append(_obstacle(chance, number, across, row))
                continue
            if band not in kinds:
                kinds[band] = _band_kind(chance, number)
            colour = RAINBOW[(first_colour + band) % len(RAINBOW)]
            half.append(_brick(chance, number, kinds[band], colour, bonuses))
        cells += half[:0:-1] + half
    palette = (number - 1) // 2 % PALETTES + 1
    return Level(name, COLUMNS, tuple(cells), palette=palette)


def _band_kind(chance: Chance, number: int) -> str:
    late = max(number - 6, 0)  # from here on, armour must keep pace with the perks
    return chance.weighted(
        {
            "plain": max(16 - number, 1),
            "tough": number - 1,
            "armoured": late * late / 3,
            "healing": 1 if number > 5 else 0,
            "hidden": 0.7 if number > 7 else 0,
        }
    )


def _brick(chance: Chance, number: int, kind: str, colour: str, bonuses: list[str]) -> Brick:
    plenty = min(1, 10 / number)
    if chance.happens(0.03 * plenty):
        return Brick(BRICK_KINDS["explosive"], "o")
    has_bonus = bonuses and chance.happens(0.05 * plenty)
    return Brick(BRICK_KINDS[kind], colour, chance.pick(bonuses) if has_bonus else "")


def _obstacle(chance: Chance, number: int, across: int, row: int) -> Brick | None:
    """Steel stands only on a sparse lattice, where it can never wall a brick in."""
    on_lattice = across % 2 == 0 and row % 3 == 2
    is_steel = on_lattice and chance.happens(min(number - 2, 12) * 0.05)
    return Brick(BRICK_KINDS["steel"]) if is_steel else None
