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
from ...ui.dialog import is_low, is_roomy
from ...ui.pen import column, height_of
from ...ui.widgets import Button, Page
from ...view.paint import rects_of
from ...view.theme import INK, MAGENTA
from ..progress import prizes, results
from ..progress.entries import Entry, pictogram
from ..progress.report import Report
from ..shell import Shell
from .exhibits import case, stage
from .starting import start_buttons

LOWEST_STAGE, TALLEST_STAGE = 76, 230  # points
ROOM_FOR_THE_REST, LOW_ROOM_FOR_THE_REST = 450, 115


class DailyScreen(Report):
    name = "daily"
    in_world = 1

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, text.MODES.message("daily"))
        self.profile = shell.saves.profile

    def build(self, page: Page) -> None:
        self.day = streak.today(self.profile)
        self.best = self.profile.history.best_dailies().get(self.day)
        plan = modes.daily(self.day).plan
        assert plan
        self.plan = plan
        whole, page.area = page.area, page.area.inflate(-page.px(8), -page.px(8))
        super().build(page)
        page.area = whole
        contents = rects_of(page.decor) + [placed.rect for placed in page.placed]
        page.backing = case(page, contents, MAGENTA)

    def body(self, page: Page, width: int) -> list[Surface]:
        seconds_left = (self.day + 1) * SECONDS_A_DAY - self.shell.host.unix_time()
        hours, minutes = divmod(max(int(seconds_left), 0) // 60, 60)
        next_daily = words.NEXT_DAILY(hours=hours, minutes=minutes)
        name, about = names.DAILY_RULES[self.plan.rule]
        page.spoken += [date_of(self.day), words.RULE_OF_THE_DAY(), name, about]
        return [
            self._rule_on_stage(page, width, name),
            *page.lines(about, 15 if is_roomy(page) else 13, INK, width),
            *self.say(page, words.SAME_FOR_ALL(), width, 12),
            *self.say(page, next_daily, width, 12),
        ]

    def _rule_on_stage(self, page: Page, width: int, name: str) -> Surface:
        px, picture = page.px, pictogram(DAILY_RULES[self.plan.rule].icon, INK)
        others = px(LOW_ROOM_FOR_THE_REST if is_low(page) else ROOM_FOR_THE_REST)
        height = max(px(LOWEST_STAGE), min(page.area.height - others, px(TALLEST_STAGE)))
        image = stage(page, (width, height), picture, name, MAGENTA)
        date = page.line(date_of(self.day), 12)
        box = width // 3, height // 2
        lines = page.block(words.RULE_OF_THE_DAY(), 12, INK, box)
        parts = column(lines, px(10), px(7) + height_of(lines) / 2, 0)
        return page.mirror.onto(image, [*parts, (date, (width - px(10) - date.get_width(), px(7)))])

    def entries(self) -> Sequence[Sequence[Entry]]:
        plan = self.plan
        paddle = prizes.paddle_entry(plan.paddle)
        paddle = paddle.pressable(
            "paddle", partial(self.shell.open, "paddle-details", plan.paddle, True)
        )
        entries = [paddle, results.streak_entry(self.profile)]
        if self.best:
            entries.append(
                results.run_entry(self.shell, self.best, "today")._replace(
                    words=words.TODAYS_BEST()
                )
            )
        return [entries]

    def rows(self) -> Sequence[Sequence[Button]]:
        share = [results.share_button(self.shell, self.best)] if self.best else []
        return [
            start_buttons(self, modes.MODES["daily"]),
            [*share, Button("back", text.BACK(), self.back, quiet=True)],
        ]
