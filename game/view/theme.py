"""Colours."""

from typing import NamedTuple, Protocol

from pygame import Surface

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
GROUND: Colour = (7, 8, 26)
PANEL: Colour = (20, 23, 58)
INK: Colour = (238, 243, 255)
MUTED: Colour = (160, 170, 214)
CYAN: Colour = (53, 230, 255)
MAGENTA: Colour = (255, 79, 216)
YELLOW: Colour = (255, 225, 77)
ORANGE: Colour = (255, 146, 43)
GREEN: Colour = (70, 240, 130)
RED: Colour = (255, 64, 92)
BLUE: Colour = (74, 125, 255)
VIOLET: Colour = (184, 104, 255)
STEEL: Colour = (134, 146, 178)
STONE: Colour = (150, 116, 104)


class OwnScenery(Protocol):
    def filling(self, size: tuple[int, int]) -> Surface | None: ...


class Palette(NamedTuple):
    sky: Colour
    accent: Colour  # the frame and the instruments
    glow: Colour  # behind a level's picture
    scenery: str  # which of places/
    material: str  # of its bricks
    bricks: dict[str, Colour]
    ball: Colour = WHITE
    picture: OwnScenery | None = None

    def __hash__(self) -> int:
        return hash(self[:5])


def _bricks(colours: str) -> dict[str, Colour]:
    channels = [bytes.fromhex(word) for word in colours.split()]
    return {name: (r, g, b) for name, (r, g, b) in zip("roygcbpw", channels, strict=True)}


PALETTES = (
    Palette((14, 22, 70), CYAN, BLUE, "grid", "plain",
            _bricks("00ffff " * 8), ball=(255, 255, 0)),
    Palette((88, 22, 112), MAGENTA, (255, 96, 150), "neon-dawn", "glass",
            _bricks("ff3d7f ff8f3d ffe14d 4df0a0 35e6ff 5a7dff c45cff dfe4ff")),
    Palette((22, 58, 112), CYAN, (110, 190, 255), "steel-city", "plate",
            _bricks("ff5462 ffa033 ffd83d 5fe08c 3fd8f0 3f8cff 9d7bff d2e2f5")),
    Palette((116, 20, 40), (255, 110, 50), (255, 70, 50), "powder-peaks", "rock",
            _bricks("ff4030 ff8a1f ffd426 a6e03c 40dcd0 5c84f5 e055c8 ffe6d0")),
    Palette((10, 84, 66), GREEN, (90, 230, 170), "wild-garden", "leaf",
            _bricks("ff5577 ffa040 f5ec50 45e865 3ae8cf 4a9bff d673f5 e6f7de")),
    Palette((6, 62, 128), (60, 170, 255), (60, 200, 255), "the-deep", "sea glass",
            _bricks("ff6685 ff9c63 ffe680 3fe8b8 40dcff 3d7bff a678ff d6f2ff")),
    Palette((54, 24, 128), VIOLET, (220, 100, 255), "far-orbit", "crystal",
            _bricks("ff4578 ff9642 ffea61 5cf59b 4de8ff 6b78ff cc61ff ebe3ff")),
)  # fmt: skip
CLASSIC_PALETTE = PALETTES[0]

NAMED_COLOURS = {
    "cyan": CYAN, "magenta": MAGENTA, "yellow": YELLOW, "orange": ORANGE, "green": GREEN,
    "red": RED, "blue": BLUE, "violet": VIOLET, "steel": STEEL, "stone": STONE,
}  # fmt: skip


def mix(first: Colour, second: Colour, share: float) -> Colour:
    (r, g, b), (to_r, to_g, to_b) = first, second
    return int(r + (to_r - r) * share), int(g + (to_g - g) * share), int(b + (to_b - b) * share)
