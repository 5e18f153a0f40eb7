"""What a boss's cells add up to: a body, eyes, a mouth, and places for limbs."""

from typing import NamedTuple

from ...physics import Box
from ...rules.world import World
from ..paint import Point
from ..theme import Palette
from .characters import character_of

MOUTH_COLUMNS, MOUTH_ROWS = 5, 2  # at most
EYE_COLUMNS, EYE_ROWS = 3, 2  # at most, for each mood and gaze of an eye is kept
SKIN_KINDS = ("plain", "tough", "armoured", "reinforced")  # the mouth shows only on these


class Eye(NamedTuple):
    cells: list[int]
    box: Box
    side: int  # of its face: -1, 0 or 1


class Anatomy:
    def __init__(self, world: World, palette: Palette) -> None:
        self.grid, self.part_of = world.stage.whole, world.stage.part_of
        self.character, self.columns = character_of(world.level, palette), world.level.columns
        self.bricks = {
            cell: brick
            for cell, brick in enumerate(world.level.cells)
            if brick and brick.kind.shape == "box" and brick.kind.look != "hidden"
        }
        cores = [cell for cell, brick in self.bricks.items() if brick.kind.is_core]
        self.body = self._joined_to(cores)
        self.box = self._box_round(sorted(self.body))
        self.middle = (self.box.left + self.box.right) / 2
        self.eyes = self._eyes(cores)
        self.mouth = left, top, right, bottom = self._mouth(cores)
        self.lips = {
            cell
            for cell in self.body
            for box in [self.grid.box(cell)]
            if top <= box.top < bottom and left < box.right and box.left < right
            if self._is_skin(cell)
        }

    def beside(self, cell: int, across: int, down: int) -> int:
        """The cell so far from this one, or -1 beyond the level's sides."""
        is_inside = 0 <= cell % self.columns + across < self.columns
        return cell + down * self.columns + across if is_inside else -1

    def root(self, shares: Point) -> tuple[int, Point]:
        """The cell and the place in it that are nearest to one from -1 to 1 across and down."""
        left, top, right, bottom = self.box
        x = self.middle + shares[0] * (right - left) / 2
        y = top + (shares[1] + 1) * (bottom - top) / 2
        places = []
        for cell in self.body:
            box = self.grid.box(cell)
            near = (
                max(box.left + 5, min(box.right - 5, x)),
                max(box.top + 5, min(box.bottom - 5, y)),
            )
            gap = round((near[0] - x) ** 2 + (near[1] - y) ** 2)
            places.append((gap, abs(near[0] - self.middle), cell, near))
        return min(places)[2:]

    def _joined_to(self, cores: list[int]) -> set[int]:
        body, waiting = set(cores), cores[:]
        for cell in waiting:
            for near in [self.beside(cell, x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]:
                if near in self.bricks and near not in body:
                    body.add(near)
                    waiting.append(near)
        return body

    def _box_round(self, cells: list[int]) -> Box:
        lefts, tops, rights, bottoms = zip(*map(self.grid.box, cells), strict=True)
        return Box(min(lefts), min(tops), max(rights), max(bottoms))

    def _eyes(self, cores: list[int]) -> list[Eye]:
        """Cores that make a rectangle, and move together, are one eye."""
        eyes = []
        while cores:
            free = {cell for cell in cores if self.part_of[cell] is self.part_of[cores[0]]}
            row = cores[:1]
            while (following := self.beside(row[-1], 1, 0)) in free and len(row) < EYE_COLUMNS:
                row.append(following)
            cells = row[:]
            for _ in range(EYE_ROWS - 1):
                if not free.issuperset(row := [cell + self.columns for cell in row]):
                    break
                cells += row
            eyes.append(Eye(cells, box := self._box_round(cells), self._side(cells[0], box)))
            cores = [cell for cell in cores if cell not in cells]
        return eyes

    def _side(self, cell: int, box: Box) -> int:
        """A head of its own has its own middle."""
        face = [cell]
        for way in (-1, 1):
            near = cell
            while (near := self.beside(near, way, 0)) in self.body:
                face.append(near)
        head = self._box_round(face) if len(face) > 2 else self.box
        aside = box.left + box.right - head.left - head.right
        return (aside > 1) - (aside < -1)

    def _mouth(self, cores: list[int]) -> Box:
        """Under the lowest eye in the middle, as far as there is skin."""
        width, height = self.grid.cell_width, self.grid.cell_height
        central = [it for it in cores if abs(self.grid.centre(it)[0] - self.middle) < 1.6 * width]
        above = (central or cores)[-1]
        top = bottom = self.grid.box(above).bottom
        for row in range(1, MOUTH_ROWS + 1):
            if self._is_skin(above + row * self.columns):
                bottom = top + row * height
        half = min(MOUTH_COLUMNS * width, 0.62 * (self.box.right - self.box.left)) / 2
        return Box(self.middle - half, top, self.middle + half, bottom)

    def _is_skin(self, cell: int) -> bool:
        return cell in self.body and self.bricks[cell].kind.id in SKIN_KINDS
