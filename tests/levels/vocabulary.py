"""Every word that a cell of level text can be."""

from game.levels.words import word_of
from game.rules.content.bricks import BRICK_KINDS
from game.rules.content.power_ups import POWER_UPS
from game.rules.level import COLOURS, Brick

EVERY_BRICK = [
    Brick(kind, colour, bonus)
    for kind in BRICK_KINDS.values()
    for colour in ("w" if kind.is_wall else COLOURS)
    for bonus in ["", *(POWER_UPS if kind.holds_bonus else ())]
]
BRICKS = {word_of(brick): brick for brick in (None, *EVERY_BRICK)}
