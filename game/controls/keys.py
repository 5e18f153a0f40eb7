"""What each key means: as usual, or as the player has chosen."""

from typing import NamedTuple

import pygame

MENU_KEYS = {  # these cannot be taken from the menus, so that there is always a way back
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_SPACE: "space",
    pygame.K_RETURN: "confirm",
    pygame.K_TAB: "next",
    pygame.K_ESCAPE: "back",
    pygame.K_BACKSPACE: "erase",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
}
LETTERS = {  # wherever the layout has them, until the player chooses another key
    pygame.K_p: "pause",
    pygame.K_m: "mute",
    pygame.K_d: "overlay",
    pygame.K_b: "black box",
    pygame.K_f: "faster",
}
ACTIONS = ("left", "right", "up", "down", "space", "pause", "mute", "overlay", "black box")


class Key(NamedTuple):
    position: int  # SDL's scancode, which is the same in every layout
    symbol: int  # pygame's key code: what is printed on it


A_AND_D = {
    "left": Key(pygame.KSCAN_A, pygame.K_a),
    "right": Key(pygame.KSCAN_D, pygame.K_d),
    "up": Key(pygame.KSCAN_W, pygame.K_w),
    "down": Key(pygame.KSCAN_S, pygame.K_s),
    "overlay": Key(pygame.KSCAN_H, pygame.K_h),  # it loses its D
}


class Bindings:
    """The player's keys. Each is a setting, such as "key left": "4 97"."""

    def __init__(self, settings: dict[str, str]) -> None:
        self.chosen: dict[str, Key] = {}
        for action in ACTIONS:
            position, _, symbol = settings.get(f"key {action}", "").partition(" ")
            if position.isdecimal() and symbol.isdecimal():
                self.chosen[action] = Key(int(position), int(symbol))

    def meaning(self, key: Key, *, in_play: bool) -> str | None:
        chosen = [action for action, it in self.chosen.items() if it.position == key.position]
        if chosen and (in_play or key.symbol not in MENU_KEYS):
            return chosen[0]
        letter = LETTERS.get(key.symbol)
        return MENU_KEYS.get(key.symbol, None if letter in self.chosen else letter)

    def key_for(self, action: str) -> Key | None:
        """None if another action has taken its usual key."""
        symbol = next(key for key, usual in (MENU_KEYS | LETTERS).items() if usual == action)
        is_taken = any(key.symbol == symbol for key in self.chosen.values())
        return self.chosen.get(action, None if is_taken else Key(0, symbol))

    def with_keys(self, keys: dict[str, Key]) -> dict[str, str]:
        """The settings after this choice. A key leaves the action that had it."""
        taken = {key.position for key in keys.values()}
        kept = {action: key for action, key in self.chosen.items() if key.position not in taken}
        return as_settings(kept | keys)


def as_settings(keys: dict[str, Key]) -> dict[str, str]:
    return {f"key {action}": " ".join(map(str, keys.get(action, ()))) for action in ACTIONS}
