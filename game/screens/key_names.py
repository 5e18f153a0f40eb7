"""A key in words."""

import pygame

from .. import text
from ..controls.keys import Key

KEYPAD = range(89, 99)  # the scancodes of 1 to 9, then 0


def name_of_key(key: Key | None) -> str:
    if key is None:
        return text.NO_KEY()
    if pygame.K_SPACE < key.symbol <= 0xFF and chr(key.symbol).isprintable():
        return chr(key.symbol).upper()
    if key.position in KEYPAD:
        return text.KEYPAD(digit=(KEYPAD.index(key.position) + 1) % 10)
    if str(key.position) in text.KEY_NAMES:
        return text.KEY_NAMES[str(key.position)]
    return text.OTHER_KEY(number=key.position)
