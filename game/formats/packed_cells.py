"""A level's cells at a bit or two each. Most are like their mirror image, or like a neighbour."""

from collections.abc import Sequence

from .arithmetic import Coder

NO_CELL = -1


def code_cells(coder: Coder, columns: int, cells: Sequence[int]) -> list[int]:
    """Cells are numbered by their word, in the order in which the words first appear."""
    done: list[int] = []
    recent: list[int] = []  # each word so far, the latest first
    for cell in cells:
        word = _code_cell(coder, cell, _around(done, columns), recent)
        recent = [word, *[other for other in recent if other != word]]
        done.append(word)
    return done


def _around(done: list[int], columns: int) -> list[int]:
    """The words that the next cell is likely to have, the likeliest first."""
    row, column = divmod(len(done), columns)
    across = 2 * column - columns + 1  # from its mirror image
    return [
        done[-across] if across > 0 else NO_CELL,
        done[-1] if column else NO_CELL,
        done[-columns] if row else NO_CELL,
        done[1 - columns] if row and column < columns - 1 else NO_CELL,
    ]


def _code_cell(coder: Coder, cell: int, around: list[int], recent: list[int]) -> int:
    _, left, above, _ = around
    for place, word in enumerate(around):
        if word != NO_CELL and around.index(word) == place:
            context = "like", place, word == left, word == above, place and around[0] == NO_CELL
            if coder.flag(context, cell == word):
                return word
    others = [word for word in recent if word not in around]
    if not others or coder.flag("new word", cell == len(recent)):
        return len(recent)
    return others[coder.number("word", others.index(cell) if cell in others else 0)]
