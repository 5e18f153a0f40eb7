"""Two badges circle in on each other."""

from collections.abc import Sequence
from math import cos, pi, sin

from pygame import Rect

from ..rules.rows import Perk
from .badges import badge
from .motions import Motion
from .paint import Sprite, centred


def meeting(parents: Sequence[Perk], stage: Rect) -> Motion:
    """They are gone once they have met."""
    side = min(stage.size)

    def at(share: float) -> list[Sprite]:
        done, sprites = share**2, []
        for index, parent in enumerate(parents if share < 1 else ()):
            turn, reach = pi * (index + 1 + done), 0.4 * side * (1 - done)
            place = stage.centerx + reach * cos(turn), stage.centery + reach * sin(turn)
            sprites.append(centred(badge(parent, side * 2 // 5), *place))
        return sprites

    return at
