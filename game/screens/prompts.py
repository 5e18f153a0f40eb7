"""Say what to do with the device that is in the player's hand."""

from functools import lru_cache

from ..controls.keys import Bindings
from ..text.prompts import DEVICES, REWORDED
from .key_names import name_of_key
from .shell import Shell


def device_in_use(shell: Shell) -> str:
    return shell.devices.in_use or ("touch" if shell.layout.display.is_touch_screen else "mouse")


def for_device(shell: Shell, words: str) -> str:
    """Words that name no device come back as they are."""
    is_side_on = shell.layout.camera.is_side_on
    return _reworded(words, device_in_use(shell), shell.devices.bindings, is_side_on)


@lru_cache(8)  # a game asks in every frame
def _reworded(words: str, device: str, bindings: Bindings, is_side_on: bool) -> str:
    if words not in REWORDED or device not in DEVICES:
        return words
    actions = ("serve", "up", "down") if is_side_on else ("serve", "left", "right")
    serve, left, right = [name_of_key(bindings.key_for(action)) for action in actions]
    return REWORDED[words][DEVICES.index(device)].format(serve=serve, left=left, right=right)
