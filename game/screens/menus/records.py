"""The player's best results, and the ways to the collection and the history."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...playthrough import progress
from ...playthrough.dates import date_of
from ...playthrough.records import WON, mode_key, planned_variant
from ...rules.content.modes import MODES, ONE_TAP_MODES
from ...rules.content.styles import DIFFICULTIES
from ...rules.content.tiers import TIERS
from ...rules.setup import Mode
from ...text import progress as words
from ...ui.widgets import Button, Page
from ...view.theme import YELLOW
from ..headings import campaign_record
from ..progress import results
from ..progress.entries import Entry, EntryListing, pictogram
from ..shell import Shell
from .boss_shelf import add_boss_shelf
from .mode_art import square_art

RECENT_DAYS = 7


class RecordsScreen(EntryListing):
    name = "records"
    item_size = (272, 58)
    tallest = 62

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.RECORDS)
        self.profile = shell.saves.profile

    def entries(self) -> Sequence[Entry]:
        stars, most, score = progress.totals(self.profile)
        campaign = campaign_record(stars, most, score)
        first = _mode_entry(MODES["campaign"], text.MODES["campaign"], campaign)
        rows = [first._replace(share=stars / max(most, 1))]
        if progress.has_earned_ending(self.profile):
            ending = _entry("play", text.SEE_ENDING(), "")
            rows.append(ending.pressable("ending", partial(self.shell.open, "ending")))
        combo = progress.longest_combo(self.profile)
        rows.append(
            _entry(
                "burst", text.LONGEST_COMBO(), text.number(combo) if combo else text.NOT_PLAYED()
            )
        )
        # The list of days grows, so it comes last.
        offered = [mode for mode in ONE_TAP_MODES if self.shell.offers(mode.id)]
        for mode in sorted(offered, key=lambda mode: (mode.is_daily, bool(mode.generate))):
            played = self._days(mode) if mode.is_daily else self._bests(mode)
            rows += played or [_mode_entry(mode, text.MODES[mode.id], text.NOT_PLAYED())]
        return rows

    def add_showpiece(self, page: Page) -> None:
        add_boss_shelf(page, self.shell)

    def tools(self) -> Sequence[Button]:
        if not any(map(self.shell.offers, ("run", "daily"))):
            return []
        return [
            Button(
                "collection",
                words.COLLECTION(),
                partial(self.shell.open, "collection"),
                icon="diamond",
            ),
            Button("history", words.HISTORY(), partial(self.shell.open, "history"), icon="clock"),
        ]

    def _bests(self, mode: Mode) -> list[Entry]:
        name = text.MODES[mode.id]
        titles = {"": name}  # by what the record's key says that it is for
        if mode.record_per == "difficulty":
            titles = {
                planned_variant(difficulty, tier): text.SEPARATOR.join(
                    [name, words.TIER(tier=tier), text.OPTIONS[difficulty]]
                )
                for tier in reversed(TIERS)
                for difficulty in DIFFICULTIES
            }
            untiered = words.EARLIER_RUN() if mode.routes else name
            titles |= {it: text.SEPARATOR.join([untiered, text.OPTIONS[it]]) for it in DIFFICULTIES}
        keys = {mode_key(mode, variant): title for variant, title in titles.items()}
        return [self._best(mode, key, keys[key]) for key in keys if key in self.profile.bests]

    def _days(self, mode: Mode) -> list[Entry]:
        """A day that the history has leads to its result, which can be shared."""
        keys = [key for key in self.profile.bests if key.partition(" ")[0] == mode.id]
        days = {"".join(key.split()[1:2]): key for key in sorted(keys)}
        runs = {date_of(day): run for day, run in self.profile.history.best_dailies().items()}
        rows = [results.streak_entry(self.profile)] if days else []
        for date in list(reversed(days))[:RECENT_DAYS]:
            entry = self._best(mode, days[date], text.SEPARATOR.join([text.MODES[mode.id], date]))
            if date in runs:
                see = partial(self.shell.open, "past-run", runs[date])
                entry = entry.pressable(f"daily-{date}", see)
            rows.append(entry)
        return rows

    def _best(self, mode: Mode, key: str, title: str) -> Entry:
        score, level = self.profile.best(key, "score"), self.profile.best(key, "level")
        figures = (text.RUN_RECORD if level else text.POINTS)(score=score, number=level)
        won = [words.WON()] if self.profile.best(key, WON) else []
        return _mode_entry(mode, title, text.SEPARATOR.join([figures, *won]))


def _mode_entry(mode: Mode, title: str, figures: str) -> Entry:
    return Entry(partial(square_art, mode.id), title, figures)


def _entry(icon: str, title: str, figures: str) -> Entry:
    return Entry(pictogram(icon, YELLOW), title, figures)
