"""A boss's eyes in play: they watch the ball, blink, glare before an attack, and wince."""

from math import hypot

from pygame import Surface

from ...physics import Box
from ...rules.parts import Part
from ...rules.world import World
from ..bricks.brick_art import brick_colour
from ..cache import cached
from ..camera import Camera
from ..paint import Sprite, centred
from ..theme import Palette
from .anatomy import Anatomy, Eye
from .eyes import Look, Mood, eye_image

BULGE = 6.5, 4.5  # field units, across and down, by which an eye spreads over solid neighbours
BLINK_EVERY, BLINK_SECONDS, WINCE_SECONDS = 3.7, 0.13, 0.36  # a run of wounds is one wince
GLANCES = 15  # a second
GAZE_STEPS = 2  # to each side


class Face:
    def __init__(self, world: World, anatomy: Anatomy, camera: Camera, palette: Palette) -> None:
        self.world, self.anatomy, self.camera = world, anatomy, camera
        self.colours = [brick_colour(anatomy.bricks[eye.cells[0]], palette) for eye in anatomy.eyes]
        self.health: list[int] = []
        self.boxes: list[Box] = []
        self.shown: tuple[object, ...] = ()
        self.sprites: list[tuple[Part, Sprite]] = []

    def mood(self, now: float, since_wound: float) -> Mood:
        if since_wound < WINCE_SECONDS:
            return "wince"
        if self.world.life.hazards:
            return "glare"
        return "blink" if now % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS else "watch"

    def eyes(self, mood: Mood) -> list[tuple[Part, Sprite]]:
        """Each with its part, and where the level draws it."""
        world, board = self.world, self.world.board
        shown = mood, int(world.tick * GLANCES / world.tuning.ticks_per_second)
        if board.health != self.health and board.boss_health:
            self.health, self.shown = board.health[:], ()
            self.boxes = [self._box(eye) for eye in self.anatomy.eyes]
        if shown != self.shown:
            self.shown = shown
            self.sprites = [self._sprite(index, mood) for index in range(len(self.boxes))]
        return self.sprites

    def _box(self, eye: Eye) -> Box:
        """It never reaches over an empty cell, so it adds nothing to the outline."""
        anatomy, reaches = self.anatomy, []
        part = anatomy.part_of[eye.cells[0]]
        for across, down in ((-1, 0), (0, -1), (1, 0), (0, 1)):
            around = {anatomy.beside(cell, across, down) for cell in eye.cells} - set(eye.cells)
            is_backed = all(anatomy.part_of.get(it) is part and self.health[it] for it in around)
            reaches.append((across * BULGE[0] + down * BULGE[1]) * is_backed)
        return Box(*[edge + reach for edge, reach in zip(eye.box, reaches, strict=True)])

    def _sprite(self, index: int, mood: Mood) -> tuple[Part, Sprite]:
        world, scale, eye = self.world, self.camera.scale, self.anatomy.eyes[index]
        (left, top, right, bottom), part = self.boxes[index], self.anatomy.part_of[eye.cells[0]]
        x, y = (left + right) / 2, (top + bottom) / 2
        balls = world.life.balls
        target = balls[0].body if balls and mood == "watch" else world.paddle
        across, down = target.x - x - part.offset[0], target.y - y - part.offset[1]
        reach = GAZE_STEPS / (hypot(across, down) + 1)
        size = round((right - left) * scale), round((bottom - top) * scale)
        kind, phase = self.anatomy.character.eye, len(world.board.phase_ticks)
        look = Look(kind, size, self.colours[index], eye.side, phase, mood)
        image = _image(self.camera, look, round(across * reach), round(down * reach))
        return part, centred(image, *self.camera.to_screen(x, y))


@cached(96)
def _image(camera: Camera, look: Look, across: int, down: int) -> Surface:
    return camera.turned(eye_image(look, (across / GAZE_STEPS, down / GAZE_STEPS)))
