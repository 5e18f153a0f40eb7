"""Pages to read: the help and the records."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from .. import text
from ..rules.level import HITS, Brick
from ..rules.tuning import DIFFICULTIES, POWER_UPS
from ..view.brick_art import brick_image
from ..view.sprites import drop_image
from .listing import FixedListing
from .shell import Shell
from .widgets import Button

SAMPLE_BRICKS = {
    "plain": Brick("plain", "c"),
    "tough": Brick("tough", "y"),
    "armoured": Brick("armoured", "p"),
    "steel": Brick("steel"),
    "stone": Brick("stone"),
    "explosive": Brick("explosive", "o"),
    "healing": Brick("healing", "g"),
    "hidden": Brick("hidden"),
    "bonus": Brick("plain", "b", "multiball"),
    "armoured bonus": Brick("armoured", "r", "life"),
}
RECENT_DAYS = 7


def brick_picture(brick: Brick, palette: int, size: tuple[int, int]) -> Surface:
    return brick_image(brick, HITS[brick.kind], palette, size)


def drop_picture(name: str, size: tuple[int, int]) -> Surface:
    return drop_image(name, size[1] * 0.55)


class HelpScreen(FixedListing):
    name = "help"
    item_size = (290, 58)
    tallest = 66

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.HELP)

    def items(self) -> Sequence[Button]:
        rows = [Button(label, None, "row", words, icon) for icon, label, words in text.HOW_TO_PLAY]
        for name, brick in SAMPLE_BRICKS.items():
            label, words = text.BRICKS[name]
            rows.append(Button(label, None, "row", words, picture=partial(brick_picture, brick, 1)))
        for name in POWER_UPS:
            label, words = text.POWER_UPS[name]
            rows.append(Button(label, None, "row", words, picture=partial(drop_picture, name)))
        return rows


class RecordsScreen(FixedListing):
    name = "records"
    item_size = (290, 52)
    tallest = 62
    palette = 6

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.RECORDS)

    def items(self) -> Sequence[Button]:
        profile, keys = self.shell.saves.profile, list(self.shell.campaign.keys())
        stars, score = [sum(profile.best(key, name) for key in keys) for name in ("stars", "score")]
        campaign = text.CAMPAIGN_RECORD.format(stars=stars, most=3 * len(keys), score=score)
        combo = max([profile.best(key, "combo") for key in profile.bests], default=0)
        days = sorted((key for key in profile.bests if key.startswith("daily ")), reverse=True)
        return [
            Button(text.MODES["campaign"], None, "row", campaign, "star"),
            Button(text.LONGEST_COMBO, None, "row", str(combo or text.NOT_PLAYED), "burst"),
            self._row(text.MODES["cabinet"], "cabinet", "target"),
            *[
                self._row(
                    text.MODES["run"] + text.SEPARATOR + text.OPTIONS[name], f"run {name}", "bolt"
                )
                for name in DIFFICULTIES
            ],
            *[
                self._row(text.MODES["daily"] + text.SEPARATOR + key.split()[-1], key, "sun")
                for key in days[:RECENT_DAYS]
            ],
        ]

    def _row(self, label: str, key: str, icon: str) -> Button:
        profile = self.shell.saves.profile
        score, level = profile.best(key, "score"), profile.best(key, "level")
        words = (text.RUN_RECORD if level else text.POINTS).format(score=score, number=level)
        return Button(label, None, "row", words if key in profile.bests else text.NOT_PLAYED, icon)
