"""The Runs and Dailies that have ended, and one of them."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...playthrough.dates import date_of, day_of
from ...saves.history import MAX_DAYS, MAX_RUNS, PastRun
from ...text import choices
from ...text import perks as names
from ...text import progress as words
from ...ui.widgets import Button, Page
from ...view.theme import RED, YELLOW
from ..progress import results
from ..progress.entries import Entry, EntryListing, pictogram
from ..progress.flourish import Cue
from ..progress.poster import Poster
from ..progress.poster_screen import PosterScreen
from ..progress.prizes import paddle_picture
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
        limit = words.HISTORY_LIMIT(runs=MAX_RUNS, days=MAX_DAYS)
        return limit * (self.count() >= MAX_RUNS)

    def invitation(self) -> tuple[str, str] | None:
        return None if self.count() else ("clock", words.NO_HISTORY())


class PastRunScreen(PosterScreen):
    name = "past-run"

    def __init__(self, shell: Shell, run: PastRun) -> None:
        super().__init__(shell, partial(results.outcome, run))
        self.run = run

    def poster(self) -> Poster:
        run, is_won = self.run, self.run.result == "won"
        return Poster(
            self.title,
            YELLOW if is_won else RED,
            None,
            results.game_of(run),
            run.score,
            remarks=[names.DAILY_RULES[run.rule][0] or date_of(day_of(run.ended_at))],
            is_won=is_won,
            strips=results.strips(run),
            emblem=partial(paddle_picture, run.paddle),
        )

    def entries(self) -> Sequence[Sequence[Entry]]:
        perks = names.perk_list(results.build_of(self.run))
        build = [Entry(pictogram("bolt", YELLOW), choices.BUILD(), perks)] if perks else []
        return [build, []]

    def compose(self, page: Page) -> list[Cue]:
        cues = super().compose(page)
        page.spoken += results.spoken_strips(self.run)
        return cues

    def buttons(self) -> Sequence[Button]:
        share = [results.share_button(self.shell, self.run)] if self.run.mode == "daily" else []
        return [*share, Button("back", text.BACK(), self.back)]
