"""The cells of one line of a spreadsheet's file. The page's Python has no `csv`."""

MAX_CELLS = 256  # the rest of a line stays one cell


def split_cells(line: str, separator: str) -> list[str]:
    """They keep their quotes, within which a separator is just a letter."""
    cells: list[str] = []
    for piece in line.split(separator, MAX_CELLS):
        is_continued = cells and has_open_quote(cells[-1])
        cells.append(cells.pop() + separator + piece if is_continued else piece)
    return cells


def is_quoted(cell: str) -> bool:
    return cell.lstrip().startswith('"')


def has_open_quote(cell: str) -> bool:
    return is_quoted(cell) and cell.count('"') % 2 == 1


def unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].replace('""', '"').strip() if cell[:1] == cell[-1:] == '"' else cell
