"""A boss's health beside its portrait: a piece for each phase, and a chip for what it just lost."""

from pygame import Surface

from ...rules.script import PHASES
from ...rules.tuning import FIELD_WIDTH
from ...rules.world import World
from ..cache import cached
from ..camera import Camera
from ..paint import Sprite, centred
from ..theme import GROUND, PANEL, RED, WHITE, YELLOW, Colour, mix
from .pen import Pen
from .portrait import boss_portrait

LEFT, TOP, HEIGHT, SLANT = 48, 10, 14, 7  # field units
WIDTH = FIELD_WIDTH - LEFT - 12
PORTRAIT = 44
CHIP_WAIT, CHIP_PACE = 0.5, 0.3  # seconds after a wound; of the whole bar in a second


class HealthBar:
    def __init__(self, world: World, camera: Camera) -> None:
        self.world, self.camera = world, camera
        self.portraits: dict[int, Sprite] = {}
        self.chip_from, self.chip_at = 0.0, 0.0
        self.share = self._share()

    def follow(self, now: float) -> None:
        if self._share() != self.share:
            self.chip_from, self.chip_at = max(self._chip_end(now), self.share), now
            self.share = self._share()

    def scenery(self) -> list[Sprite]:
        phase, camera = self.world.board.boss_phase, self.camera
        if not phase:
            return []
        if phase not in self.portraits:
            image = boss_portrait(self.world.level, round(PORTRAIT * camera.scale), phase)
            self.portraits[phase] = centred(image, *camera.to_screen(LEFT / 2, PORTRAIT / 2))
        track = self._stretch(mix(PANEL, RED, 0.12), 0, 1)
        return [track, self._stretch(RED, 0, self._share()), self.portraits[phase]]

    def chip(self, now: float) -> list[Sprite]:
        end = self._chip_end(now)
        return [self._stretch(mix(YELLOW, WHITE, 0.6), self.share, end)] if end > self.share else []

    def _share(self) -> float:
        return self.world.board.boss_health / self.world.level.script.boss_health

    def _chip_end(self, now: float) -> float:
        return self.chip_from - CHIP_PACE * max(now - self.chip_at - CHIP_WAIT, 0)

    def _stretch(self, colour: Colour, start: float, end: float) -> Sprite:
        return _stretch(self.camera, colour, start, end)


@cached(8)
def _stretch(camera: Camera, colour: Colour, start: float, end: float) -> Sprite:
    """A view of the full bar, so nothing is painted."""
    image, whole = _full_bar(camera, colour), camera.box(LEFT, TOP, WIDTH, HEIGHT)
    part = camera.box(LEFT + start * WIDTH, TOP, (end - start) * WIDTH, HEIGHT).clamp(whole)
    return image.subsurface(part.move(-whole.x, -whole.y)), part.topleft


@cached(3)
def _full_bar(camera: Camera, colour: Colour) -> Surface:
    pen = Pen((WIDTH * camera.scale, HEIGHT * camera.scale), (0, 0), camera.scale, GROUND)
    bands = (  # each with its gap to the piece's ends, its top and its bottom
        (mix(colour, WHITE, 0.35), 0, 0, HEIGHT),
        (mix(colour, GROUND, 0.45), 1, 1, HEIGHT - 1),
        (colour, 1, 1, HEIGHT - 4),
        (mix(colour, WHITE, 0.3), 3, 2.2, 4.5),
    )
    step = (WIDTH - SLANT + 3) / PHASES
    for piece in range(PHASES):
        for ink, gap, top, bottom in bands:
            left, right = piece * step + gap, (piece + 1) * step - 3 - gap
            corners = (left, top), (right, top), (right, bottom), (left, bottom)
            pen.shape(ink, [(x + SLANT * (1 - y / HEIGHT), y) for x, y in corners])
    return camera.turned(pen.finish())
