"""One level, as codes, replays and saves hold it."""

from ..errors import NewerError, Problem
from ..levels import level_text
from ..levels.packs import MAX_LEVEL_LINES, count_lines
from ..rules.level import Level
from . import codes
from .shapes import string

LEVEL_CODE = codes.Format("L", version=1, max_bytes=4096)
LEVEL_TEXT = string(LEVEL_CODE.max_bytes)
# The game wrote this text, so a word that it does not know is a later version's.
NEWER_WORDS = ("unknown brick", "unknown keyword", "unknown palette", "newer levels")


def parse_level(content: str) -> Level:
    if count_lines(content) > MAX_LEVEL_LINES:
        raise Problem("damaged code")
    try:
        (level,) = level_text.parse_levels(content.splitlines(), "")
    except ValueError as error:
        is_newer = isinstance(error, Problem) and error.code in NEWER_WORDS
        raise (NewerError() if is_newer else Problem("damaged code")) from None
    return level


def parse_level_unless_newer(content: str) -> Level | None:
    try:
        return parse_level(content)
    except NewerError:
        return None


def level_to_code(level: Level) -> str:
    return codes.encode(LEVEL_CODE, level_text.compact_text(level).encode())


def level_from_code(code: str) -> Level:
    try:
        return parse_level(codes.decode(LEVEL_CODE, code).decode())
    except UnicodeDecodeError:
        raise Problem("damaged code") from None
