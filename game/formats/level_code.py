"""One level, as codes, replays and saves hold it."""

from ..errors import NewerError, Problem
from ..levels import level_text
from ..levels.packs import MAX_LEVEL_LINES, count_lines
from ..rules.level import Level
from . import codes
from .shapes import string

LEVEL_CODE = codes.Format("L", version=1, max_bytes=4096)
LEVEL_TEXT = string(LEVEL_CODE.max_bytes)
# No version writes such text. Any other that cannot be read has a later one's words or sizes.
MALFORMED_TEXT = ("row before level", "no rows", "uneven row")


def parse_level(content: str) -> Level:
    if count_lines(content) > MAX_LEVEL_LINES:
        raise Problem("damaged code")
    try:
        (level,) = level_text.parse_levels(content.splitlines(), "")
    except ValueError as error:
        is_newer = isinstance(error, Problem) and error.code not in MALFORMED_TEXT
        raise (NewerError() if is_newer else Problem("damaged code")) from None
    return level


def parse_stored_level(content: str) -> Level | None:
    """None if this version cannot read it. Storage has a checksum, so a later one wrote it."""
    try:
        return parse_level(content)
    except Problem:
        return None


def level_to_code(level: Level) -> str:
    return codes.encode(LEVEL_CODE, level_text.compact_text(level).encode())


def level_from_code(code: str) -> Level:
    try:
        return parse_level(codes.decode(LEVEL_CODE, code).decode())
    except UnicodeDecodeError:
        raise Problem("damaged code") from None
