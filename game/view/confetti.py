"""Small bricks and sparks that burst from the middle of an area, and fall out of it."""

from math import cos, exp, sin, tau

from pygame import Rect

from ..chance import Chance
from .icons import icon
from .motions import SPARK, Motion
from .paint import Sprite, block, centred
from .theme import CYAN, GREEN, MAGENTA, ORANGE, WHITE, YELLOW

PIECES = 44
COLOURS = YELLOW, CYAN, MAGENTA, GREEN, ORANGE
DRAG = 7
TUMBLE_STAGES, TUMBLE_SPEED = 4, 12


def confetti(area: Rect, size: int) -> Motion:
    """No piece leaves the area, so words outside it can be read all the while."""
    chance, within = Chance(1), area.inflate(-size, -size)
    throws = [(chance.between(0.15, 0.55), chance.between(1.1, 1.8)) for _ in range(PIECES)]

    def at(share: float) -> list[Sprite]:
        sprites, flown, fallen = [], 1 - exp(-DRAG * share), share**3
        for index, (reach, weight) in enumerate(throws):
            turn = index * tau / PIECES
            x = area.centerx + area.width * flown * reach * cos(turn)
            y = area.centery + area.height * (flown * reach * sin(turn) + fallen * weight)
            stage = 1 + round(abs(sin(index + TUMBLE_SPEED * share)) * (TUMBLE_STAGES - 1))
            brick = block(size, size * stage // (TUMBLE_STAGES + 2), COLOURS[index % len(COLOURS)])
            if within.collidepoint(x, y):
                sprites.append(centred(brick if index % 4 else icon(SPARK, size, WHITE), x, y))
        return sprites

    return at
