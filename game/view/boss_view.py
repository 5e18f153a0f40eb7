"""A boss's health bar, and the stretches of the lane that it is about to strike."""

from ..rules.content.power_ups import POWER_UPS
from ..rules.motion import LOWEST
from ..rules.script import PHASES
from ..rules.tuning import FIELD_HEIGHT, FIELD_WIDTH
from ..rules.world import World
from .camera import Camera
from .icons import icon
from .paint import Sprite, block, centred
from .sprites import column_image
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
            for hazard in hazards:
                self.sprites += self._hazard(*hazard)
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

    def _hazard(self, effect: str, left: float, right: float) -> list[Sprite]:
        """A warning, over the sign of what it does to a paddle."""
        camera, middle, height = self.camera, (left + right) / 2, FIELD_HEIGHT - HAZARD_TOP
        size = round((right - left) * camera.scale), round(height * camera.scale)
        sign = icon("warning", round(24 * camera.scale), YELLOW)
        harm = icon(POWER_UPS[effect].icon, round(20 * camera.scale), WHITE)
        y = self.world.paddle.y
        return [
            camera.sprite(column_image(*size, RED, 120), middle, HAZARD_TOP + height / 2),
            centred(sign, *camera.to_screen(middle, y - 76)),
            centred(harm, *camera.to_screen(middle, y - 46)),
        ]
