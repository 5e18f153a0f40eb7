"""A boss's emblem: its face, larger than life, among its limbs."""

import pygame
from pygame import Surface

from ...rules.level import Level
from ..bricks.brick_art import brick_colour
from ..paint import blank, centred, points_in
from ..theme import BLACK, GROUND, RED, WHITE, Palette, mix
from .characters import Character, character_of
from .eyes import Look, eye_image
from .limbs import limb_sprite, limbs_in
from .pen import Pen
from .plating import mouth

SPAN = 164  # of the whole emblem, in the units of a head
LIMB_SIZE, LIMB_ROOT = 0.74, 37
ASH = (84, 80, 108)
CRACKS = "8 -40 1 -31 11 -25 3 -15", "-44 8 -33 12 -31 22 -22 26", "43 14 33 17 31 27"


def boss_portrait(
    level: Level, palette: Palette, height: int, *, is_beaten: bool = False
) -> Surface:
    """Square, on a clear ground. Keep it: each call paints it anew."""
    character, unit, middle = character_of(level, palette), height / SPAN, height / 2
    if is_beaten:
        light, skin = mix(character.light, ASH, 0.55), mix(character.skin, ASH, 0.4)
        character = character._replace(mouth="slack", light=light, skin=skin)
    image = blank(height, height, GROUND).convert_alpha()
    for limb in limbs_in(character.limbs):
        art, (left, top) = limb_sprite(limb, unit * LIMB_SIZE, character.light)
        x, y = [middle + share * LIMB_ROOT * unit for share in limb.root]
        image.blit(art, art.get_rect(topleft=(x + left, y + top)).clamp(image.get_rect()))
    image.blit(*centred(_head(character, unit, is_beaten), middle, middle))
    size = max(round(62 * unit), 1), max(round(27 * unit), 1)
    image.blit(*centred(mouth(size, character.mouth, character.light), middle, middle + 26 * unit))
    cores = [brick for brick in level.cells if brick and brick.kind.is_core]
    colour = brick_colour(cores[0], palette) if cores else RED
    for words in character.eyes.split(";"):
        x, y, width, tall = [float(word) * unit for word in words.split()]
        size = max(round(width), 1), max(round(tall), 1)
        look = Look(character.eye, size, colour, int(x > 0), 1, "dead" if is_beaten else "watch")
        eye = eye_image(look, (0, 0.3))
        image.blit(*centred(pygame.transform.flip(eye, x > 0, False), middle - x, middle + y))
        image.blit(*centred(eye, middle + x, middle + y))
    return image


def _head(character: Character, unit: float, is_beaten: bool) -> Surface:
    skin, half = character.skin, points_in(character.head.split())
    outline = half + [(-x, y) for x, y in half[::-1]]
    pen = Pen((108 * unit, 108 * unit), (54 * unit, 54 * unit), unit, GROUND)
    layers = (
        (1.07, 0, GROUND),
        (1.01, 0, mix(character.light, WHITE, 0.4)),
        (0.95, 0.8, mix(skin, BLACK, 0.5)),
        (0.88, -3, mix(skin, BLACK, 0.2)),
        (0.76, -8, skin),
        (0.46, -20, mix(skin, WHITE, 0.22)),
    )
    for size, down, colour in layers:
        pen.shape(colour, [(x * size, y * size + down) for x, y in outline])
    for crack in CRACKS if is_beaten else ():
        pen.line(GROUND, points_in(crack.split()), 2.4)
    return pen.finish()
