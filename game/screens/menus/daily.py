"""Before the Daily: the rule of the day, the streak and today's result."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from ... import text
from ...playthrough import streak
from ...playthrough.dates import SECONDS_A_DAY, date_of
from ...rules.content import modes
from ...rules.content.daily_rules import DAILY_RULES
from ...text import perks as names
from ...text import progress as words
from ...ui.widgets import Button, Page
from ...view.theme import MAGENTA
from ..progress import prizes, results
from ..progress.entries import Entry, pictogram
from ..progress.report import Report
from ..shell import Shell
from .starting import start_buttons


class DailyScreen(Report):
    name = "daily"
    palette = 1

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.MODES["daily"])
        self.profile = shell.saves.profile

    def build(self, page: Page) -> None:
        self.day = streak.today(self.profile)
        self.best = self.profile.history.best_dailies().get(self.day)
        super().build(page)

    def body(self, page: Page, width: int) -> list[Surface]:
        seconds_left = (self.day + 1) * SECONDS_A_DAY - self.shell.host.unix_time()
        hours, minutes = divmod(max(int(seconds_left), 0) // 60, 60)
        next_daily = words.NEXT_DAILY.format(hours=hours, minutes=minutes)
        return [
            *self.say(page, date_of(self.day), width, 18),
            *self.say(page, words.SAME_FOR_ALL, width, 13),
            *self.say(page, next_daily, width, 13),
        ]

    def entries(self) -> Sequence[Sequence[Entry]]:
        plan = modes.daily(self.day).plan
        assert plan
        name, about = names.DAILY_RULES[plan.rule]
        picture = pictogram(DAILY_RULES[plan.rule].icon, MAGENTA)
        rule = Entry(picture, name, about, words.RULE_OF_THE_DAY, tint=MAGENTA)
        paddle = prizes.paddle_entry(plan.paddle)
        paddle = paddle.pressable(
            "paddle", partial(self.shell.open, "paddle-details", plan.paddle, True)
        )
        entries = [rule, paddle, results.streak_entry(self.profile)]
        if self.best:
            entries.append(
                results.run_entry(self.shell, self.best, "today")._replace(words=words.TODAYS_BEST)
            )
        return [entries]

    def rows(self) -> Sequence[Sequence[Button]]:
        share = [results.share_button(self.shell, self.best)] if self.best else []
        return [
            start_buttons(self, modes.MODES["daily"]),
            [*share, Button("back", text.BACK, self.back)],
        ]
