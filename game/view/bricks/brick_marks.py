"""What a brick wears over its material: the mark of its kind, and of the hits that it has left."""

from ...rules.rows import BrickKind
from ..paint import Point
from ..theme import BLACK, CYAN, GROUND, MAGENTA, ORANGE, RED, STEEL, WHITE, YELLOW, Colour, mix
from .materials import Coat, Material

Mark = tuple[Coat, ...]

SILVER = mix(STEEL, WHITE, 0.65)
CRACKS = (
    "L 11 0 14.5 6 10 11 14.5 15 13 20; L 14.5 6 20 9 22.5 14 28 15.5",
    "L 0 7 5 10.5 10 11; L 20 9 22.5 4 28 3; L 5 10.5 4.5 17",
    "L 14.5 15 19 16 21 20; L 5 0 7 5",
)
PLATES = (
    Coat(SILVER, 0.84, "R 0 0 22.8 0 0; R 22.8 0 0 0 0"),
    Coat(GROUND, 0.2, "R 0 12 22.8 0 0; R 22.8 12 0 0 0"),
    Coat(GROUND, 0.9, "L 5.8 0 5.8 20; L 22.2 0 22.2 20; D 2.8 5.4 1.2; D 2.8 14 1.2;"
                      " D 25.2 5.4 1.2; D 25.2 14 1.2", 1.8),
)  # fmt: skip
PANEL = "R 2.2 2.2 2.2 2.6 1.6"
BURST = (
    "P 14 1 16.4 5.6 25 2 21 8 28 10 21 12 25 18 16.4 14.4"
    " 14 19 11.6 14.4 3 18 7 12 0 10 7 8 3 2 11.6 5.6"
)
LOOKS: dict[str, Mark] = {
    "charged": (
        Coat((30, 0, 8), 0.86, "R 1.6 1.6 1.6 1.6 2"),
        Coat(RED, 0.7, "D 14 10 8", is_soft=True),
        Coat(mix(ORANGE, YELLOW, 0.6), 1, BURST),
        Coat(WHITE, 1, "D 14 10 3.6", is_soft=True),
    ),
    "striped": (
        Coat(GROUND, 0.72, "P 0 0 5 0 0 7; P 10 0 15 0 1 20 -4 20; P 20 0 25 0 11 20 6 20;"
                           " P 30 0 35 0 21 20 16 20; P 40 0 26 20 28 20"),
        Coat(SILVER, 1, "R .6 .6 .6 .6 2.6", 1.4),
        Coat(GROUND, 0.45, "R 0 17.6 0 0 0"),
    ),
    "masonry": (
        Coat(WHITE, 0.22, "R 0 0 14 10 0; R 7 10 7 7 0"),
        Coat(GROUND, 0.8, "L 0 9.6 28 9.6; L 14 0 14 9; L 7 10 7 20; L 21 10 21 20", 1.5),
    ),
    "barred": (
        Coat(GROUND, 1, "R 3 3 22 3 1; R 9.3 3 15.7 3 1; R 15.7 3 9.3 3 1; R 22 3 3 3 1"),
    ),
    "button": (Coat(GROUND, 0.86, "R 5.4 2.2 5.4 2.4 2.4"),),
    "glass": (
        Coat(WHITE, 0.6, "P 0 8 4 2 4 8 0 14; P 24 14 28 8 28 14 24 20"),
        Coat((96, 44, 0), 1, "p 4.5 2 4.5 2 14 .6 14 .6 23.5 2 23.5 2 24 14 14 20 14 20 4 14"),
    ),
    "eye": (
        Coat(GROUND, 0.9, PANEL),
        Coat(WHITE, 1, "p 2 10 2 10 9 2.6 19 2.6 26 10 26 10 19 17.4 9 17.4"),
        Coat(RED, 1, "D 14 10 5.8"),
        Coat(BLACK, 1, "D 14 10 3.2"),
        Coat(WHITE, 1, "D 12 8 1.2"),
    ),
}  # fmt: skip
# These kinds have art of their own, in place of their look.
KINDS: dict[str, Mark] = {
    "chaos wall": (
        Coat(MAGENTA, 1, "P 14 10 0 0 0 7; P 14 10 18 0 26 0;"
                         " P 14 10 28 20 28 13; P 14 10 2 20 10 20"),
        Coat(CYAN, 1, "P 14 10 6 0 11 0; P 14 10 28 4 28 9;"
                      " P 14 10 22 20 17 20; P 14 10 0 16 0 11"),
        Coat(GROUND, 0.92, "P 4 3 10 3.4 15 .8 18 3 25.6 1.6 23.4 8 26.4 11 23 13 24 18.4 17 16.8"
                           " 13 19.2 10 16.8 2.6 18 5 12 1.8 9 5.4 7"),
    ),
}  # fmt: skip
MIDDLE = (14.0, 10.0)
BESIDE_BONUS = [(x, y) for y in (3.8, 16, 9.9) for x in (3.2, 24.8)]
RIVETS = [(x, y) for x in (6.5, 14, 21.5) for y in (5.8, 13.8)]


def marks(kind: BrickKind, health: int, material: Material, *, has_bonus: bool) -> list[Mark]:
    """Menders and reinforced bricks count their hits. Others crack, and shed plates and a ring."""
    if kind.look == "layered":
        row = [(14 + (layer - (health - 1) / 2) * 8.8, 10.0) for layer in range(health)]
        places, arm = (BESIDE_BONUS[-health:], 2.5) if has_bonus else (row, 3.3)
        return [_crosses(places, arm, GROUND, WHITE)]
    if kind.look == "riveted":
        return [_rivets((BESIDE_BONUS if has_bonus else RIVETS)[:health])]
    worn: list[Mark] = []
    if health > 1:
        worn.append((Coat(WHITE, 0.34, material.ring, 2.8), Coat(GROUND, 0.78, material.ring, 1.6)))
    if cracks := "; ".join(CRACKS[: kind.hits - health]):
        worn.append((Coat(WHITE, 0.7, cracks, 2.7), Coat(GROUND, 1, cracks, 1.5)))
    if health > 2:
        worn.append(PLATES)
    if kind.look == "crossed":
        places, arm = (BESIDE_BONUS[4:], 3) if has_bonus else ([MIDDLE], 6.2)
        worn.append(_crosses(places, arm, WHITE, GROUND))
    elif kind.look in LOOKS:
        worn.append(KINDS.get(kind.id, LOOKS[kind.look]))
    if kind.icon and has_bonus:
        worn.append((Coat(GROUND, 0.86, "R 1.2 4.5 14 4.5 2"),))  # its icon has moved aside
    return worn


def _crosses(places: list[Point], arm: float, colour: Colour, rim: Colour) -> Mark:
    def bars(long: float, short: float) -> str:
        return "; ".join(
            f"P {x - dx} {y - dy} {x + dx} {y - dy} {x + dx} {y + dy} {x - dx} {y + dy}"
            for x, y in places
            for dx, dy in ((long, short), (short, long))
        )

    return Coat(rim, 0.8, bars(arm + 1, 0.3 * arm + 1)), Coat(colour, 1, bars(arm, 0.3 * arm))


def _rivets(places: list[Point]) -> Mark:
    """They are dark and small: a late level is full of them."""
    return tuple(
        Coat(colour, cover, "; ".join(f"D {x} {y + down} {radius}" for x, y in places))
        for colour, cover, down, radius in ((WHITE, 0.85, 0.4, 3.6), (GROUND, 1, 0, 2.4))
    )
