"""All that makes a boss alive, round the hull that the stage draws."""

from math import cos, exp, sin

from ...rules.events import Event
from ...rules.parts import Part
from ...rules.state import Hazard
from ..paint import Point, Sprite, centred, glowing_disc
from ..stage_view import StageView
from ..strips import pixels
from ..theme import WHITE
from . import warning
from .anatomy import Anatomy
from .face import Face
from .health_bar import HealthBar
from .hull import Hull
from .limbs import limb_sprite, limbs_in
from .wreck import MOST_PLATES, Wreck

FLASH_SECONDS, FLASH_REST = 0.12, 0.35  # so never three in a second
SWAY, RECOIL = 1.8, 9  # field units


class BossView:
    def __init__(self, stage: StageView, palette: int) -> None:
        self.stage, self.world, self.camera = stage, stage.world, stage.camera
        world, camera = self.world, self.camera
        self.anatomy = anatomy = Anatomy(world)
        self.hulls = {
            it: Hull(anatomy, it.cells, world.board, camera, palette) for it in stage.layers
        }
        stage.layers.update(self.hulls)
        self.face, self.bar = Face(world, anatomy, camera, palette), HealthBar(world, camera)
        self.roots = [(it, *anatomy.root(it.root)) for it in limbs_in(anatomy.character.limbs)]
        self.limbs: list[tuple[Part, Sprite, Point]] = []  # each with the way that it points
        self.phase = 0  # that the limbs are painted for
        self.wounded_at = self.flashed_at = -FLASH_REST - 9
        self.wound = 0, 0  # on the screen
        self.wreck: Wreck | None = None
        self.shown: tuple[object, ...] = ()
        self.sprites: list[Sprite] = []

    def react(self, events: list[Event], now: float) -> None:
        for event in events:
            if event.kind == "wound":
                self.wounded_at, self.wound = now, self.camera.to_screen(event.x, event.y)
                self.bar.follow(now)
                if now - self.flashed_at >= FLASH_REST:
                    self.flashed_at = now
            elif event.kind == "boss down":
                self.wreck = Wreck(self.camera, self._pieces(), self.wound, now)

    def scenery(self) -> list[Sprite]:
        health, hazards = self.world.board.boss_health, self.world.life.hazards
        if (health, hazards) != self.shown:
            self.shown, self.sprites = (health, hazards[:]), self.bar.scenery()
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
        limbs = (
            self._limbs(0, 0) if is_calm else self._limbs(now, exp(-7 * since) * cos(19 * since))
        )
        sprites = limbs + hull + eyes + self.bar.chip(now)
        for hazard in world.life.hazards if eyes else ():
            sprites += warning.arrows(
                self.camera, self._gun(eyes, hazard), hazard, now * (not is_calm)
            )
        if not is_calm and (age := now - self.flashed_at) < FLASH_SECONDS:
            radius = (9 if age < FLASH_SECONDS / 2 else 0) * self.camera.scale
            flash = glowing_disc(radius, WHITE, round(44 * self.camera.scale), WHITE)
            sprites.append(centred(flash, *self.wound))
        return sprites

    def _placed(self, sprites: list[tuple[Part, Sprite]]) -> list[Sprite]:
        shifts = self.stage.shifts
        return [
            (image, (x + shift[0], y + shift[1]))
            for part, (image, (x, y)) in sprites
            if (shift := shifts.get(part))
        ]

    def _limbs(self, now: float, recoil: float) -> list[Sprite]:
        """They breathe, faster with each phase."""
        if self.phase != self.world.board.boss_phase:
            self._grow_limbs()
        sprites, shifts, beat = [], self.stage.shifts, now * (1 + self.phase)
        for part, (image, (x, y)), (across, down) in self.limbs:
            if shift := shifts.get(part):
                reach = SWAY * (sin(beat + abs(across) * 2) - 1) + RECOIL * recoil
                place = x + shift[0] + round(across * reach), y + shift[1] + round(down * reach)
                sprites.append((image, place))
        return sprites

    def _grow_limbs(self) -> None:
        camera, self.phase, self.limbs = self.camera, self.world.board.boss_phase, []
        light = self.anatomy.character.light_in(self.phase)
        for limb, part, (x, y) in self.roots:
            image, (left, top) = limb_sprite(limb, camera.scale, light)
            width, height = image.get_size()
            middle = x + (left + width / 2) / camera.scale, y + (top + height / 2) / camera.scale
            sprite = centred(camera.turned(image), *camera.to_screen(*middle))
            across, down = pixels(camera, limb.root[0] * 100, limb.root[1] * 100)
            self.limbs.append((part, sprite, (across / 100, down / 100)))

    def _gun(self, eyes: list[Sprite], hazard: Hazard) -> tuple[int, int]:
        """The eye that is nearest to where it strikes."""
        x, y = self.camera.to_screen((hazard.left + hazard.right) / 2, self.world.paddle.y)
        middles = [image.get_rect(topleft=place).center for image, place in eyes]
        return min(middles, key=lambda it: (it[0] - x) ** 2 + (it[1] - y) ** 2)

    def _pieces(self) -> list[Sprite]:
        """As it was last drawn, without the walls, which stay."""
        health = self.world.board.health
        plates = [
            (part, plate)
            for part, hull in self.hulls.items()
            for cell, (_, plate) in hull.plates.items()
            if hull.health[cell] > 0 and not health[cell]
        ]
        limbs = [(part, sprite) for part, sprite, _ in self.limbs]
        some = plates[:: len(plates) // MOST_PLATES + 1]
        return self._placed(limbs + some + self.face.eyes("dead"))
