"""Turn levels that were drawn in a spreadsheet, a brick to a cell, into plain level text."""

from collections.abc import Iterator
from itertools import pairwise

from .level import MAX_COLUMNS
from .level_text import BYTE_ORDER_MARK, keyword_and_value

SEPARATORS = ";,\t"
PADDING = f'{SEPARATORS} "{BYTE_ORDER_MARK}'
MAX_CELLS = 256  # in a line; the rest stays one cell, which is no brick
MAX_CELL_LINES = 5
MAX_LINE = 4096  # characters; a longer line is passed on as it is


def plain_lines(lines: list[str]) -> Iterator[str]:
    """One line for each, so that errors keep their line numbers. Plain levels pass unchanged."""
    starts = [number for number, line in enumerate(lines) if _starts_level(line)]
    for line in lines[: starts[0] if starts else None]:
        yield line.strip(PADDING).replace(",", " ").replace(";", " ")
    for start, end in pairwise([*starts, len(lines)]):
        yield from _plain_level(_with_whole_cells(lines[start:end]))


def _starts_level(line: str) -> bool:
    return ":" in line and keyword_and_value(line.lstrip(PADDING))[0] == "level"


def _is_words(line: str) -> bool:
    """A keyword or a comment, where a comma may be just a comma."""
    return ":" in line or line.lstrip(PADDING).startswith("//") or len(line) > MAX_LINE


def _with_whole_cells(lines: list[str]) -> list[str]:
    """A quoted cell may hold line breaks. Its later lines join the first, and are left empty."""
    start = 0
    for number, line in enumerate(lines[1:], 1):
        first = lines[start]
        is_open = _is_quoted(first.lstrip(SEPARATORS)) and _has_open_quote(first)
        if is_open and number - start < MAX_CELL_LINES:
            lines[start], lines[number] = f"{first} {line}", ""
        else:
            start = number
    return lines


def _plain_level(lines: list[str]) -> list[str]:
    drawn = "".join([line for line in lines if not _is_words(line)])
    separator = next((letter for letter in SEPARATORS if letter in drawn), "")
    if not separator:  # a sheet of one column still quotes
        return [_unquoted(line) for line in lines]

    indent = lines[0][: lines[0].lower().index("level")].count(separator)
    plain, rows = [], {}
    for number, line in enumerate(lines):
        cells = _split(line.lstrip(BYTE_ORDER_MARK), separator)
        if not any(map(_unquoted, cells[:indent])):
            cells = cells[indent:]
        plain.append(_words(cells, separator) if _is_words(line) else "")
        if not _is_words(line) and (separator in line or line.strip()):
            rows[number] = list(map(_unquoted, cells))

    # Blank rows are part of the drawing, from its keywords down to its last brick.
    filled = [number for number, row in rows.items() if any(row)] or [0]
    top = max([number for number in range(filled[0]) if keyword_and_value(plain[number])[0]] or [0])
    drawing = {number: row for number, row in rows.items() if top < number <= filled[-1]}
    for number, line in zip(drawing, _plain_rows(list(drawing.values()), separator), strict=True):
        plain[number] = line
    return plain


def _plain_rows(rows: list[list[str]], separator: str) -> list[str]:
    if any(" " in cell for row in rows for cell in row):  # plain text in one column, or indented
        return [separator.join(row).strip(separator) for row in rows]
    used = [column for row in rows for column, cell in enumerate(row) if cell] or [0]
    # A sheet pads every row to its widest. Of that, keep as much as balances the left margin.
    balanced = min(max(used) + 1 + min(used), max(map(len, rows), default=0), MAX_COLUMNS)
    width = max(balanced, max(used) + 1)
    return [" ".join([cell or "." for cell in (row + [""] * width)[:width]]) for row in rows]


def _words(cells: list[str], separator: str) -> str:
    """A value may have a cell of its own, beside its keyword."""
    if any(map(_is_quoted, cells)):
        return " ".join(map(_unquoted, cells))
    keyword, colon, value = separator.join(cells).partition(":")
    return keyword.strip(f"{separator} ") + colon + value.strip().strip(f"{separator} ")


def _split(line: str, separator: str) -> list[str]:
    """Not within quotes. The page's Python has no `csv`."""
    cells: list[str] = []
    is_open = False
    for piece in line.split(separator, MAX_CELLS):
        cells.append(cells.pop() + separator + piece if is_open else piece)
        is_open = _is_quoted(cells[-1]) and _has_open_quote(cells[-1])
    return cells


def _is_quoted(cell: str) -> bool:
    return cell.lstrip().startswith('"')


def _has_open_quote(words: str) -> bool:
    return words.count('"') % 2 == 1


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].replace('""', '"').strip() if cell[:1] == cell[-1:] == '"' else cell
