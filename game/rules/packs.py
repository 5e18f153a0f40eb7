"""Open a file of levels in either format, or one level from a code."""

from collections.abc import Iterator

from .. import text
from . import codes, level_text
from .errors import InputError
from .level import Level

MAX_PACK_BYTES = 8 * 1024 * 1024
MAX_PACK_LEVELS = 10_000
MAX_PACK_LINES = 50 * MAX_PACK_LEVELS
LEVEL_CODE = codes.Format("L", version=1, max_bytes=4096)


def decode_pack(data: bytes, source: str) -> str:
    if len(data) > MAX_PACK_BYTES:
        raise InputError(text.FILE_TOO_BIG.format(source=source, most=MAX_PACK_BYTES >> 20))
    return data.decode("utf-8-sig", errors="replace")


def parse_pack(content: str, source: str) -> Iterator[Level]:
    """Levels arrive one by one, so an error may follow good ones. `source` names the file."""
    from . import lbreakout  # the campaign does not need it

    lines = content.splitlines()
    if len(lines) > MAX_PACK_LINES:
        raise InputError(text.TOO_MANY_LINES.format(source=source, most=MAX_PACK_LINES))
    parse = lbreakout.parse_levels if lbreakout.is_lbreakout(lines) else level_text.parse_levels
    count = 0
    for count, level in enumerate(parse(lines, source), 1):
        if count > MAX_PACK_LEVELS:
            raise InputError(text.TOO_MANY_LEVELS.format(source=source, most=MAX_PACK_LEVELS))
        yield level
    if count == 0:
        raise InputError(text.NO_LEVELS.format(source=source))


def parse_level(content: str) -> Level:
    """Exactly one level in Carom's format, as codes, replays and saves hold it."""
    levels = list(level_text.parse_levels(content.splitlines(), text.CODE))
    if len(levels) != 1:
        raise InputError(text.CODE_DAMAGED)
    return levels[0]


def level_to_code(level: Level) -> str:
    return codes.encode(LEVEL_CODE, level_text.compact_text(level).encode())


def level_from_code(code: str) -> Level:
    return parse_level(codes.decode(LEVEL_CODE, code).decode(errors="replace"))
