"""A boss's limbs in play. They breathe, and wither as its plates go."""

from math import sin

from ...rules.parts import Part
from ...rules.state import Board
from ..camera import Camera
from ..paint import Point, Sprite, centred
from ..strips import pixels
from .anatomy import Anatomy
from .limbs import limb_sprite, limbs_in

SWAY, RECOIL = 1.8, 9  # field units
WITHERED_BELOW, WITHERED_SIZE = 0.8, 0.72  # of its plates; of a limb, from then on


class Posture:
    def __init__(self, anatomy: Anatomy, board: Board, camera: Camera) -> None:
        self.anatomy, self.board, self.camera = anatomy, board, camera
        self.roots = [(it, anatomy.root(it.root)) for it in limbs_in(anatomy.character.limbs)]
        self.size, self.phase = 1.0, 0
        self.health: list[int] = []
        self.ways: list[Point] = []  # that each points, on the screen
        self.limbs: list[tuple[Part, Sprite]] = []  # where the level draws them

    def sprites(
        self, shifts: dict[Part, tuple[int, int]], now: float, recoil: float
    ) -> list[Sprite]:
        if self.board.health != self.health or self.board.boss_phase != self.phase:
            self._wither()
        sprites, beat = [], now * (1 + self.phase)
        for (part, (image, (x, y))), (across, down) in zip(self.limbs, self.ways, strict=True):
            if shift := shifts.get(part):
                reach = SWAY * (sin(beat + abs(across) * 2) - 1) + RECOIL * recoil
                place = x + shift[0] + int(across * reach), y + shift[1] + int(down * reach)
                sprites.append((image, place))
        return sprites

    def _wither(self) -> None:
        health, body = self.board.health, self.anatomy.body
        is_withered = len([cell for cell in body if health[cell]]) < WITHERED_BELOW * len(body)
        size = WITHERED_SIZE if is_withered else self.size
        if (size, self.board.boss_phase) != (self.size, self.phase):
            self.size, self.phase = size, self.board.boss_phase
            self._paint()
        self.health = health[:]

    def _paint(self) -> None:
        camera, light = self.camera, self.anatomy.character.light_in(self.phase)
        self.limbs, self.ways = [], []
        for limb, (cell, (root_x, root_y)) in self.roots:
            image, corner = limb_sprite(limb, camera.scale * self.size, light, is_ghostly=True)
            x, y = image.get_rect(topleft=corner).center
            middle = camera.to_screen(root_x + x / camera.scale, root_y + y / camera.scale)
            across, down = pixels(camera, limb.root[0] * 100, limb.root[1] * 100)
            self.limbs.append((self.anatomy.part_of[cell], centred(camera.turned(image), *middle)))
            self.ways.append((across / 100, down / 100))
