"""Settings, and the saves' way in and out."""

from collections.abc import Sequence
from functools import partial

from .. import text
from ..saves.profile import OPTIONS
from .listing import FixedListing
from .play import PlayScreen
from .shell import Shell
from .unsaved import export_saves
from .widgets import Button

CHANGE_THE_RULES = ("difficulty", "shape", "feel")


class SettingsScreen(FixedListing):
    name = "settings"
    item_size = (270, 44)
    opens_saves = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.SETTINGS)

    def items(self) -> Sequence[Button]:
        host, settings = self.shell.host, self.shell.settings
        buttons = [
            Button(text.SETTING_NAMES[name], partial(self._change, name), "setting", value)
            for name in OPTIONS
            if name != "vibration" or host.has_vibration
            for value in (text.OPTIONS[settings[name]],)
        ]
        if host.has_fullscreen:
            buttons.append(Button(text.FULLSCREEN, host.toggle_fullscreen, "setting", text.SWITCH))
        return buttons

    def tools(self) -> Sequence[Button]:
        shell = self.shell
        return [
            Button(text.EXPORT_SAVES, partial(export_saves, shell)),
            Button(text.IMPORT_SAVES, shell.pick_file),
        ]

    def _change(self, name: str) -> None:
        self.shell.change_setting(name)
        self.shell.host.announce(text.OPTIONS[self.shell.settings[name]])
        if name in CHANGE_THE_RULES and any(isinstance(s, PlayScreen) for s in self.shell.stack):
            self.shell.notify(text.FROM_NEXT_GAME)
