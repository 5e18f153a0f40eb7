"""A Run's levels as stations on a line, act by act."""

import pygame
from pygame import Surface

from ..rules.acts import ACT_LEVELS, RUN_LEVELS
from .icons import paint_icon
from .paint import oversampled, reduced, stroke
from .theme import CYAN, GROUND, MUTED, PANEL, RED, YELLOW, mix

BETWEEN_ACTS = 0.7  # of the step between two levels


def act_map(number: int, width: int) -> Surface:
    """Cleared levels are filled, a boss is an eye, and level `number` has a ring round it."""
    steps = RUN_LEVELS + 0.4 + BETWEEN_ACTS * (RUN_LEVELS // ACT_LEVELS - 1)
    image = oversampled(width, 1.4 * width / steps, GROUND)
    step, y = image.get_width() / steps, image.get_height() / 2
    places = [(step * (0.7 + n + n // ACT_LEVELS * BETWEEN_ACTS), y) for n in range(RUN_LEVELS)]
    stroke(image, mix(PANEL, MUTED, 0.35), places, step * 0.05)
    stroke(image, CYAN, places[:number], step * 0.05)
    for level, place in enumerate(places, 1):
        is_boss = level % ACT_LEVELS == 0
        ahead = RED if is_boss else MUTED
        colour = CYAN if level < number else YELLOW if level == number else ahead
        if level == number:
            pygame.draw.circle(image, colour, place, step * 0.66)
            pygame.draw.circle(image, GROUND, place, step * 0.56)
        if is_boss:
            pygame.draw.circle(image, GROUND, place, step * 0.45)
            paint_icon(image, "eye", place, step * 0.95, colour)
        else:
            pygame.draw.circle(image, colour, place, step * 0.25)
            pygame.draw.circle(image, GROUND, place, step * 0.15 * (level > number))
    return reduced(image)
