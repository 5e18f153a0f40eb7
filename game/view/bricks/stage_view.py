"""A level's bricks and things: scenery while they stand still, and one sprite for a moving part."""

from collections.abc import Sequence

from ...rules.level import Brick
from ...rules.motion import drifter_place
from ...rules.parts import Part
from ...rules.world import World
from ..camera import Camera
from ..paint import Sprite, centred
from ..strips import moved, pixels
from ..theme import Palette
from .arrival import Arrival, descent
from .brick_layer import COMING, BrickLayer
from .thing_art import drifter_image


class StageView:
    def __init__(self, world: World, camera: Camera, palette: Palette) -> None:
        self.world, self.camera = world, camera
        stage = world.stage
        self.layers = {part: BrickLayer(stage.whole, camera, palette) for part in stage.parts}
        self.shown: tuple[object, ...] = ()
        self.still: list[list[Sprite]] = []
        self.shifts: dict[Part, tuple[int, int]] = {}  # pixels, of each part as last drawn whole
        self.share, self.arrival = 1.0, Arrival(camera)
        self.figures: dict[Part, tuple[list[list[Sprite]], list[Sprite]]] = {}  # as laid, joined

    def arrive(self, share: float) -> None:
        """From 0 to 1, the bricks fly in."""
        if share >= 1 > self.share:
            self.arrival.halves.clear()
        self.share = share

    @property
    def scenery(self) -> list[list[Sprite]]:
        return self.still if self.share >= 1 else self.arrival.split(self.still, self.share)[0]

    def update(self) -> None:
        board, stage, is_dark = self.world.board, self.world.stage, self.world.modifiers.is_dark
        shown = stage.cells, board.health[:], list(board.returns), is_dark, board.boss_phase
        if shown == self.shown:
            return
        self.shown = shown
        health = board.health[:]
        for cell in board.returns:
            health[cell] = COMING
        for part, layer in self.layers.items():
            groups = layer.groups(self._cells_of(part), health, is_dark=is_dark)
            if not part.moves:
                self.still = groups
            elif part not in self.figures or groups != self.figures[part][0]:
                self.figures[part] = groups, layer.figure(groups)

    def movers(self, between: float) -> list[Sprite]:
        world, camera, rate = self.world, self.camera, self.world.tuning.ticks_per_second
        board, clock = world.board, world.board.clock - (1 - between) * world.in_play
        sprites = [] if self.share >= 1 else self.arrival.split(self.still, self.share)[1]
        self.shifts = {world.stage.parts[0]: (0, 0)} if self.share >= 1 else {}
        for part, (_, figure) in self.figures.items():
            x, y = part.offset_at(clock, board.phase_ticks, rate)
            self.shifts[part] = shift = pixels(camera, x, y + descent(self.share))
            sprites += moved(figure, shift)
        for drifter in board.drifters:
            place = camera.to_screen(*drifter_place(drifter, clock, rate))
            sprites.append(centred(drifter_image(camera.scale), *place))
        return sprites

    def _cells_of(self, part: Part) -> Sequence[Brick | None]:
        stage = self.world.stage
        if len(stage.parts) == 1:
            return stage.cells
        cells: list[Brick | None] = [None] * len(stage.cells)
        for cell in part.cells:
            cells[cell] = stage.cells[cell]
        return cells
