"""A level's bricks and things: scenery while they stand still, and one sprite for a moving part."""

from collections.abc import Sequence

from ..rules.level import Brick
from ..rules.motion import drifter_place
from ..rules.parts import Part
from ..rules.world import World
from .brick_layer import COMING, BrickLayer
from .camera import Camera
from .paint import Sprite, blank, centred, rects_of
from .theme import GROUND
from .thing_art import drifter_image


class StageView:
    def __init__(self, world: World, camera: Camera, palette: int) -> None:
        self.world, self.camera = world, camera
        stage = world.stage
        self.layers = {part: BrickLayer(stage.whole, camera, palette) for part in stage.parts}
        self.shown: tuple[object, ...] = ()
        self.scenery: list[list[Sprite]] = []
        self.figures: dict[Part, tuple[list[Sprite], list[Sprite]]] = {}  # as laid, and as one

    def update(self) -> None:
        board, stage, is_dark = self.world.board, self.world.stage, self.world.modifiers.is_dark
        if (stage.cells, board.health, list(board.returns), is_dark) == self.shown:
            return
        self.shown = stage.cells, board.health[:], list(board.returns), is_dark
        health = board.health[:]
        for cell in board.returns:
            health[cell] = COMING
        for part, layer in self.layers.items():
            groups = layer.groups(self._cells_of(part), health, is_dark=is_dark)
            if not part.moves:
                self.scenery = groups
                continue
            sprites = [sprite for group in groups for sprite in group]
            if part not in self.figures or sprites != self.figures[part][0]:
                self.figures[part] = sprites, _as_one(sprites)

    def movers(self, between: float) -> list[Sprite]:
        world, camera, rate = self.world, self.camera, self.world.tuning.ticks_per_second
        board, (origin_x, origin_y) = world.board, camera.to_screen(0, 0)
        clock = board.clock - (1 - between) * world.in_play
        sprites = []
        for part, (_, figure) in self.figures.items():
            x, y = camera.to_screen(*part.offset_at(clock, board.phase_ticks, rate))
            for image, (left, top) in figure:
                sprites.append((image, (left + x - origin_x, top + y - origin_y)))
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


def _as_one(sprites: list[Sprite]) -> list[Sprite]:
    """One large blit a frame costs less than a hundred small ones, each with its own repair."""
    if not sprites:
        return []
    first, *others = rects_of(sprites)
    area = first.unionall(others)
    image = blank(*area.size, GROUND).convert_alpha()
    image.fblits([(part, (x - area.left, y - area.top)) for part, (x, y) in sprites])
    return [(image, area.topleft)]
