"""A level while it is being made: drawn to size, stocked, then hardened."""

from collections.abc import Sequence
from math import fsum

from ....chance import Chance
from ...level import Brick, Level
from ...script import Cue, Script
from ..bricks import BRICK_KINDS
from .drawing import COLUMNS, INKS, MIDDLE, Layout, Sketch, sketches

COATS = [BRICK_KINDS[name] for name in ("plain", "tough", "armoured", "reinforced")]
USUAL_HITS = 3  # a brick takes more only once the layout is full
ORGANS = BRICK_KINDS["core"], BRICK_KINDS["nest"]  # of a boss
# Named here, so that a new power-up changes no level.
GIFTS = ("multiball", "wide", "cannon", "multiball", "rockets", "pierce", "floor", "overcharge",
         "thunder", "blast ball", "catch", "slow")  # fmt: skip
PACES = (0.9, 1, 1.2)
HARDEST_FIRST = ("DCBA-", "DBCA-", "CDAB-")
_WALLS = {kind.mark[0]: Brick(kind) for kind in BRICK_KINDS.values() if kind.is_wall}


class Draft:
    def __init__(self, layout: Layout, chance: Chance, bricks: float = 0, hits: int = 0) -> None:
        """In the size that is nearest to `bricks`, of those that can take `hits`."""
        self.name, self.chance = layout.id.title(), chance
        is_flipped, least = chance.happens(0.5), hits / USUAL_HITS
        sizes = sketches(layout.drawing, chance.pick("XY"), is_flipped)
        fitting = [size for size in sizes if size.bricks >= least] or sizes[:1]
        sketch = min(fitting, key=lambda size: abs(size.bricks - bricks))
        self.marks = _with_backdrop(sketch, least)
        legend = _legend(chance.pick(layout.schemes.split()))
        self.cells = {cell: legend[mark] for cell, mark in enumerate(self.marks) if mark != "."}
        self.drawn_rows = self.rows
        self.cues: list[Cue] = []
        pace = chance.pick(PACES)
        for cue in layout.cues:
            for side, area in enumerate(sketch.areas(cue.bands, cue.reach)):
                is_mirrored = bool(side) if cue.reach[0] else is_flipped
                self.cues.append(cue.cue(area, is_mirrored, pace))
        self._stock()

    @property
    def rows(self) -> int:
        return max(self.cells) // COLUMNS + 1

    @property
    def hits(self) -> float:
        return fsum([brick.kind.hits for brick in self.cells.values() if not brick.kind.is_wall])

    def ordinary(self) -> list[int]:
        """Row by row, the cells whose bricks do nothing special and hold nothing."""
        return [cell for cell, it in self.cells.items() if it.kind in COATS and not it.bonus]

    def pairs(self, count: int, cells: list[int]) -> list[int]:
        """Mirrored pairs from these cells, spread from the first to the last."""
        known = dict.fromkeys(cells)
        left = [cell for cell in cells if cell < twin(cell) and twin(cell) in known]
        places = [int((n + self.chance.share()) * len(left) / count) for n in range(count) if left]
        return [cell for at in dict.fromkeys(places) for cell in (left[at], twin(left[at]))]

    def turn(self, cell: int, kind: str, colour: str = "") -> None:
        self.cells[cell] = Brick(BRICK_KINDS[kind], colour or self.cells[cell].colour)

    def hide(self, bonuses: Sequence[str], count: int, cells: list[int]) -> None:
        """That many of the bonuses, one in each stretch of these cells."""
        left, stretch = list(bonuses), len(cells) // count
        for start in range(0, stretch * count, stretch):
            cell, bonus = cells[start + self.chance.below(stretch)], self.chance.pick(left)
            left.remove(bonus)
            self.cells[cell] = self.cells[cell]._replace(bonus=bonus)

    def harden(self, hits: float) -> None:
        """Colour by colour, a row at a time from the top, so that armour follows the picture."""
        inks, stripes = self.chance.pick(HARDEST_FIRST), 1 + self.chance.below(2)
        strokes: dict[tuple[float, int, int], list[int]] = {}
        for cell in self.ordinary():
            rank, row = inks.index(self.marks[cell]), cell // COLUMNS
            for turn in (rank, rank + 2.5, rank + 7):
                strokes.setdefault((turn, row % stripes, row), []).append(cell)
        missing = hits - self.hits
        for _, cells in sorted(strokes.items()):
            if missing < len(cells) / 2:
                break
            for cell in cells:
                coat = self.cells[cell].kind
                self.turn(cell, COATS[COATS.index(coat) + 1].id)
                missing -= self.cells[cell].kind.hits - coat.hits

    def level(self, palette: int) -> Level:
        cells = tuple(map(self.cells.get, range(self.rows * COLUMNS)))
        script = Script().with_cues(self.cues)
        return Level(self.name, COLUMNS, cells, palette=palette, script=script)

    def _stock(self) -> None:
        """Two explosives and three gifts; the details of the picture are spared."""
        body = [cell for cell in self.ordinary() if self.marks[cell] in "AB"]
        buried = [cell for cell in body if cell - COLUMNS in body or cell + COLUMNS in body]
        for cell in self.pairs(1, buried) or self.pairs(1, body):
            self.turn(cell, "explosive", "o")
            body.remove(cell)
        self.hide(GIFTS, 3, body)


def twin(cell: int) -> int:
    return cell + 2 * (MIDDLE - cell % COLUMNS)


def _legend(scheme: str) -> dict[str, Brick]:
    inks = {ink: Brick(COATS[0], colour) for ink, colour in zip(INKS, scheme, strict=True)}
    organs = {kind.mark: Brick(kind, scheme[-1]) for kind in ORGANS}
    return _WALLS | inks | organs


def _with_backdrop(sketch: Sketch, bricks: float) -> str:
    marks, end = sketch.marks, 0
    missing = bricks - sketch.bricks
    while end < len(marks) and marks.count("-", 0, end) < missing:
        end += COLUMNS
    return marks[:end] + marks[end:].replace("-", ".")
