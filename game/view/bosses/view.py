"""All that makes a boss alive, round the hull that the stage draws."""

from math import cos, exp, hypot

from ...rules.events import Event
from ...rules.parts import Part
from ..bricks.stage_view import StageView
from ..paint import Sprite, block
from ..theme import WHITE, Palette
from . import warning
from .anatomy import Anatomy
from .face import Face
from .hull import Hull
from .posture import Posture
from .wreck import MOST_PLATES, Wreck

FLASH_SECONDS, FLASH_REST = 0.14, 0.35  # so never more than three in a second
FLASH_REACH = 64  # field units
LONG_AGO = -9.0


class BossView:
    def __init__(self, stage: StageView, palette: Palette) -> None:
        self.stage, self.world, self.camera = stage, stage.world, stage.camera
        world, camera = self.world, self.camera
        self.anatomy = anatomy = Anatomy(world, palette)
        self.hulls = {
            it: Hull(anatomy, it.cells, world.board, camera, palette) for it in stage.layers
        }
        stage.layers.update(self.hulls)
        self.face = Face(world, anatomy, camera, palette)
        self.posture = Posture(anatomy, world.board, camera)
        self.wounded_at = self.flashed_at = LONG_AGO
        self.wound = 0, 0  # on the screen
        self.wreck: Wreck | None = None
        self.shown: tuple[object, ...] = ()
        self.sprites: list[Sprite] = []

    def react(self, events: list[Event], now: float) -> None:
        for event in events:
            if event.kind == "wound":
                self.wounded_at, self.wound = now, self.camera.to_screen(event.x, event.y)
                if now - self.flashed_at >= FLASH_REST:
                    self.flashed_at = now
            elif event.kind == "boss down":
                self.wreck = Wreck(self.camera, self._pieces(), self.wound, now)

    def scenery(self) -> list[Sprite]:
        health, hazards = self.world.board.boss_health, self.world.life.hazards
        if (health, hazards) != self.shown:
            self.shown, self.sprites = (health, hazards[:]), []
            for hazard in hazards if health else ():
                self.sprites += warning.zone(self.camera, hazard)
        return self.sprites

    def movers(self, between: float, now: float, *, is_calm: bool) -> list[Sprite]:
        """The stage's own, between the limbs behind them and the eyes in front."""
        hull, world = self.stage.movers(between), self.world
        if not world.board.boss_health:
            return hull + (self.wreck.sprites(now) if self.wreck and not is_calm else [])
        since = now - self.wounded_at
        eyes = self._placed(self.face.eyes(self.face.mood(now, since)))
        beat, recoil = (0.0, 0.0) if is_calm else (now, exp(-7 * since) * cos(19 * since))
        sprites = self.posture.sprites(self.stage.shifts, beat, recoil) + hull
        if not is_calm and (age := now - self.flashed_at) < FLASH_SECONDS:
            sprites += self._flash(1 - age / FLASH_SECONDS)
        return sprites + eyes

    def _flash(self, strength: float) -> list[Sprite]:
        """The plates round the wound turn white."""
        sprites, reach = [], FLASH_REACH * self.camera.scale
        for image, place in self._placed(self._plates(is_standing=True)):
            x, y = image.get_rect(topleft=place).center
            share = strength * (1 - hypot(x - self.wound[0], y - self.wound[1]) / reach)
            if share > 0.1:
                alpha = min(40 * round(10 * share), 240)
                sprites.append((block(*image.get_size(), WHITE, alpha), place))
        return sprites

    def _plates(self, *, is_standing: bool) -> list[tuple[Part, Sprite]]:
        """Of those that were last drawn."""
        health = self.world.board.health
        return [
            (part, plate)
            for part, hull in self.hulls.items()
            for cell, (_, plate) in hull.plates.items()
            if hull.health[cell] > 0 and bool(health[cell]) == is_standing
        ]

    def _placed(self, sprites: list[tuple[Part, Sprite]]) -> list[Sprite]:
        shifts = self.stage.shifts
        return [
            (image, (x + shift[0], y + shift[1]))
            for part, (image, (x, y)) in sprites
            if (shift := shifts.get(part))
        ]

    def _pieces(self) -> list[Sprite]:
        """Its walls stay."""
        plates = self._plates(is_standing=False)
        some = plates[:: len(plates) // MOST_PLATES + 1]
        return self._placed(self.posture.limbs + some + self.face.eyes("dead"))
