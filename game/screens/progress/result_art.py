"""What a result is dressed in: a golden score, stars and a stamp."""

import pygame
from pygame import Surface

from ... import text
from ...ui.framing import ribbon
from ...view.cache import cached
from ...view.lettering import Lettering
from ...view.motions import Motion, eased
from ...view.paint import Point, Sprite, blank, centred, gradient, halo, oversampled, reduced
from ...view.perk_icons import star
from ...view.theme import BLACK, GROUND, MUTED, ORANGE, PANEL, WHITE, YELLOW, Colour, mix

GOLD = WHITE, mix(YELLOW, WHITE, 0.7), YELLOW, ORANGE, ORANGE  # from the top of a digit
STAR_FACETS = 0.1, 0.75, 0.2, 0.9, 0.45, 1, 0.55, 0.5, 0, 0  # how deep in shade, clockwise
STAMP_TILT = -9  # degrees


def counting(score: int, lettering: Lettering, size: int, centre: Point) -> Motion:
    """Digit by digit, so that nothing is painted while it runs."""

    def at(share: float) -> list[Sprite]:
        digits = [_digit(it, size, lettering) for it in text.number(round(score * eased(share)))]
        left, sprites = centre[0] - sum([it.get_width() for it in digits]) / 2, []
        for digit in digits:
            sprites.append(centred(digit, left + digit.get_width() / 2, centre[1]))
            left += digit.get_width()
        return sprites

    return at


@cached(12, "screen")
def _digit(digit: str, size: int, lettering: Lettering) -> Surface:
    face = lettering.line(digit, size, WHITE).copy()
    face.blit(gradient(face.get_size(), GOLD), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    image = blank(*face.get_size(), YELLOW).convert_alpha()
    side = lettering.line(digit, size, mix(ORANGE, BLACK, 0.55))
    image.fblits([(side, (0, size // 30)), (side, (0, size // 15)), (face, (0, 0))])
    return image


@cached(4, "screen")
def star_image(size: int, *, is_earned: bool) -> Surface:
    """Cut like a jewel. One that is not earned is an empty setting."""
    image = oversampled(size, size, YELLOW if is_earned else PANEL)
    half = image.get_width() / 2
    middle = half, half * 1.06

    def corners(reach: float) -> list[Point]:
        return [(half + half * reach * x, middle[1] + half * reach * y) for x, y in star(5, 0.52)]

    if not is_earned:
        pygame.draw.polygon(image, mix(PANEL, MUTED, 0.45), corners(0.84))
        pygame.draw.polygon(image, GROUND, corners(0.72))
        return reduced(image)
    halo(int(half), 255, lambda gap, a: pygame.draw.circle(image, (*ORANGE, a), middle, gap), 24)
    pygame.draw.polygon(image, mix(YELLOW, WHITE, 0.7), corners(1))
    points = corners(0.9)
    for index, shade in enumerate(STAR_FACETS):
        colour = mix(mix(YELLOW, WHITE, 0.15), ORANGE, shade)
        pygame.draw.polygon(image, colour, [middle, points[index - 1], points[index]])
    return reduced(image)


def stamp(words: str, size: int, colour: Colour, lettering: Lettering) -> Surface:
    line = lettering.line(words, size, GROUND)
    plate = ribbon(line, (line.get_width() + 2 * size, line.get_height() + size // 2), colour)
    image = blank(plate.get_width() + 4, plate.get_height() + 4, colour)  # for smooth edges
    image.blit(plate, (2, 2))
    return pygame.transform.rotozoom(image, STAMP_TILT, 1).convert_alpha()
