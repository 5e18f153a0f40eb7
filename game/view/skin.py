"""Which pictures the ball, the paddle and their works have. A Run's build changes them."""

from pygame import Surface

from .. import physics
from . import sprites
from .theme import ORANGE, VIOLET, Colour


class Skin:
    def __init__(self, scale: float) -> None:
        self.scale = scale

    def ball(self, radius: float, colour: Colour, glow: Colour, step: int) -> Surface:
        """`step` counts up to CHARGE_STEPS, again and again."""
        return sprites.ball_image(radius, self.scale, colour, glow)

    def trail(self, radius: float, glow: Colour) -> list[tuple[Surface, int]]:
        return sprites.trail_images(radius, self.scale, glow)

    def paddle(self, capsule: physics.Capsule, colour: Colour) -> Surface:
        return sprites.paddle_image(capsule, self.scale, colour)

    def shot(self, name: str) -> Surface:
        return sprites.shot_image(name, self.scale)

    def blast(self, radius: float) -> list[Surface]:
        return sprites.ring_stages(round(radius * self.scale), ORANGE)

    def lightning(self, variant: int, *, is_calm: bool) -> Surface:
        return sprites.lightning_image(self.scale, variant, VIOLET, is_calm)
