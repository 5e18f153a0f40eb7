"""A key in words."""

import pygame

from .. import text
from ..controls.keys import Key


def name_of_key(key: Key | None) -> str:
    if key is None:
        return text.NO_KEY
    if pygame.K_SPACE < key.symbol <= 0xFF and chr(key.symbol).isprintable():
        return chr(key.symbol).upper()
    return text.KEY_NAMES.get(key.position, text.OTHER_KEY.format(key.position))
