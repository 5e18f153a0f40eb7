"""Small bricks and sparks that burst from a point, and fall out of sight."""

from math import cos, exp, sin, tau

from pygame import Rect

from ..chance import Chance
from .evolving import SPARK
from .icons import icon
from .paint import Sprite, block, centred
from .theme import CYAN, GREEN, MAGENTA, ORANGE, WHITE, YELLOW

SECONDS = 3.0
PIECES = 72
COLOURS = YELLOW, CYAN, MAGENTA, GREEN, ORANGE
DRAG = 3.5  # a second
TUMBLE_STAGES = 4


def confetti(area: Rect, centre: tuple[int, int], size: int, seconds: float) -> list[Sprite]:
    chance, sprites = Chance(1), []
    flown = (1 - exp(-DRAG * seconds)) * min(area.width, area.height)
    fallen = (seconds / SECONDS) ** 2 * area.height
    for index in range(PIECES):
        turn, reach = index * tau / PIECES, flown * chance.between(0.12, 0.6)
        x = centre[0] + reach * cos(turn)
        y = centre[1] + reach * sin(turn) * 0.6 + fallen * chance.between(1.4, 2.4)
        stage = 1 + round(abs(sin(index + 6 * seconds)) * (TUMBLE_STAGES - 1))
        brick = block(size, size * stage // (TUMBLE_STAGES + 2), COLOURS[index % len(COLOURS)])
        if y < area.bottom:
            sprites.append(centred(brick if index % 4 else icon(SPARK, size, WHITE), x, y))
    return sprites
