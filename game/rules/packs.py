"""Open a file of levels in either format, or one level from a code."""

from collections.abc import Iterator
from math import fsum

from .. import text
from . import codes, level_text
from .errors import InputError
from .level import Level
from .records import words

MAX_PACK_BYTES = 8 * 1024 * 1024
MAX_PACK_LEVELS = 10_000
MAX_STRETCH = 100_000  # characters in one line, or above the first level
MAX_LEVEL_LINES = 50
MAX_PACK_LINES = MAX_LEVEL_LINES * MAX_PACK_LEVELS
LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"  # all at which `splitlines` splits
LEVEL_CODE = codes.Format("L", version=1, max_bytes=4096)
LEVEL_TEXT = words(LEVEL_CODE.max_bytes)


def check_size(data: bytes, source: str, most: int) -> None:
    if len(data) > most:
        raise InputError(text.FILE_TOO_BIG.format(source=source, most=most >> 20))


def decode_pack(data: bytes, source: str) -> str:
    from . import lbreakout  # the campaign does not need it

    check_size(data, source, MAX_PACK_BYTES)
    try:
        return decode_text(data, source)
    except InputError:
        content = data.decode("latin-1")  # the encoding that LBreakout2 itself writes
        if lbreakout.is_lbreakout(content):
            return content
        raise


def decode_text(data: bytes, source: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise level_text.LineError(source, line, text.NOT_UTF_8) from None


def parse_pack(content: str, source: str, *, may_be_sheet: bool = True) -> Iterator[Level]:
    """Levels arrive one by one, so an error may follow good ones. `source` names the file."""
    from . import lbreakout, sheets  # the campaign does not need them

    if _count_lines(content) > MAX_PACK_LINES:
        raise InputError(text.TOO_MANY_LINES.format(source=source, most=MAX_PACK_LINES))
    if "level" not in content[:MAX_STRETCH].lower():
        raise InputError(text.NO_LEVELS.format(source=source))
    lines = content.splitlines()
    if len(longest := max(lines, key=len)) > MAX_STRETCH:
        cause = text.TEXT_TOO_LONG.format(most=f"{MAX_STRETCH:,}")
        raise level_text.LineError(source, lines.index(longest) + 1, cause)
    if lbreakout.is_lbreakout(content):
        levels = lbreakout.parse_levels(lines, source)
    else:
        levels = level_text.parse_levels(
            sheets.plain_lines(lines, source) if may_be_sheet else lines, source
        )
    count = 0
    for count, level in enumerate(levels, 1):
        if count > MAX_PACK_LEVELS:
            raise InputError(text.TOO_MANY_LEVELS.format(source=source, most=MAX_PACK_LEVELS))
        yield level
    if count == 0:
        raise InputError(text.NO_LEVELS.format(source=source))


def parse_level(content: str) -> Level:
    """Exactly one level in Carom's format, as codes, replays and saves hold it."""
    if _count_lines(content) > MAX_LEVEL_LINES:
        raise InputError(text.CODE_DAMAGED)
    levels = list(level_text.parse_levels(content.splitlines(), text.CODE))
    if len(levels) != 1:
        raise InputError(text.CODE_DAMAGED)
    return levels[0]


def level_to_code(level: Level) -> str:
    return codes.encode(LEVEL_CODE, level_text.compact_text(level).encode())


def level_from_code(code: str) -> Level:
    return parse_level(decode_text(codes.decode(LEVEL_CODE, code), text.CODE))


def _count_lines(content: str) -> int:
    """Without making them: millions of short lines would take far more memory than their file."""
    return int(fsum(map(content.count, LINE_ENDS))) - content.count("\r\n")
