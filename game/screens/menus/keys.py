"""Choosing the keys."""

from collections.abc import Sequence
from functools import partial

from pygame import KSCAN_LCTRL, Surface

from ... import text
from ...controls.keys import A_AND_D, ACTIONS, MENU_KEYS, Key, as_settings
from ...ui.dialog import Dialog
from ...ui.listing import FixedListing
from ...ui.pen import column
from ...ui.plates import Finish, plate
from ...ui.widgets import Button, Page
from ...view.icons import icon
from ...view.paint import blank, centred
from ...view.theme import CYAN, GROUND, INK, MUTED, VIOLET, WHITE, YELLOW
from ..key_names import name_of_key
from ..shell import Shell

FIRST_MODIFIER = KSCAN_LCTRL  # these make other keys into shortcuts
KEYCAP = Finish((WHITE, (196, 204, 236)), (WHITE, MUTED, (84, 92, 140)), lip=4)
ICONS = {
    **{way: (way, CYAN) for way in ("left", "right", "up", "down")},
    "serve": ("ball", YELLOW),
    "pause": ("pause", YELLOW),
    "mute": ("P -10 -3 -6 -3 0 -9 0 9 -6 3 -10 3; L 4 -3 9 3; L 9 -3 4 3", YELLOW),
    "overlay": ("target", VIOLET),
    "black box": ("square", VIOLET),
    "faster": ("fast", VIOLET),
}


class KeysScreen(FixedListing[Shell]):
    name = "keys"
    item_size = (270, 44)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.KEYS)

    def items(self) -> Sequence[Button]:
        return [self._button(action) for action in ACTIONS]

    def tools(self) -> Sequence[Button]:
        chosen = self.shell.devices.bindings.chosen
        return [
            Button(name, label, partial(self._use, keys, label), chosen=keys == chosen)
            for name, label, keys in (
                ("arrows", text.ARROW_KEYS(), {}),
                ("a-and-d", text.A_AND_D(), A_AND_D),
            )
        ]

    def _button(self, action: str) -> Button:
        shell, label = self.shell, text.ACTIONS[action]
        key = name_of_key(shell.devices.bindings.key_for(action))
        name, ask = f"key-{action.replace(' ', '-')}", partial(shell.push, KeyPrompt(shell, action))
        return Button(name, label, ask, "art", key, picture=partial(_row, self.page, action, key))

    def _use(self, keys: dict[str, Key], label: str) -> None:
        self.shell.choose(as_settings(keys))
        self.shell.host.announce(label)


def _row(page: Page, action: str, key: str, size: tuple[int, int]) -> Surface:
    px, image, y = page.px, blank(*size, INK).convert_alpha(), size[1] / 2
    cap = _keycap(page, key, 32, size[0] * 2 // 5)
    box = size[0] - cap.get_width() - px(60), size[1] - px(4)
    strokes, colour = ICONS[action]
    parts = column(page.label(text.ACTIONS[action], 16, INK, box), px(44), y, 0)
    parts.append(centred(icon(strokes, px(19), colour), px(23), y))  # left stays left
    return page.mirror.onto(image, parts + column([cap], size[0] - px(10), y, 1))


def _keycap(page: Page, key: str, points: int, widest: int) -> Surface:
    name, height = page.fitted(key, points * 0.45, GROUND, max(widest, 1)), page.px(points)
    size = max(name.get_width() + height // 2, height), height
    cap = plate(size, KEYCAP, height // 5, page.layout.point * points / 32).copy()
    cap.blit(*centred(name, size[0] / 2, height * 0.44))
    return cap


class KeyPrompt(Dialog[Shell]):
    name = "key"

    def __init__(self, shell: Shell, action: str) -> None:
        super().__init__(shell, text.ACTIONS.message(action))
        self.action = action

    def body(self, page: Page, width: int) -> list[Surface]:
        key = name_of_key(self.shell.devices.bindings.key_for(self.action))
        gap = blank(1, page.px(10), INK)
        return [gap, _keycap(page, key, 56, width), gap, *self.say(page, text.PRESS_A_KEY(), width)]

    def rows(self) -> Sequence[Sequence[Button]]:
        return [[Button("cancel", text.CANCEL(), self.back)]]

    def take_key(self, position: int, symbol: int) -> bool:
        key, bindings = Key(position, symbol), self.shell.devices.bindings
        leads_out = MENU_KEYS.get(symbol) in ("back", "next", "confirm")
        if leads_out or not 0 < position < FIRST_MODIFIER:
            return False
        self.shell.choose(bindings.with_keys({self.action: key}))
        self.back()
        return True
