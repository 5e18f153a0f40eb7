"""The stack of screens, and the services that they share."""

from collections.abc import Callable

from .. import text
from ..controls import Controls, Pointer
from ..host.base import Host, StorageError
from ..rules.campaign import Campaign
from ..saves import Saves, Store
from ..view.canvas import Scene
from ..view.layout import Layout
from ..view.lettering import Lettering
from ..view.paint import Sprite, panel
from ..view.sound import Speaker
from ..view.theme import INK, PANEL, YELLOW
from .input_guard import InputGuard, Press
from .screen import Screen

CAMPAIGN_FILE = "levels/campaign.txt"


class Shell:
    def __init__(self, host: Host, layout: Layout) -> None:
        self.host = host
        self.layout = layout
        self.lettering = Lettering(host.read_font())
        self.speaker = Speaker(host)
        self.controls = Controls()
        self.guard = InputGuard()
        self.now = 0.0  # this frame's time, in seconds
        self.campaign = Campaign(host.read_asset(CAMPAIGN_FILE).decode(), CAMPAIGN_FILE)
        self.stack: list[Screen] = []
        self.notice = ""
        self.notice_seconds = 0.0
        self.shows_hit_shapes = False
        self.on_text: Callable[[str], None] | None = None
        self._announced: Screen | None = None
        self.saves = Saves(Store(host, self.notify), self.campaign)
        self._follow_settings()

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def settings(self) -> dict[str, str]:
        return self.saves.profile.settings

    @property
    def reduced_motion(self) -> bool:
        setting = self.settings["reduced motion"]
        return self.host.prefers_reduced_motion if setting == "system" else setting == "on"

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        screen.shown()

    def close(self, screen: Screen) -> None:
        """Remove it and all above it. The caller then pushes another."""
        del self.stack[self.stack.index(screen) :]

    def pop(self, through: Screen | None = None, then: Screen | None = None) -> None:
        """Close the top screen, or all down to and including `through`; then show another."""
        self.close(through or self.top)
        if then:
            self.push(then)
        elif self.stack:
            self.top.shown()
        else:
            self.show_title()

    def show_title(self) -> None:
        from .title import TitleScreen  # a first visit never sees it

        self.push(TitleScreen(self))

    def press(self, press: Press) -> None:
        if not self.guard.admits(press, self.top, self.now, self.layout.point):
            return
        if isinstance(press, Pointer):
            self.top.point(press)
        else:
            self.top.key(press)

    def update(self, seconds: float) -> None:
        self._follow_settings()
        self.speaker.next_frame(seconds)
        self.top.update(seconds)
        self.notice_seconds -= seconds
        if self.notice_seconds <= 0:
            self.notice = ""
        if self._announced is not self.top:
            self._announced = self.top
            self.host.announce(f"{self.notice} {self.top.spoken()}".strip())

    def scene(self) -> Scene:
        scene = self.top.scene()
        return scene._replace(overlay=scene.overlay + self._toast()) if self.notice else scene

    def notify(self, message: str) -> None:
        self.notice, self.notice_seconds = message, 1.5 + len(message) / 18
        self.host.announce(message)

    def notify_stored(self, message: str) -> None:
        self.notify(text.ONLY_FOR_NOW if self.saves.store.has_waiting else message)

    def change_setting(self, name: str) -> None:
        self.saves.profile.cycle(name)
        self.top.refresh()

    def _follow_settings(self) -> None:
        """Every frame, since an import or another tab may have changed them too."""
        audible = self.settings["sound"] == "on"
        self.speaker.volume = (int(self.settings["volume"]) / 100) ** 2 if audible else 0

    def link(self, parameter: str, code: str) -> str:
        """Where links cannot work, the code alone."""
        address = self.host.page_address
        return f"{address}#{parameter}={code}" if address else code

    def share(self, title: str, content: str) -> None:
        if self.host.share(content, text.SHARE_LABELS | {"title": title}):
            self.notify(text.SHARE_LABELS["copied"])

    def save_files(self, stem: str, suffix: str, contents: list[str]) -> None:
        """More than one are numbered."""
        places = []
        try:
            for number, content in enumerate(contents, 1):
                part = f"-{number}-of-{len(contents)}" if len(contents) > 1 else ""
                places.append(self.host.save_file(f"{stem}{part}{suffix}", content))
        except StorageError as error:
            self.notify(text.FILE_NOT_SAVED.format(cause=error))
        else:
            self.notify(text.FILE_SAVED.format(place=", ".join(places)))

    def ask_text(self, title: str, initial: str, most: int, then: Callable[[str], None]) -> None:
        if self.host.has_dialogs:
            self.on_text = then
            self.host.ask_text(
                initial, most, {"title": title, "ok": text.OK, "cancel": text.CANCEL}
            )
        else:
            from .desktop_dialogs import TextPrompt

            self.push(TextPrompt(self, title, initial, most, then))

    def pick_file(self) -> None:
        if self.host.has_dialogs:
            self.host.pick_file()
        else:
            from .desktop_dialogs import FileChooser

            self.push(FileChooser(self))

    def _toast(self) -> list[Sprite]:
        px, safe = self.layout.px, self.layout.safe
        width = min(safe.width - px(24), px(420))
        lines = self.lettering.wrap(self.notice, px(14), width - px(20))
        plate = panel((width, px(18) * len(lines) + px(18)), PANEL, YELLOW, px(1), px(9))
        top = safe.top + px(62)
        sprites = [(plate, (safe.centerx - width // 2, top))]
        for index, words in enumerate(lines):
            image = self.lettering.line(words, px(14), INK, width - px(12))
            sprites.append(
                (image, (safe.centerx - image.get_width() // 2, top + px(9 + 18 * index)))
            )
        return sprites
