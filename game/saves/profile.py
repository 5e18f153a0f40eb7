"""Settings, stars and records. Each change merges into what is stored, so tabs cannot collide."""

from typing import Any

from ..rules.modes import Style
from ..rules.records import expect, whole
from ..rules.tuning import DIFFICULTIES, FEELS, SHAPES
from .store import Store

OPTIONS: dict[str, tuple[str, ...]] = {
    "difficulty": tuple(DIFFICULTIES),
    "shape": tuple(SHAPES),
    "feel": tuple(FEELS),
    "drag": ("absolute", "relative"),
    "sound": ("on", "off"),
    "volume": ("25", "50", "75", "100"),
    "vibration": ("on", "off"),
    "reduced motion": ("system", "on", "off"),
}
DEFAULTS = {name: values[0] for name, values in OPTIONS.items()} | {
    "difficulty": "normal",
    "volume": "75",
}


def check_profile(document: Any) -> None:
    for name, value in document["settings"].items():
        OPTIONS[name].index(value)
    for best in document["bests"].values():
        for name in expect(best, dict):
            whole(best[name], 0, 1 << 62)


class Profile:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.settings = dict(DEFAULTS)
        self.bests: dict[str, dict[str, int]] = {}  # such as "level 3": {"stars": 2, "score": 900}
        self.is_new = not any(self.refresh().values())

    @property
    def style(self) -> Style:
        return Style(self.settings["difficulty"], self.settings["shape"], self.settings["feel"])

    def best(self, key: str, figure: str) -> int:
        return self.bests.get(key, {}).get(figure, 0)

    def refresh(self) -> Any:
        document = self.store.read("save", check_profile) or {"settings": {}, "bests": {}}
        self.settings, self.bests = DEFAULTS | document["settings"], document["bests"]
        return document

    def cycle(self, setting: str) -> None:
        values = OPTIONS[setting]
        following = values[(values.index(self.settings[setting]) + 1) % len(values)]
        self.merge({"settings": {setting: following}, "bests": {}})

    def achieve(self, key: str, **figures: int) -> None:
        self.merge({"settings": {}, "bests": {key: figures}})

    def merge(self, other: Any) -> None:
        """Take its settings, and the higher of each figure."""
        document = self.refresh()
        document["settings"] |= other["settings"]
        for key, figures in other["bests"].items():
            best = document["bests"].setdefault(key, {})
            best |= {name: max(value, best.get(name, 0)) for name, value in figures.items()}
        self.store.write("save", document)
        self.settings = DEFAULTS | document["settings"]
