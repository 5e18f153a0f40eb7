"""Settings, and the saves' way in and out."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...rules.content.styles import Style
from ...saves.settings import SETTINGS
from ...ui import gauges
from ...ui.listing import FixedListing
from ...ui.widgets import Button, Picture
from ..play.play import PlayScreen
from ..shell import Shell
from .title_tiles import language_button

ICONS = {
    "difficulty": "bolt",
    "shape": "L -9 4 -4 -1 4 -1 9 4",
    "feel": "feather",
    "field": "square",
    "drag": "wide",
    "pointer lock": "target",
    "sound": "P -9 -3 -5 -3 1 -9 1 9 -5 3 -9 3; L 6 -5 8 0 6 5",
    "volume": "burst",
    "music": "D -4 6 4; L -1 6 -1 -8 7 -5",
    "vibration": "chaos",
    "reduced motion": "eye",
}


class SettingsScreen(FixedListing[Shell]):
    name = "settings"
    item_size = (270, 44)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.SETTINGS)

    def corner_button(self) -> Button:
        return language_button(self.shell)

    def items(self) -> Sequence[Button]:
        host = self.shell.host
        works = {"vibration": host.has_vibration, "pointer lock": host.has_pointer_lock}
        buttons = [self._button(name) for name in SETTINGS if works.get(name, True)]
        keys = partial(self.shell.open, "keys")
        buttons.append(Button("keys", text.KEYS(), keys, "setting", text.CHANGE(), "key"))
        if host.has_fullscreen:
            toggle = host.toggle_fullscreen
            buttons.append(
                Button("fullscreen", text.FULLSCREEN(), toggle, "setting", text.SWITCH(), "diamond")
            )
        credits = partial(self.shell.open, "credits")
        return [
            *buttons,
            Button("credits", text.CREDITS(), credits, "setting", text.SHOW(), "star"),
        ]

    def tools(self) -> Sequence[Button]:
        return [
            self.shell.sharing.export_button(),
            Button("import-saves", text.IMPORT_SAVES(), self.shell.pick_file),
        ]

    def footnote(self) -> str:
        return text.FIXED_STYLES() * all(map(self.shell.offers, ("cabinet", "daily")))

    def _button(self, name: str) -> Button:
        change, value = partial(self._change, name), self.shell.settings[name]
        shown = text.OPTIONS[value], ICONS.get(name, ""), _gauge(SETTINGS[name].options, value)
        return Button(name.replace(" ", "-"), text.SETTING_NAMES[name], change, "setting", *shown)

    def _change(self, name: str) -> None:
        shell = self.shell
        shell.saves.profile.cycle(name)
        self.refresh()
        shell.host.announce(text.OPTIONS[shell.settings[name]])
        games = [screen for screen in shell.stack if isinstance(screen, PlayScreen)]
        if name in Style._fields and games:
            mode = games[-1].world.setup.mode
            ignores = text.MODE_IGNORES(mode=text.MODES[mode.id])
            shell.notify(text.FROM_NEXT_GAME() if mode.is_styled else ignores)


def _gauge(options: tuple[str, ...], value: str) -> Picture:
    if set(options) == {"on", "off"}:
        return partial(gauges.switch, is_on=value == "on")
    if value.isdecimal():
        amounts = [int(it) for it in options if it != "0"]
        filled = sum(it <= int(value) for it in amounts)
        return partial(gauges.rising, filled=filled, count=len(amounts))
    return partial(gauges.steps, index=options.index(value), count=len(options))
