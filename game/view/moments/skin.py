"""Which pictures the ball, the paddle and their works have. A Run's build changes them."""

from pygame import Surface

from ... import physics
from .. import sprites
from ..cache import cached
from ..theme import VIOLET, Colour
from .fever_view import FEVER_COLOURS
from .fire_art import fireball_stages, glare

TRAIL_LENGTHS = (7, 9, 11, 13)  # frames, for each tier of the combo
LONGEST_TRAIL = TRAIL_LENGTHS[-1]


class Skin:
    def __init__(self, scale: float) -> None:
        self.scale = scale

    def ball(self, radius: float, colour: Colour, glow: Colour, step: int) -> Surface:
        """`step` counts up to CHARGE_STEPS, again and again."""
        return sprites.ball_image(radius, self.scale, colour, glow)

    def trail(self, radius: float, glow: Colour, fever: int) -> list[tuple[Surface, int]]:
        """From the head to the tail, each with half its size."""
        return _trail(radius * self.scale, glow, fever)

    def paddle(self, capsule: physics.Capsule, colour: Colour) -> Surface:
        return sprites.paddle_image(capsule, self.scale, colour)

    def shot(self, name: str) -> Surface:
        return sprites.shot_image(name, self.scale)

    def blast(self, radius: float) -> list[Surface]:
        return fireball_stages(round(radius * self.scale))

    def lightning(self, variant: int, *, is_calm: bool) -> Surface:
        return sprites.lightning_image(self.scale, variant, VIOLET, is_calm)


@cached(12)
def _trail(radius: float, glow: Colour, fever: int) -> list[tuple[Surface, int]]:
    colours, length = FEVER_COLOURS[fever - 1] if fever else (glow,), TRAIL_LENGTHS[fever]
    images = []
    for step in range(length):
        share = 1 - step / length
        half = round(radius * (0.6 + (1 + 0.3 * fever) * share))
        colour = colours[int(0.999 * share * len(colours))]
        images.append((glare(half, colour, round(130 + 125 * share)), half))
    return images
