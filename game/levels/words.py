"""A cell's word in level text: a colour, a kind's mark, and the letters of a bonus."""

from functools import cache

from ..rules.content.bricks import BRICK_KINDS
from ..rules.content.power_ups import POWER_UPS
from ..rules.level import COLOURS, Brick

EMPTY = "."
_KINDS = {(kind.is_wall, kind.mark): kind for kind in BRICK_KINDS.values()}
_BONUSES = {"": ""} | {row.letter: row.id for row in POWER_UPS.values()}
_LONGEST_MARK = max([len(mark) for _, mark in _KINDS])


@cache
def brick_of(word: str) -> Brick | None:
    """Raises KeyError for a word that is none. A wall has no colour."""
    if word == EMPTY:
        return None
    is_wall = word[:1] not in COLOURS
    rest = word if is_wall else word[1:]
    for length in range(_LONGEST_MARK, -1, -1):
        kind, bonus = _KINDS.get((is_wall, rest[:length])), _BONUSES.get(rest[length:])
        if word and kind and bonus is not None and (kind.holds_bonus or not bonus):
            return Brick(kind, bonus=bonus) if is_wall else Brick(kind, word[0], bonus)
    raise KeyError(word)


@cache
def word_of(brick: Brick | None) -> str:
    if brick is None:
        return EMPTY
    colour = "" if brick.kind.is_wall else brick.colour
    return colour + brick.kind.mark + (POWER_UPS[brick.bonus].letter if brick.bonus else "")
