"""Open a file of levels in either format."""

from collections.abc import Iterator
from math import fsum

from ..errors import Problem
from ..rules.level import Level
from . import level_text
from .level_text import problem_at

MAX_PACK_BYTES = 8 * 1024 * 1024
MAX_PACK_LEVELS = 10_000
MAX_STRETCH = 100_000  # characters in one line, or above the first level
MAX_LEVEL_LINES = 50
MAX_PACK_LINES = MAX_LEVEL_LINES * MAX_PACK_LEVELS
LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"  # all at which `splitlines` splits


def check_size(data: bytes, source: str, most: int) -> None:
    if len(data) > most:
        raise Problem("file too big", source=source, most=most >> 20)


def decode_pack(data: bytes, source: str) -> str:
    from . import lbreakout  # the campaign does not need it

    check_size(data, source, MAX_PACK_BYTES)
    try:
        return decode_text(data, source)
    except Problem:
        content = data.decode("latin-1")  # the encoding that LBreakout2 itself writes
        if lbreakout.is_lbreakout(content):
            return content
        raise


def decode_text(data: bytes, source: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise problem_at(source, line, "not utf-8") from None


def parse_pack(content: str, source: str, *, may_be_sheet: bool = True) -> Iterator[Level]:
    """Levels arrive one by one, so an error may follow good ones. `source` names the file."""
    from . import lbreakout, sheets  # the campaign does not need them

    if count_lines(content) > MAX_PACK_LINES:
        raise Problem("too many lines", source=source, most=MAX_PACK_LINES)
    if "level" not in content[:MAX_STRETCH].lower():
        raise Problem("no levels", source=source)
    lines = content.splitlines()
    if len(longest := max(lines, key=len)) > MAX_STRETCH:
        raise problem_at(source, lines.index(longest) + 1, "text too long", most=MAX_STRETCH)
    if lbreakout.is_lbreakout(content):
        levels = lbreakout.parse_levels(lines, source)
    else:
        levels = level_text.parse_levels(
            sheets.plain_lines(lines, source) if may_be_sheet else lines, source
        )
    count = 0
    for count, level in enumerate(levels, 1):
        if count > MAX_PACK_LEVELS:
            raise Problem("too many levels", source=source, most=MAX_PACK_LEVELS)
        yield level
    if count == 0:
        raise Problem("no levels", source=source)


def count_lines(content: str) -> int:
    """Without making them: millions of short lines would take far more memory than their file."""
    return int(fsum(map(content.count, LINE_ENDS))) - content.count("\r\n")
