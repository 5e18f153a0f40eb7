"""A record with a setup, as short codes hold it.

It stays JSON that describes itself, deflated against a phrasebook of what built-in games say. The
cells of its levels follow through an arithmetic coder, to which the caller may add more.
"""

import zlib
from typing import Any

from ..errors import NewerError
from ..levels.level_text import keyword_and_value
from ..rules.level import MAX_COLUMNS, MAX_ROWS
from .arithmetic import Coder, Reader
from .level_code import LEVEL_TEXT
from .packed_cells import code_cells
from .phrasebook import PHRASEBOOK
from .shapes import integer, list_of, parse_json, row, to_json

MAX_LEVELS = 100
MAX_BYTES = 500_000  # of JSON
BARE = -zlib.MAX_WBITS  # no header and no checksum, since the code has its own
# A level apart from its cells: the lines with a keyword, columns, rows, and the different words.
OUTLINES = list_of(row(LEVEL_TEXT, integer(1), integer(1), LEVEL_TEXT), MAX_LEVELS)


def pack_record(record: Any, coder: Coder) -> bytes:
    """What the coder has written must follow these bytes."""
    return deflate(to_json(outlined(record, coder)), PHRASEBOOK)


def unpack_record(payload: bytes) -> tuple[Any, Coder]:
    """Raises one of MALFORMED for junk. The record has yet to be checked."""
    inflater = zlib.decompressobj(BARE, PHRASEBOOK.encode())
    try:
        content = inflater.decompress(payload, MAX_BYTES)
    except zlib.error as error:
        # A later phrasebook has more in front of ours.
        raise (NewerError() if "too far back" in str(error) else ValueError(error)) from None
    if not inflater.eof:
        raise ValueError("cut or too long")
    record, coder = parse_json(content.decode()), Reader(inflater.unused_data)
    OUTLINES(outlines := record["setup"]["levels"])
    record["setup"]["levels"] = [_filled(coder, *outline) for outline in outlines]
    return record, coder


def outlined(record: Any, coder: Coder) -> Any:
    outlines = [_outline(coder, content) for content in record["setup"]["levels"]]
    return record | {"setup": record["setup"] | {"levels": outlines}}


def deflate(content: str, phrasebook: str) -> bytes:
    deflater = zlib.compressobj(9, wbits=BARE, zdict=phrasebook.encode())
    return deflater.compress(content.encode()) + deflater.flush()


def _outline(coder: Coder, content: str) -> list[object]:
    lines = content.splitlines()
    rows = [line.split() for line in lines if not keyword_and_value(line)[0]]
    cells = [word for words in rows for word in words]
    words = list(dict.fromkeys(cells))
    code_cells(coder, len(rows[0]), list(map(words.index, cells)))
    keyword_lines = "\n".join([line for line in lines if keyword_and_value(line)[0]])
    return [keyword_lines, len(rows[0]), len(rows), " ".join(words)]


def _filled(coder: Coder, keyword_lines: str, columns: int, rows: int, listed: str) -> str:
    if columns > MAX_COLUMNS or rows > MAX_ROWS:
        raise NewerError
    words = listed.split()
    cells = [words[cell] for cell in code_cells(coder, columns, [0] * columns * rows)]
    lines = [" ".join(cells[start : start + columns]) for start in range(0, len(cells), columns)]
    content = "\n".join([keyword_lines, *lines])
    LEVEL_TEXT(content)  # at once: one long word in every cell makes megabytes of each level
    return content
