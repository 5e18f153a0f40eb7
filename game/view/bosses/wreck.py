"""A boss's end: its plates, limbs and eyes fly apart, the nearest to the last wound first."""

from math import hypot

import pygame
from pygame import Surface

from ...chance import Chance
from ..camera import Camera
from ..paint import Sprite, centred, faded
from ..strips import pixels

MOST_PLATES = 48
SECONDS, STAGES = 0.9, 5  # of a piece's flight, in which it turns and dwindles
SPREAD = 900  # field units a second, at which the break runs through the body
SPEED, GRAVITY = 190, 260  # field units: a second, and half the acceleration


class Wreck:
    def __init__(
        self, camera: Camera, pieces: list[Sprite], wound: tuple[int, int], now: float
    ) -> None:
        chance, self.fall = Chance(len(pieces)), pixels(camera, 0, GRAVITY)
        self.pieces: list[tuple[list[Surface], float, float, int, int, float, float]] = []
        for image, place in pieces:
            x, y = image.get_rect(topleft=place).center
            gap = hypot(x - wound[0], y - wound[1]) + 1
            pace = SPEED * camera.scale * chance.between(0.5, 1.2) / gap
            vx = (x - wound[0]) * pace - self.fall[0] / 4
            vy = (y - wound[1]) * pace - self.fall[1] / 4
            start = now + gap / (SPREAD * camera.scale)
            self.pieces.append(
                ([image.convert_alpha()], start, chance.between(-26, 26), x, y, vx, vy)
            )

    def sprites(self, now: float) -> list[Sprite]:
        sprites, (fall_x, fall_y) = [], self.fall
        self.pieces = [piece for piece in self.pieces if now < piece[1] + SECONDS]
        for stages, start, spin, x, y, vx, vy in self.pieces:
            age = max(now - start, 0)
            while (stage := len(stages)) <= age / SECONDS * STAGES + 0.6 and stage < STAGES:
                turned = pygame.transform.rotozoom(stages[0], spin * stage, 1.08 - 0.13 * stage)
                stages.append(faded(turned, 1.15 - 0.17 * stage).convert_alpha())
            place = x + (vx + fall_x * age) * age, y + (vy + fall_y * age) * age
            sprites.append(centred(stages[-1], *place))
        return sprites
