"""A boss's health bar, and the stretches of the lane that it is about to strike."""

from pygame import Surface

from ..rules.motion import LOWEST
from ..rules.script import PHASES
from ..rules.tuning import FIELD_HEIGHT, FIELD_WIDTH
from ..rules.world import World
from .cache import cached
from .camera import Camera
from .icons import icon
from .paint import Sprite, blank, block, centred
from .theme import PANEL, RED, WHITE, YELLOW, mix

BAR_LEFT, BAR_TOP, BAR_HEIGHT, BAR_GAP = 44, 13, 9, 4  # field units
BAR_WIDTH = FIELD_WIDTH - BAR_LEFT - 16
HAZARD_TOP = LOWEST - 120


class BossView:
    def __init__(self, world: World, camera: Camera) -> None:
        self.world, self.camera = world, camera
        self.shown: tuple[object, ...] = ()
        self.sprites: list[Sprite] = []

    def scenery(self) -> list[Sprite]:
        health, hazards = self.world.board.boss_health, self.world.life.hazards
        if (health, hazards) != self.shown:
            self.shown = health, hazards[:]
            self.sprites = self._bar(health / self.world.level.script.boss_health) if health else []
            for _, left, right in hazards:
                self.sprites += self._hazard(left, right)
        return self.sprites

    def _bar(self, share: float) -> list[Sprite]:
        """A piece for each phase, behind the eye that its cores have."""
        camera, step = self.camera, BAR_WIDTH / PHASES
        eye = icon("eye", round(24 * camera.scale), WHITE)
        sprites = [centred(eye, *camera.to_screen(BAR_LEFT / 2, BAR_TOP + BAR_HEIGHT / 2))]
        for piece in range(PHASES):
            left = max(0, min(1, share * PHASES - piece))
            for full, colour in ((1, mix(PANEL, RED, 0.25)), (left, RED)):
                x, width = BAR_LEFT + piece * step, (step - BAR_GAP) * full
                bar = camera.box(x, BAR_TOP, width, BAR_HEIGHT)
                sprites.append((block(*bar.size, colour), bar.topleft))
        return sprites

    def _hazard(self, left: float, right: float) -> list[Sprite]:
        camera, middle, height = self.camera, (left + right) / 2, FIELD_HEIGHT - HAZARD_TOP
        size = round((right - left) * camera.scale), round(height * camera.scale)
        sign = icon("warning", round(24 * camera.scale), YELLOW)
        return [
            camera.sprite(_column(*size), middle, HAZARD_TOP + height / 2),
            centred(sign, *camera.to_screen(middle, self.world.paddle.y - 46)),
        ]


@cached(3)
def _column(width: int, height: int) -> Surface:
    """It fades in from the top, between two hard edges."""
    image, bands, edge = blank(width, height, RED), 20, max(height // 140, 1)
    for band in range(bands):
        top = band * height // bands
        image.fill((*RED, 6 * band), (0, top, width, height))
        for x in (0, width - edge):
            image.fill((*RED, 13 * band), (x, top, edge, height))
    return image.convert_alpha()
