r"""How a layout is drawn.

Each line has a row of the large size and, beside it, one of the small. A row of seven marks is the
left half and the middle, and is mirrored. A digit after a row puts it in that band, for cues.

    A B C D   a brick in one of the scheme's first four colours
    a b c d   the same, but left out of a middling level
    X Y       as A, but the seed keeps only one of the two
    -         backdrop in the fifth colour, which fills from the top when the rest is too little
    ( [       portals, which are each other's mirror image, as / and \ are

Any other mark is that of a wall, a core or a nest in level text.
"""

from typing import NamedTuple

from ...script import Area, Move, Path, Regrowth

COLUMNS = 13
MIDDLE = COLUMNS // 2
INKS = "ABCD-"
Reach = tuple[int, int]  # columns from the middle, least and most; above 0 it is one area a side
WHOLE = (0, MIDDLE)
_MIRRORED = str.maketrans("/\\([", "\\/[(")
_OPPOSITE = {"left": "right", "right": "left"}


class Motion(NamedTuple):
    bands: str
    way: str  # on the left side; the right is its mirror image
    cells: float
    seconds: float
    reach: Reach = WHOLE
    path: Path = "slide"
    phase: int = 1

    def cue(self, area: Area, is_mirrored: bool, pace: float) -> Move:
        way = _OPPOSITE.get(self.way, self.way) if is_mirrored else self.way
        return Move(self.path, area, way, self.cells, round(self.seconds * pace, 1), self.phase)


class Regrow(NamedTuple):
    bands: str
    seconds: float
    reach: Reach = WHOLE
    phase: int = 1

    def cue(self, area: Area, is_mirrored: bool, pace: float) -> Regrowth:
        return Regrowth(area, self.seconds, self.phase)


class Layout(NamedTuple):
    id: str
    schemes: str  # words of five colours, one for each ink
    drawing: str
    cues: tuple[Motion | Regrow, ...] = ()


class Sketch(NamedTuple):
    marks: str  # row by row
    bands: str  # of each row

    @property
    def bricks(self) -> int:
        return len([mark for mark in self.marks if mark.isalpha()])

    def areas(self, bands: str, reach: Reach) -> list[Area]:
        rows = [row for row, band in enumerate(self.bands) if band in bands]
        near, far = reach
        spans = [(-far, -near), (near, far)] if near else [(-far, far)]
        return [Area(MIDDLE + a, rows[0], MIDDLE + b, rows[-1]) for a, b in spans if rows]


def sketches(drawing: str, kept: str, is_flipped: bool) -> list[Sketch]:
    """Every size, with only capitals for bricks. `kept` is X or Y."""
    chosen = drawing.replace(kept, "A").replace("X", "-").replace("Y", "-")
    lines = [line.split() for line in chosen.strip().splitlines()]
    sizes = []
    for place in range(len(lines[0])):
        words = [line[place] for line in lines if place < len(line)]
        marks = "".join([_row(word.rstrip("0123456789"), is_flipped) for word in words])
        bands = "".join([word[-1] if word[-1].isdigit() else " " for word in words])
        trimmed = marks.translate(str.maketrans("abcd", "...."))
        sizes += [Sketch(marks.upper(), bands), Sketch(trimmed, bands)]
    return sizes


def _row(marks: str, is_flipped: bool) -> str:
    if len(marks) < COLUMNS:
        marks += marks[-2::-1].translate(_MIRRORED)
    return marks[::-1].translate(_MIRRORED) if is_flipped else marks
