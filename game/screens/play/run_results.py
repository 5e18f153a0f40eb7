"""The end of a Run or a Daily: a victory, or game over."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from ... import text
from ...playthrough import records, streak
from ...playthrough.news import NO_NEWS, take_news
from ...playthrough.past_runs import past_run
from ...playthrough.unlocks import Standing
from ...text import progress as words
from ...ui.pointer import Pointer
from ...ui.widgets import Button, Page
from ...view import confetti
from ...view.canvas import Scene
from ...view.evolving import rays
from ...view.paint import centred, rects_of
from ...view.theme import CYAN, GROUND, YELLOW, mix
from ..progress import prizes, results
from ..progress.entries import Entry, EntryListing, pictogram
from ..progress.report import Report, is_roomy
from ..shell import Shell
from . import flow
from .play import PlayScreen
from .sharing_buttons import sharing_rows, verdict

GLORY = mix(YELLOW, GROUND, 0.55)  # dim enough to read the score over
PIECE = 13  # points, of confetti


class RunResultsScreen(Report):
    name = "results"

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        self.play, self.profile = play, shell.saves.profile
        self.run = past_run(play.world, shell.host.unix_time())
        self.is_counted = play.playthrough.is_counted
        news = take_news(self.profile) if self.is_counted else NO_NEWS
        earned, play.earned = prizes.news_entries(self.profile, news) + play.earned, []
        self.earned = sorted(earned, key=lambda entry: entry.tag != words.UNLOCKED)
        is_sequel_over = self.run.result == "won" and play.world.life.phase == "lost"
        super().__init__(
            shell, words.SEQUEL_OVER if is_sequel_over else results.outcome(self.run), play
        )
        if self.run.result == "won":
            self.glow = YELLOW
        self.is_victory = self.run.result == "won" and not is_sequel_over
        self.animated, self.seconds = self.is_victory and not shell.reduced_motion, 0.0

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        self.animated &= self.seconds < confetti.SECONDS

    def scene(self) -> Scene:
        scene, layout = super().scene(), self.shell.layout
        if not self.is_victory:
            return scene
        (heading,) = rects_of([sprite for sprite in scene.overlay if sprite[0] is self.heading])
        scene.scenery.append([centred(rays(heading.width * 2, GLORY), *heading.center)])
        if not self.animated:
            return scene
        pieces = confetti.confetti(layout.screen, heading.center, layout.px(PIECE), self.seconds)
        return scene._replace(overlay=scene.overlay + pieces)

    def point(self, pointer: Pointer) -> bool:
        self.animated &= pointer.phase != "down"
        return super().point(pointer)

    def key(self, key: str) -> None:
        self.animated = False
        super().key(key)

    def body(self, page: Page, width: int) -> list[Surface]:
        race = verdict(self.play)
        page.spoken += filter(None, [race])
        images = page.lines(race, 16 if is_roomy(page) else 13, CYAN, width)
        images += results.summary(page, self.run, width, self._against_records())
        return images + self.say(page, self._figures(), width, 12)

    def entries(self) -> Sequence[Sequence[Entry]]:
        """With ever more of what was earned folded into one entry."""
        goal = prizes.next_goal(self.profile, Standing.of(self.profile)) if self.is_counted else []
        earned = self.earned
        folded = [[*earned[:n], self._fold(earned[n:])] for n in range(len(earned) - 1)]
        return [[*shown, *goal] for shown in (earned, *reversed(folded))]

    def rows(self) -> Sequence[Sequence[Button]]:
        play = self.play
        if not play.world.over:
            go_on = Button(
                "go-on", words.GO_ON, self._go_on, detail=words.GO_ON_ABOUT, primary=True
            )
            finish = Button("finish", words.FINISH, play.finish, detail=words.FINISH_ABOUT)
            return [[go_on, finish], *sharing_rows(play)]
        first = [Button("play-again", text.PLAY_AGAIN, partial(flow.restart, play), primary=True)]
        if play.world.setup.mode.is_daily:
            first.append(results.share_button(self.shell, self.run))
        elif self.is_counted:
            first.append(
                Button("new-run", words.NEW_RUN, self._new_run, detail=words.NEW_RUN_ABOUT)
            )
        challenge, replay = sharing_rows(play)
        return [first, replay, [*challenge, *play.closing_buttons()]]

    def back(self) -> None:
        self.shell.pop(self.play)  # a victory stays among the unfinished games, with its choice

    def _against_records(self) -> str:
        if not self.is_counted:
            return ""
        world = self.play.world
        best = self.profile.best(records.key_for(self.profile, world), "score")
        is_new_record = self.play.playthrough.is_new_record
        parts = [text.NEW_RECORD if is_new_record else text.BEST.format(score=best)]
        if world.setup.mode.is_daily and (days := streak.current_streak(self.profile)):
            parts.append(text.STREAK.format(count=days))
        return text.SEPARATOR.join(parts)

    def _figures(self) -> str:
        world, tally = self.play.world, self.play.world.run.tally
        minutes, seconds = divmod(int(world.tick / world.tuning.ticks_per_second), 60)
        return words.FIGURES.format(
            minutes=minutes,
            seconds=seconds,
            bricks=tally.get("break", 0),
            caroms=tally.get("carom", 0),
            combo=world.best_combo,
        )

    def _fold(self, entries: list[Entry]) -> Entry:
        title = words.JUST_EARNED if entries == self.earned else words.ALSO_EARNED
        entry = Entry(pictogram("star", YELLOW), title, prizes.named(entries, 2), tint=YELLOW)
        return entry.pressable("earned", self._list_earned)

    def _list_earned(self) -> None:
        self.shell.push(EntryListing(self.shell, words.JUST_EARNED, self.earned))

    def _go_on(self) -> None:
        self.shell.pop()
        self.play.go_on()

    def _new_run(self) -> None:
        self.back()
        self.shell.open("run-start")
