"""The Runs and Dailies that have ended, and one of them."""

from collections.abc import Sequence

from pygame import Surface

from ... import text
from ...playthrough.dates import date_of, day_of
from ...saves.history import MAX_DAYS, MAX_RUNS, PastRun
from ...text import perks as names
from ...text import progress as words
from ...ui.widgets import Button, Page
from ...view.theme import MUTED
from ..progress import results
from ..progress.entries import Entry, EntryListing
from ..progress.report import Report
from ..shell import Shell


class HistoryScreen(EntryListing):
    name = "history"
    item_size = (272, 76)
    tallest = 80

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, words.HISTORY)

    def entries(self) -> Sequence[Entry]:
        runs = enumerate(self.shell.saves.profile.history.runs(), 1)
        return [results.run_entry(self.shell, run, f"run-{number}") for number, run in runs]

    def footnote(self) -> str:
        limit = words.HISTORY_LIMIT.format(runs=MAX_RUNS, days=MAX_DAYS)
        return limit * (self.count() >= MAX_RUNS)

    def invitation(self) -> tuple[str, str] | None:
        return None if self.count() else ("clock", words.NO_HISTORY)


class PastRunScreen(Report):
    name = "past-run"

    def __init__(self, shell: Shell, run: PastRun) -> None:
        super().__init__(shell, results.outcome(run))
        self.run = run

    def body(self, page: Page, width: int) -> list[Surface]:
        run = self.run
        remark = names.DAILY_RULES[run.rule][0] or date_of(day_of(run.ended_at))
        perks = page.lines(names.perk_list(results.build_of(run)), 12, MUTED, width)
        return results.summary(page, run, width, remark) + perks

    def rows(self) -> Sequence[Sequence[Button]]:
        share = [results.share_button(self.shell, self.run)] if self.run.mode == "daily" else []
        return [[*share, Button("back", text.BACK, self.back)]]
