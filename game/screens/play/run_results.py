"""The end of a Run or a Daily: a victory, or game over."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...playthrough import streak
from ...playthrough.news import NO_NEWS, take_news
from ...playthrough.past_runs import past_run
from ...playthrough.unlocks import Standing
from ...text import progress as words
from ...text import results as names
from ...ui.widgets import Button, Page
from ...view.theme import RED, YELLOW
from ..progress import prizes, results
from ..progress.entries import Entry, EntryListing, pictogram
from ..progress.flourish import Cue
from ..progress.poster import BRICK, Figure, Poster, time_figure
from ..progress.poster_screen import PosterScreen
from ..shell import Shell
from . import flow
from .play import PlayScreen
from .sharing_buttons import sharing_buttons, standing_best, verdict


class RunResultsScreen(PosterScreen):
    name = "results"

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        self.play, self.profile = play, shell.saves.profile
        self.run = past_run(play.world, shell.host.unix_time())
        self.is_counted = play.playthrough.is_counted
        news = take_news(self.profile) if self.is_counted else NO_NEWS
        self.news, play.earned = [news, *play.earned], []
        is_sequel_over = self.run.result == "won" and play.world.life.phase == "lost"
        super().__init__(
            shell, words.SEQUEL_OVER if is_sequel_over else partial(results.outcome, self.run), play
        )
        self.is_victory = self.run.result == "won" and not is_sequel_over

    def compose(self, page: Page) -> list[Cue]:
        cues = super().compose(page)
        page.spoken += results.spoken_strips(self.run)
        return cues

    def poster(self) -> Poster:
        play, is_won = self.play, self.run.result == "won"
        return Poster(
            self.title,
            YELLOW if is_won else RED,
            play.world.level,
            results.game_of(self.run),
            self.run.score,
            remarks=[self._against_records()],
            news=verdict(play),
            is_record=self.is_counted and play.playthrough.is_new_record,
            is_won=is_won,
            is_triumph=self.is_victory,
            strips=results.strips(self.run),
            figures=self._figures(),
        )

    def entries(self) -> Sequence[Sequence[Entry]]:
        """With ever more of what was earned folded into one entry."""
        goal = prizes.next_goal(self.profile, Standing.of(self.profile)) if self.is_counted else []
        earned = self._earned()
        folded = [
            [*earned[:n], self._fold(words.ALSO_EARNED() if n else words.JUST_EARNED(), earned[n:])]
            for n in range(len(earned) - 1)
        ]
        return [[*shown, *goal] for shown in (earned, *reversed(folded))]

    def buttons(self) -> Sequence[Button]:
        play = self.play
        if not play.world.over:
            go_on = Button("go-on", words.GO_ON(), self._go_on, detail=words.GO_ON_ABOUT())
            finish = Button("finish", words.FINISH(), play.finish, detail=words.FINISH_ABOUT())
            return [go_on, finish, *sharing_buttons(play)]
        first = [Button("play-again", text.PLAY_AGAIN(), partial(flow.restart, play))]
        if play.world.setup.mode.is_daily:
            first.append(results.share_button(self.shell, self.run))
        elif self.is_counted:
            first.append(
                Button("new-run", words.NEW_RUN(), self._new_run, detail=words.NEW_RUN_ABOUT())
            )
        return [*first, *sharing_buttons(play), *play.closing_buttons()]

    def back(self) -> None:
        self.shell.pop(self.play)  # a victory stays among the unfinished games, with its choice

    def _against_records(self) -> str:
        if not self.is_counted:
            return ""
        world, parts = self.play.world, standing_best(self.play)
        if world.setup.mode.is_daily and (days := streak.current_streak(self.profile)):
            parts.append(text.STREAK(count=days))
        return text.SEPARATOR.join(parts)

    def _figures(self) -> list[Figure]:
        world, tally = self.play.world, self.play.world.run.tally
        return [
            time_figure(world.tick / world.tuning.ticks_per_second),
            Figure(BRICK, text.number(tally.get("break", 0)), names.BRICKS()),
            Figure("bank", text.number(tally.get("carom", 0)), names.CAROMS()),
            Figure("bolt", text.number(world.best_combo), names.COMBO()),
        ]

    def _earned(self) -> list[Entry]:
        entries = [it for news in self.news for it in prizes.news_entries(self.profile, news)]
        return sorted(entries, key=lambda entry: entry.tag != words.UNLOCKED())

    def _fold(self, title: str, entries: list[Entry]) -> Entry:
        entry = Entry(pictogram("star", YELLOW), title, prizes.named(entries, 2), tint=YELLOW)
        return entry.pressable("earned", self._list_earned)

    def _list_earned(self) -> None:
        self.shell.push(EntryListing(self.shell, words.JUST_EARNED, self._earned))

    def _go_on(self) -> None:
        self.shell.pop()
        self.play.go_on()

    def _new_run(self) -> None:
        self.back()
        self.shell.open("run-start")
