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


class Key(NamedTuple):
    position: int  # SDL's scancode, which is the same in every layout
    symbol: int  # pygame's key code: what is printed on it


ACTIONS = {  # each with its usual key, which is found by its symbol wherever the layout has it
    "left": Key(pygame.KSCAN_LEFT, pygame.K_LEFT),
    "right": Key(pygame.KSCAN_RIGHT, pygame.K_RIGHT),
    "up": Key(pygame.KSCAN_UP, pygame.K_UP),
    "down": Key(pygame.KSCAN_DOWN, pygame.K_DOWN),
    "serve": Key(pygame.KSCAN_SPACE, pygame.K_SPACE),
    "pause": Key(pygame.KSCAN_P, pygame.K_p),
    "mute": Key(pygame.KSCAN_M, pygame.K_m),
    "overlay": Key(pygame.KSCAN_D, pygame.K_d),
    "black box": Key(pygame.KSCAN_B, pygame.K_b),
    "faster": Key(pygame.KSCAN_F, pygame.K_f),
}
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
        usual = [it for it in ACTIONS if it not in self.chosen and ACTIONS[it].symbol == key.symbol]
        return MENU_KEYS.get(key.symbol, usual[0] if usual else None)

    def key_for(self, action: str) -> Key | None:
        """None if another action has taken its usual key."""
        usual = ACTIONS[action]
        is_taken = any(key.symbol == usual.symbol for key in self.chosen.values())
        return self.chosen.get(action, None if is_taken else usual)

    def with_keys(self, keys: dict[str, Key]) -> dict[str, str]:
        """The settings after this choice. A key leaves the action that had it."""
        taken = {key.position for key in keys.values()}
        kept = {action: key for action, key in self.chosen.items() if key.position not in taken}
        return as_settings(kept | keys)


def as_settings(keys: dict[str, Key]) -> dict[str, str]:
    return {f"key {action}": " ".join(map(str, keys.get(action, ()))) for action in ACTIONS}
