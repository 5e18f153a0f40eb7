"""Read LBreakout2 level sets, mapping their bricks and bonuses to their counterparts."""

from collections.abc import Iterator
from functools import lru_cache

from ..rules.content.bricks import BRICK_KINDS
from ..rules.level import MAX_COLUMNS, MAX_ROWS, MAX_TEXT, PALETTES, Brick, Level, tidy
from .level_text import keyword_and_value, problem_at

# A level is positional: Level:, author, name, Bricks:, 18 rows, Bonus:, 18 rows.
BRICKS_AT = 3
BONUS_AT = BRICKS_AT + 1 + MAX_ROWS
LEVEL_LINES = BONUS_AT + 1 + MAX_ROWS
TELLING_CHARACTERS = 100_000  # far more than any title above the first level

BRICKS = {
    "E": ("steel", "w"),
    "#": ("stone", "w"),
    "@": ("chaos wall", "w"),
    "a": ("plain", "w"),
    "b": ("tough", "w"),
    "c": ("armoured", "w"),
    "v": ("hidden 4", "w"),
    "*": ("explosive", "o"),
    "!": ("growing", "c"),
    **{own: (f"mending {hits}", "g") for hits, own in enumerate("xyz", 1)},
    **{own: ("plain", ours) for own, ours in zip("defghijk", "roygbcpw", strict=True)},
}
BONUSES = {
    **{str(pips - 1): f"prize {pips}" for pips in range(1, 7)},
    "g": "gold shower", "+": "wide", "-": "shrink", "l": "life", "s": "catch", "m": "pierce",
    "j": "joker", "b": "extra ball", "w": "floor", "f": "freeze", "p": "cannon", "?": "lucky dip",
    ">": "fast", "<": "slow", "}": "magnet", "{": "bad magnet", "d": "darkness", "c": "chaos",
    "~": "ghost", "!": "reset", "&": "more time", "*": "blast ball", "W": "weak",
}  # fmt: skip


def is_lbreakout(content: str) -> bool:
    """Above the first level, "Bricks:" may be a title."""
    lines = content[:TELLING_CHARACTERS].splitlines()
    keywords = [keyword_and_value(line)[0] for line in lines if ":" in line]
    return "level" in keywords and "bricks" in keywords[keywords.index("level") :]


def parse_levels(lines: list[str], source: str) -> Iterator[Level]:
    index = count = 0
    while index < len(lines):
        keyword, _ = keyword_and_value(lines[index])
        if keyword == "level":
            yield _level(lines, index, source)._replace(palette=count // 5 % PALETTES + 1)
            index, count = index + LEVEL_LINES, count + 1
        elif keyword in ("bricks", "bonus") or (count and lines[index].strip()):
            raise problem_at(source, index + 1, "lbreakout line expected", word="Level:")
        else:
            index += 1  # a version line, a title, or a gap between levels


def _level(lines: list[str], start: int, source: str) -> Level:
    block = lines[start : start + LEVEL_LINES]
    for offset, word in ((BRICKS_AT, "Bricks:"), (BONUS_AT, "Bonus:")):
        if offset < len(block) and keyword_and_value(block[offset])[0] != word[:-1].lower():
            raise problem_at(source, start + offset + 1, "lbreakout line expected", word=word)
    if len(block) < LEVEL_LINES:
        raise problem_at(source, len(lines), "lbreakout file cut")
    bricks, bonuses = _grid(block[BRICKS_AT + 1 : BONUS_AT]), _grid(block[BONUS_AT + 1 :])
    return Level(
        name=tidy(block[2][:MAX_TEXT]),
        columns=MAX_COLUMNS,
        cells=tuple(map(_brick, bricks, bonuses)),
        author=tidy(block[1][:MAX_TEXT]),
    )


def _grid(rows: list[str]) -> str:
    return "".join([row[:MAX_COLUMNS].ljust(MAX_COLUMNS) for row in rows])


@lru_cache(maxsize=2048)
def _brick(letter: str, bonus: str) -> Brick | None:
    if letter not in BRICKS:
        return None
    name, colour = BRICKS[letter]
    kind = BRICK_KINDS[name]
    return Brick(kind, colour, BONUSES.get(bonus, "") if kind.holds_bonus else "")
