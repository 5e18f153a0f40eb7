"""One row for each setting, in the order of the Settings screen."""

from typing import NamedTuple

from ..rules.content.styles import DIFFICULTIES, FEELS, SHAPES


class Setting(NamedTuple):
    id: str
    options: tuple[str, ...]
    default: str
    follows: str = ""  # an earlier row, whose value this one has until either is changed


_ROWS = (
    Setting("difficulty", tuple(DIFFICULTIES), "normal"),
    Setting("shape", tuple(SHAPES), "flat"),
    Setting("feel", tuple(FEELS), "direct"),
    Setting("field", ("auto", "upright", "left", "right"), "auto"),
    Setting("drag", ("absolute", "relative"), "absolute"),
    Setting("pointer lock", ("off", "on"), "off"),
    Setting("sound", ("on", "off"), "on"),
    Setting("volume", ("25", "50", "75", "100"), "75"),
    Setting("music", ("0", "25", "50", "75", "100"), "75", follows="volume"),
    Setting("vibration", ("on", "off"), "on"),
    Setting("reduced motion", ("system", "on", "off"), "system"),
)
SETTINGS = {row.id: row for row in _ROWS}
