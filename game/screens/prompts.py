"""Say what to do with the device that is in the player's hand."""

from functools import lru_cache

from ..controls.keys import Bindings
from ..text.catalogue import in_use
from ..text.message import Message
from ..text.prompts import DEVICES, REWORDED
from .key_names import name_of_key
from .shell import Shell


def device_in_use(shell: Shell) -> str:
    return shell.devices.in_use or ("touch" if shell.layout.display.is_touch_screen else "mouse")


def for_device(shell: Shell, words: Message) -> str:
    """Words that name no device are said as they are."""
    device = device_in_use(shell)
    if words.english not in REWORDED or device not in DEVICES:
        return words()
    reworded = REWORDED[words.english][DEVICES.index(device)]
    keys = _key_names(shell.devices.bindings, shell.layout.camera.is_side_on, in_use().tag)
    return reworded.fill(keys)


@lru_cache(1)  # a game asks in every frame
def _key_names(bindings: Bindings, is_side_on: bool, language: str) -> dict[str, str]:
    actions = ("serve", "up", "down") if is_side_on else ("serve", "left", "right")
    names = [name_of_key(bindings.key_for(action)) for action in actions]
    return dict(zip(("serve", "left", "right"), names, strict=True))
