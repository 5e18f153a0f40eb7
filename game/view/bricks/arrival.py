"""Bricks fly in at a level's start. Half a row is one sprite, and only while it is in the air."""

from ...rules.tuning import FIELD_WIDTH
from ..camera import Camera
from ..paint import Sprite
from ..strips import as_one, moved, pixels

FLIGHT = 0.45  # of the whole arrival, for one row
SWOOP = 70  # field units: how far above its place a row starts
DESCENT = 420  # the same for a moving part, which comes straight down


def descent(share: float) -> float:
    """Where a moving part is, from its place."""
    return -DESCENT * (1 - share) ** 3


class Arrival:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.halves: dict[int, list[list[Sprite]]] = {}  # by row

    def split(
        self, groups: list[list[Sprite]], share: float
    ) -> tuple[list[list[Sprite]], list[Sprite]]:
        """A layer's groups without the rows that have yet to land, and those that are flying."""
        rows = len(groups) // 2
        filled = [row for row in range(rows) if groups[rows + row]]
        landed, flying = groups[:], []
        for turn, row in enumerate(filled):
            left = 1 - (share - (1 - FLIGHT) * turn / max(len(filled) - 1, 1)) / FLIGHT
            if left <= 0:
                self.halves.pop(row, None)
                continue
            landed[row] = landed[rows + row] = []
            if left < 1:
                if row not in self.halves:
                    self.halves[row] = self._halved(groups[rows + row])
                for side, half in zip((-1, 1), self.halves[row], strict=True):
                    way = side * FIELD_WIDTH / 2 * left**3, -SWOOP * left**4
                    flying += moved(half, pixels(self.camera, *way))
        return landed, flying

    def _halved(self, row: list[Sprite]) -> list[list[Sprite]]:
        halves: list[list[Sprite]] = [[], []]
        for image, place in row:
            x, _ = self.camera.to_field(*image.get_rect(topleft=place).center)
            halves[x > FIELD_WIDTH / 2 + 1].append((image, place))
        return [as_one(half) for half in halves]
