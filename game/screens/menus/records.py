"""The player's best results."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...playthrough import progress
from ...playthrough.records import longest_combo, mode_key
from ...rules.content.modes import MODES, ONE_TAP_MODES
from ...rules.content.styles import DIFFICULTIES
from ...rules.setup import Mode
from ...ui.listing import FixedListing
from ...ui.widgets import Button, info_row
from ..shell import Shell

RECENT_DAYS = 7


class RecordsScreen(FixedListing[Shell]):
    name = "records"
    item_size = (290, 52)
    tallest = 62
    palette = 6

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.RECORDS)

    def items(self) -> Sequence[Button]:
        profile = self.shell.saves.profile
        stars, most, score = progress.totals(profile)
        campaign = text.CAMPAIGN_RECORD.format(stars=stars, most=most, score=score)
        combo = longest_combo(profile)
        rows = [
            info_row(text.MODES["campaign"], campaign, MODES["campaign"].icon),
            info_row(text.LONGEST_COMBO, str(combo or text.NOT_PLAYED), "burst"),
        ]
        # The list of days grows, so it comes last.
        for mode in sorted(ONE_TAP_MODES, key=lambda mode: (mode.is_daily, bool(mode.generate))):
            rows += [self._row(mode, *variant) for variant in self._variants(mode)]
        return rows

    def tools(self) -> Sequence[Button]:
        ending = Button("ending", text.SEE_ENDING, partial(self.shell.open, "ending"))
        return [ending] if progress.has_earned_ending(self.shell.saves.profile) else []

    def _variants(self, mode: Mode) -> list[tuple[str, str]]:
        """What each of the mode's records is for: as its key says it, and in words."""
        if mode.record_per == "difficulty":
            return [(name, text.OPTIONS[name]) for name in DIFFICULTIES]
        if mode.is_daily:
            keys = [key.partition(" ") for key in self.shell.saves.profile.bests]
            dates = sorted([date for name, _, date in keys if name == mode.id], reverse=True)
            return [(date, date) for date in dates[:RECENT_DAYS]]
        return [("", "")]

    def _row(self, mode: Mode, variant: str, in_words: str) -> Button:
        profile, key = self.shell.saves.profile, mode_key(mode, variant)
        score, level = profile.best(key, "score"), profile.best(key, "level")
        label = text.SEPARATOR.join(filter(None, (text.MODES[mode.id], in_words)))
        words = (text.RUN_RECORD if level else text.POINTS).format(score=score, number=level)
        return info_row(label, words if key in profile.bests else text.NOT_PLAYED, mode.icon)
