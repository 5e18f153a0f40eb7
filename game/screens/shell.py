"""The window with what the game's screens share."""

from typing import TYPE_CHECKING

from .. import text
from ..audio.speaker import Speaker
from ..controls.devices import Devices
from ..controls.keys import Bindings
from ..errors import Problem
from ..folder.campaign import Campaign
from ..folder.description import Setting
from ..host.base import Display, Host
from ..rules.level import Level
from ..rules.tuning import FIELD_HEIGHT, FIELD_WIDTH
from ..rules.world import World
from ..saves import Saves
from ..saves.store import Store
from ..text.language_words import CANNOT_DRAW
from ..ui.widgets import Button
from ..ui.window import Window
from ..view.layout import Layout
from ..view.look import palette_in
from ..view.theme import PALETTES, Palette
from .language import Language
from .routes import screen_class
from .sharing import Sharing

if TYPE_CHECKING:
    from .soundtrack import Soundtrack

FIELD_SIZE = FIELD_WIDTH, FIELD_HEIGHT


class Shell(Window):
    def __init__(self, host: Host, display: Display) -> None:
        super().__init__(host, Layout(display, FIELD_SIZE))
        self.speaker = Speaker(host)
        self.soundtrack: Soundtrack | None = None
        self._music_volume = 0.0
        self.devices = Devices()
        self.campaign = Campaign(host.read_game_file)
        problems: list[Problem] = []  # with the saves, held until their language is known
        self.saves = Saves(Store(host, problems.append), self.campaign)
        self.language = Language(self, self.saves.language)
        self.saves.store.report = self.report
        for problem in problems:
            self.report(problem)
        self.sharing = Sharing(self, self.saves)
        self.shows_hit_shapes = False
        self._has_explained_refusal = False
        self._applied: dict[str, str] = {}
        self._apply_settings()

    @property
    def settings(self) -> dict[str, str]:
        return self.saves.profile.settings

    @property
    def reduced_motion(self) -> bool:
        setting = self.settings["reduced motion"]
        return self.host.prefers_reduced_motion if setting == "system" else setting == "on"

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self._owes_explanation

    @property
    def _owes_explanation(self) -> bool:
        """For the question marks in a name whose letters the browser would not draw."""
        return self.lettering.was_refused and not self._has_explained_refusal

    def offers(self, mode: str) -> bool:
        return self.campaign.description.offers(mode)

    def palette_in(self, setting: Setting | None, level: Level) -> Palette:
        return palette_in(setting, level.palette, self.host) if setting else PALETTES[level.palette]

    def palette_of_level(self, number: int, level: Level) -> Palette:
        return self.palette_in(self.campaign.setting(number), level)

    def palette_of_world(self, number: int) -> Palette:
        """Round and round, in a game of fewer worlds."""
        index = (number - 1) % len(self.campaign.settings)
        return self.palette_in(self.campaign.settings[index], self.campaign.first_of(index))

    def setting_of(self, world: World) -> Setting | None:
        if world.setup.mode.levels != "campaign":
            return None
        return self.campaign.setting(self.campaign.number_now(world.level, world.number))

    def open(self, route: str, *arguments: object) -> None:
        self.push(screen_class(route)(self, *arguments))

    def go_home(self) -> None:
        self.open("title")

    def fit(self, display: Display) -> None:
        old, new = self.layout, Layout(display, FIELD_SIZE, self.settings["field"])
        self.layout = new
        has_turned = old.is_landscape != new.is_landscape or old.camera.edge != new.camera.edge
        if has_turned and self.stack:
            self.top.turn()

    def choose(self, settings: dict[str, str]) -> None:
        self.saves.profile.choose(settings)
        self._apply_settings()
        self.top.refresh()

    def update(self, seconds: float) -> None:
        self._apply_settings()  # an import or another tab may have changed the settings too
        self.speaker.next_frame(seconds, is_busy=self.top.is_busy)
        if self._owes_explanation:
            self._has_explained_refusal = True
            self.notify(CANNOT_DRAW())
        super().update(seconds)
        self._follow_with_music()
        self.speaker.has_begun = True

    def click(self) -> None:
        self.speaker.play("tap")

    def shortcut(self, key: str) -> None:
        if key == "mute":
            self.saves.profile.cycle("sound")
            self.top.refresh()
            self.notify(text.SOUND_SWITCHED[self.settings["sound"]])

    @property
    def has_warning(self) -> bool:
        return self.saves.unsaved

    def warning_buttons(self) -> tuple[Button, Button]:
        def explain() -> None:
            self.top.interrupt()
            self.open("unsaved")

        mark = Button("not-saved", text.NOT_SAVED(), explain, icon="warning", warning=True)
        return mark, self.sharing.ways_to_rescue_saves()[0]._replace(id="rescue-saves")

    def notify_stored(self, message: str) -> None:
        self.notify(text.ONLY_FOR_NOW() if self.saves.store.has_waiting else message)

    def _follow_with_music(self) -> None:
        deck = self.host.deck
        if self.soundtrack:
            self.speaker.shift = self.soundtrack.follow(self.stack, self._music_volume)
        elif deck and self._music_volume:
            if self.speaker.has_begun:
                from .soundtrack import Soundtrack  # the first frame does not wait for it

                self.soundtrack = Soundtrack(self.host, deck, self.campaign.description.tune)
            deck.want_frame()

    def _apply_settings(self) -> None:
        settings = self.settings
        if settings is self._applied:
            return
        self._applied = settings
        audible = settings["sound"] == "on"
        self.speaker.volume, self._music_volume = (
            audible * (int(settings[name]) / 100) ** 2 for name in ("volume", "music")
        )
        self.devices.bindings = Bindings(settings)
        if settings["field"] != self.layout.field_setting:
            self.fit(self.layout.display)
