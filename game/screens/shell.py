"""The window with what the game's screens share."""

from .. import text
from ..audio.speaker import Speaker
from ..controls import Controls
from ..host.base import Host
from ..levels.campaign import Campaign
from ..saves import Saves
from ..saves.store import Store
from ..ui.widgets import Button
from ..ui.window import Window
from ..view.layout import Layout
from .routes import screen_class
from .sharing import Sharing

CAMPAIGN_FILE = "levels/campaign.txt"


class Shell(Window):
    def __init__(self, host: Host, layout: Layout) -> None:
        super().__init__(host, layout)
        self.speaker = Speaker(host)
        self.controls = Controls()
        self.campaign = Campaign(host.read_asset(CAMPAIGN_FILE).decode(), CAMPAIGN_FILE)
        self.saves = Saves(Store(host, self.report), self.campaign)
        self.sharing = Sharing(self, self.saves)
        self.shows_hit_shapes = False
        self._set_volume()

    @property
    def settings(self) -> dict[str, str]:
        return self.saves.profile.settings

    @property
    def reduced_motion(self) -> bool:
        setting = self.settings["reduced motion"]
        return self.host.prefers_reduced_motion if setting == "system" else setting == "on"

    def open(self, route: str, *arguments: object) -> None:
        self.push(screen_class(route)(self, *arguments))

    def go_home(self) -> None:
        self.open("title")

    def update(self, seconds: float) -> None:
        self._set_volume()  # an import or another tab may have changed the settings too
        self.speaker.next_frame(seconds)
        super().update(seconds)

    def click(self) -> None:
        self.speaker.play("tap")

    def shortcut(self, key: str) -> None:
        if key == "mute":
            self.saves.profile.cycle("sound")
            self.top.refresh()

    @property
    def has_warning(self) -> bool:
        return self.saves.unsaved

    def warning_buttons(self) -> tuple[Button, Button]:
        def explain() -> None:
            self.top.interrupt()
            self.open("unsaved")

        mark = Button("not-saved", text.NOT_SAVED, explain, icon="warning", warning=True)
        return mark, self.sharing.ways_to_rescue_saves()[0]._replace(id="rescue-saves")

    def notify_stored(self, message: str) -> None:
        self.notify(text.ONLY_FOR_NOW if self.saves.store.has_waiting else message)

    def _set_volume(self) -> None:
        audible = self.settings["sound"] == "on"
        self.speaker.volume = (int(self.settings["volume"]) / 100) ** 2 if audible else 0
