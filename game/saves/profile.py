"""Settings, stars, records and past Runs."""

from collections.abc import Callable
from typing import Any

from ..folder.campaign import Campaign
from ..formats.shapes import all_of, fields, integer, map_of, optional, string
from ..rules.content.styles import Style
from .bests import Bests, fitted, keep_higher
from .history import History
from .settings import SETTINGS
from .store import Store

_NAME = string(200)
_BEST = all_of(map_of(_NAME, integer()), fields(stars=optional(integer(0, 3))))
PROFILE = fields(
    settings=map_of(_NAME, _NAME, 200),  # a later version's are kept, and not used
    bests=map_of(_NAME, _BEST),
)


class Profile:
    def __init__(self, store: Store, campaign: Campaign) -> None:
        self.store, self.campaign = store, campaign
        self.settings: dict[str, str] = {}  # one for each row of SETTINGS, and any others stored
        self.bests: Bests = {}
        self.history = History(store)
        self.is_new = not any(self.refresh().values())

    @property
    def style(self) -> Style:
        return Style(*[self.settings[name] for name in Style._fields])

    def best(self, key: str, figure: str) -> int:
        return self.bests.get(key, {}).get(figure, 0)

    def refresh(self) -> Any:
        document = self._read()
        if fitted(document["bests"], self.campaign) != document["bests"]:
            self._change(self._fit_bests)
            document = self._read()
        chosen, self.bests = document["settings"], document["bests"]
        self.settings = settings = dict(chosen)
        for name, setting in SETTINGS.items():
            if chosen.get(name) not in setting.options:
                settings[name] = settings[setting.follows] if setting.follows else setting.default
        return document

    def cycle(self, setting: str) -> None:
        values = SETTINGS[setting].options
        following = values[(values.index(self.settings[setting]) + 1) % len(values)]
        staying = {it.id: self.settings[it.id] for it in SETTINGS.values() if it.follows == setting}
        self.choose({setting: following, **staying})

    def choose(self, settings: dict[str, str]) -> None:
        self._change(lambda document: document["settings"].update(settings))
        self.refresh()

    def achieve(self, key: str, **figures: int) -> None:
        self.achieve_all({key: figures})

    def achieve_all(self, bests: Bests) -> None:
        self.merge({"settings": {}, "bests": bests})

    def merge(self, other: Any) -> None:
        """Take the higher of each figure, and its settings if nothing has been done here yet."""
        bests = fitted(other["bests"], self.campaign)  # once merged, its age would not show

        def edit(document: Any) -> None:
            if not (document["settings"] or document["bests"]):
                document["settings"] = dict(other["settings"])
            for key, figures in bests.items():
                keep_higher(document["bests"], key, figures)

        self._change(edit)
        self.refresh()

    def _read(self) -> Any:
        return self.store.read("save", PROFILE) or _blank()

    def _change(self, edit: Callable[[Any], None]) -> None:
        def change(stored: Any) -> Any:
            edit(document := stored or _blank())
            return document

        self.store.change("save", PROFILE, change)

    def _fit_bests(self, document: Any) -> None:
        document["bests"] = fitted(document["bests"], self.campaign)


def _blank() -> Any:
    return {"settings": {}, "bests": {}}
