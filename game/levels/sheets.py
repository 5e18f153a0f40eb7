"""Turn levels that were drawn in a spreadsheet, a brick to a cell, into plain level text.

Each line gives one line, so that errors keep their line numbers. Plain levels pass unchanged.
"""

from collections.abc import Iterator

from ..rules.level import MAX_COLUMNS
from .cells import has_open_quote, is_quoted, split_cells, unquoted
from .level_text import BYTE_ORDER_MARK, KEYWORDS, keyword_and_value, problem_at

SEPARATORS = ";,\t"
PADDING = f'{SEPARATORS} "{BYTE_ORDER_MARK}'
MAX_DRAWING_LINES = 200  # below them, only padding and comments are expected
MAX_CELL_LINES = 5
MAX_LINE = 4096  # characters; a longer line is no row of bricks

Rows = dict[int, list[str]]  # a line's index: its cells


def plain_lines(lines: list[str], source: str) -> Iterator[str]:
    level: list[str] = []
    for number, line in enumerate(lines, 1):
        starts_level = ":" in line and keyword_and_value(line.lstrip(PADDING))[0] == "level"
        if level and (starts_level or len(level) == MAX_DRAWING_LINES):
            yield from _plain_level(level, source, number - len(level))
            level = []
        if level or starts_level:
            level.append(line)
        else:
            yield _plain_title(line)
    yield from _plain_level(level, source, len(lines) + 1 - len(level))


def _plain_title(line: str) -> str:
    """Cells come apart, so that a version or a stray row is seen. A sentence keeps its commas."""
    line = line.strip(PADDING)
    return line if " " in line else line.replace('"', "").replace(",", " ").replace(";", " ")


def _plain_level(lines: list[str], source: str, first_number: int) -> list[str]:
    drawn = "".join([line for line in lines if not _is_words(line)])
    separator = next((letter for letter in SEPARATORS if letter in drawn), "")
    if '"' in "".join(lines):
        lines = _with_whole_cells(lines)
    if not separator:
        return list(map(unquoted, lines))  # a sheet of one column still quotes

    plain, rows, margin = [""] * len(lines), {}, _left_margin(lines, separator)
    for index, line in enumerate(lines):
        cells = split_cells(line.lstrip(BYTE_ORDER_MARK), separator)
        if not any(map(unquoted, cells[:margin])):
            cells = cells[margin:]
        if not _is_words(line):
            if separator in line or line.strip():
                rows[index] = list(map(unquoted, cells))
        elif _has_two_keywords(cells):
            raise problem_at(source, first_number + index, "keywords side by side")
        else:
            plain[index] = _joined_words(cells, separator)
    drawing = _drawing(rows, plain)
    for index, row in zip(drawing, _plain_rows(list(drawing.values()), separator), strict=True):
        plain[index] = row
    return plain


def _is_words(line: str) -> bool:
    """A keyword or a comment, where a comma may be just a comma."""
    return ":" in line or "//" in line or len(line) > MAX_LINE


def _with_whole_cells(lines: list[str]) -> list[str]:
    """A quoted cell may hold line breaks. Its later lines join the first, and are left empty."""
    start = 0
    for index, line in enumerate(lines[1:], 1):
        first = lines[start]
        if has_open_quote(first.lstrip(SEPARATORS)) and index - start < MAX_CELL_LINES:
            lines[start], lines[index] = f"{first} {line}", ""
        else:
            start = index
    return lines


def _left_margin(lines: list[str], separator: str) -> int:
    """The columns before the "Level:" cell; or the indent, if rows are text under a bare one."""
    if separator == "\t" and separator not in lines[0]:
        rows = [line for line in lines if line.strip() and not _is_words(line)]
        return min([len(row) - len(row.lstrip(separator)) for row in rows], default=0)
    return lines[0].lower().partition("level")[0].count(separator)


def _has_two_keywords(cells: list[str]) -> bool:
    starts = tuple([f"{keyword}:" for keyword in KEYWORDS])
    return len([cell for cell in cells if cell.lower().lstrip('"').startswith(starts)]) > 1


def _joined_words(cells: list[str], separator: str) -> str:
    """A value may have a cell of its own, beside its keyword."""
    if any(map(is_quoted, cells)):
        return " ".join(map(unquoted, cells))
    keyword, colon, value = separator.join(cells).partition(":")
    return keyword.strip(f"{separator} ") + colon + value.strip().strip(f"{separator} ")


def _drawing(rows: Rows, words: list[str]) -> Rows:
    """Blank rows count from the last keyword above the bricks down to the last brick."""
    filled = [index for index, row in rows.items() if any(row)]
    if not filled:
        return {}
    keywords = [index for index in range(filled[0]) if keyword_and_value(words[index])[0]]
    top = max(keywords, default=0)
    return {index: row for index, row in rows.items() if top < index <= filled[-1]}


def _plain_rows(rows: list[list[str]], separator: str) -> list[str]:
    used = [column for row in rows for column, cell in enumerate(row) if cell]
    if not used or any(" " in cell for row in rows for cell in row):
        # Plain text in the first column. A comma that is left over is then refused as no brick.
        return [separator.join(row).rstrip(separator) for row in rows]
    # A sheet pads every row to its widest. Of that, keep as much as balances the left margin.
    balanced = min(max(used) + 1 + min(used), max(map(len, rows)), MAX_COLUMNS)
    width = max(balanced, max(used) + 1)
    return [" ".join([cell or "." for cell in (row + [""] * width)[:width]]) for row in rows]
