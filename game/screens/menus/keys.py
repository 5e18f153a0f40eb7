"""Choosing the keys."""

from collections.abc import Sequence
from functools import partial

from pygame import KSCAN_LCTRL, Surface

from ... import text
from ...controls.keys import A_AND_D, ACTIONS, MENU_KEYS, Key, as_settings
from ...ui.dialog import Dialog
from ...ui.listing import FixedListing
from ...ui.widgets import Button, Page
from ..key_names import name_of_key
from ..shell import Shell

FIRST_MODIFIER = KSCAN_LCTRL  # these make other keys into shortcuts


class KeysScreen(FixedListing[Shell]):
    name = "keys"
    item_size = (270, 44)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.KEYS)

    def items(self) -> Sequence[Button]:
        shell = self.shell
        return [
            Button(
                f"key-{action.replace(' ', '-')}",
                text.ACTIONS[action],
                partial(shell.push, KeyPrompt(shell, action)),
                "setting",
                name_of_key(shell.devices.bindings.key_for(action)),
            )
            for action in ACTIONS
        ]

    def tools(self) -> Sequence[Button]:
        chosen = self.shell.devices.bindings.chosen
        return [
            Button(name, label, partial(self._use, keys, label), chosen=keys == chosen)
            for name, label, keys in (
                ("arrows", text.ARROW_KEYS, {}),
                ("a-and-d", text.A_AND_D, A_AND_D),
            )
        ]

    def _use(self, keys: dict[str, Key], label: str) -> None:
        self.shell.choose(as_settings(keys))
        self.shell.host.announce(label)


class KeyPrompt(Dialog[Shell]):
    name = "key"

    def __init__(self, shell: Shell, action: str) -> None:
        super().__init__(shell, text.ACTIONS[action])
        self.action = action

    def body(self, page: Page, width: int) -> list[Surface]:
        return self.say(page, text.PRESS_A_KEY, width)

    def rows(self) -> Sequence[Sequence[Button]]:
        return [[Button("cancel", text.CANCEL, self.back)]]

    def take_key(self, position: int, symbol: int) -> bool:
        key, bindings = Key(position, symbol), self.shell.devices.bindings
        leads_out = MENU_KEYS.get(symbol) in ("back", "next", "confirm")
        if leads_out or not 0 < position < FIRST_MODIFIER:
            return False
        self.shell.choose(bindings.with_keys({self.action: key}))
        self.back()
        return True
