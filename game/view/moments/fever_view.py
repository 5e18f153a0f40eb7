"""The frame's lights, which rise with the combo's tier."""

from math import sin

import pygame
from pygame import Rect, Surface

from ...rules.tuning import FIELD_HEIGHT, FIELD_WIDTH
from ..cache import cached
from ..camera import Camera
from ..paint import Sprite, blank, centred, gradient
from ..theme import BLUE, CYAN, GREEN, MAGENTA, ORANGE, RED, VIOLET, WHITE, YELLOW, Colour, mix
from .fire_art import glare

# For each tier above 0, from cool to hot. A trail has them too.
FEVER_COLOURS = (
    (GREEN, YELLOW),
    (MAGENTA, RED, ORANGE),
    (VIOLET, BLUE, CYAN, GREEN, YELLOW, ORANGE, MAGENTA),
)
REACHES = (16, 30, 46)  # field units, from a wall into the field
BARS = 50
HOLD_SECONDS = 0.5  # so that a combo that comes and goes cannot make the frame flash
RUNNER_RADIUS, RUNNER_SPEED, RUNNER_RATE = 9, 260, 30  # field units; a second; steps a second


class FeverView:
    def __init__(self, camera: Camera) -> None:
        self.camera = camera
        self.tier, self.has_risen, self.changed_at = 0, False, -HOLD_SECONDS
        self.walls: list[Sprite] = []

    def follow(self, tier: int, now: float) -> bool:
        """Returns whether the lights have risen."""
        is_rising = tier > self.tier
        has_to_wait = is_rising != self.has_risen and now - self.changed_at < HOLD_SECONDS
        if tier == self.tier or has_to_wait:
            return False
        self.tier, self.has_risen, self.changed_at = tier, is_rising, now
        self.walls = _walls(self.camera, tier) if tier else []
        return is_rising

    def runners(self, now: float) -> list[Sprite]:
        """Sparks that climb the frame, one more a side for each tier."""
        camera, tier = self.camera, self.tier
        image = glare(round(RUNNER_RADIUS * camera.scale), FEVER_COLOURS[tier - 1][-1], 255)
        climbed = int(now * RUNNER_RATE) * RUNNER_SPEED / RUNNER_RATE
        return [
            centred(image, *camera.to_screen(x, (FIELD_HEIGHT * n / tier - climbed) % FIELD_HEIGHT))
            for n in range(tier)
            for x in (0, FIELD_WIDTH)
        ]


@cached(2)
def _walls(camera: Camera, tier: int) -> list[Sprite]:
    reach = REACHES[tier - 1]
    left = _bars(round(reach * camera.scale), round(FIELD_HEIGHT * camera.scale), tier)
    right = pygame.transform.flip(left, True, False)
    return [
        centred(camera.turned(image), *camera.to_screen(x, FIELD_HEIGHT / 2))
        for image, x in ((left, reach / 2), (right, FIELD_WIDTH - reach / 2))
    ]


def _bars(width: int, height: int, tier: int) -> Surface:
    """Like a level meter on its side. It fades towards the field, so it cannot look solid."""
    colours, step = FEVER_COLOURS[tier - 1], height / BARS
    image = blank(width, height, colours[0]).convert_alpha()
    for bar in range(BARS):
        colour = _between(colours, bar / BARS)
        length = round(width * (0.7 + 0.2 * sin(bar * 0.9) + 0.1 * sin(bar * 2.3)))
        row = Rect(0, round(bar * step), width, round(step) + 1)
        image.fill((*colour, 0), row)
        fade = (*mix(colour, WHITE, 0.3), 190), (*colour, 95), (*colour, 40), (*colour, 0)
        image.blit(gradient((length, round(step * 0.68)), fade, is_across=True), row)
    return image


def _between(colours: tuple[Colour, ...], share: float) -> Colour:
    index, part = divmod(share * (len(colours) - 1), 1)
    return mix(colours[int(index)], colours[int(index) + 1], part)
