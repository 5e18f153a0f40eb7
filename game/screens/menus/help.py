"""How to play, and every brick and power-up."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...rules.content.bricks import BRICK_KINDS
from ...rules.content.power_ups import POWER_UPS
from ...rules.level import Brick
from ...ui.listing import FixedListing
from ...ui.widgets import Button, info_row
from ...view.brick_art import brick_picture
from ...view.sprites import drop_picture
from ..key_names import name_of_key
from ..shell import Shell

BONUS_BRICKS = {
    "bonus": Brick(BRICK_KINDS["plain"], "b", "multiball"),
    "armoured bonus": Brick(BRICK_KINDS["armoured"], "r", "life"),
}


class HelpScreen(FixedListing[Shell]):
    name = "help"
    item_size = (290, 58)
    tallest = 66

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.HELP)

    def items(self) -> Sequence[Button]:
        rows = [info_row(label, words, icon) for icon, label, words in text.HOW_TO_PLAY]
        hints = [
            hint.format(name_of_key(key))
            for action, hint in text.KEY_HINTS.items()
            if (key := self.shell.devices.bindings.key_for(action))
        ]
        rows.append(info_row(text.KEYS, ", ".join(hints) + ".", "pause"))
        bricks = {name: Brick(kind, kind.colour) for name, kind in BRICK_KINDS.items()}
        for name, brick in (bricks | BONUS_BRICKS).items():
            rows.append(info_row(*text.BRICKS[name], picture=partial(brick_picture, brick, 1)))
        for name in POWER_UPS:
            rows.append(info_row(*text.POWER_UPS[name], picture=partial(drop_picture, name)))
        return rows

    def tools(self) -> Sequence[Button]:
        return [Button("credits", text.CREDITS, partial(self.shell.open, "credits"))]
