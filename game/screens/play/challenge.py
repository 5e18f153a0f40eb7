"""A challenge that has arrived: the friend's result, and the way into the same game."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from ... import text
from ...formats.challenge import challenge_from_code
from ...playthrough.dates import date_of
from ...playthrough.playthrough import Options, is_todays_daily
from ...rules.setup import Setup
from ...saves.copies import LINK
from ...text import perks as run_words
from ...text import sharing as words
from ...ui.dialog import Dialog
from ...ui.widgets import Button, Page
from ...view.theme import YELLOW
from ..headings import heading
from ..shell import Shell
from . import flow


class ChallengeScreen(Dialog[Shell]):
    name = "challenge"

    def __init__(self, shell: Shell, code: str) -> None:
        super().__init__(shell, text.CHALLENGE)
        self.rival, self.setup = challenge_from_code(code)

    def body(self, page: Page, width: int) -> list[Surface]:
        rival, setup = self.rival, self.setup
        images = self.say(page, _name_of(setup), width)[:3] if setup else []
        images += self.say(page, words.FRIEND_SCORED, width, 18)
        page.spoken.append(text.POINTS.format(score=rival.score))
        images.append(page.line(f"{rival.score:,}", 46, YELLOW, width))
        images += self.say(page, self._how_it_went(), width)
        if rival.answers is not None:
            lead = words.lead(rival.score, rival.answers)
            images += self.say(page, words.ANSWERS[lead].format(score=rival.answers), width, 18)
        return [*images, page.line("", 6), *self.say(page, self._small_print(), width, 13)]

    def rows(self) -> Sequence[Sequence[Button]]:
        if self.setup is None:
            return [[Button("ok", text.OK, self.back, primary=True)]]
        race = Button("race", words.RACE, partial(self._race, self.setup), primary=True)
        return [[race], [Button("menu", words.NOT_NOW, self.back)]]

    def back(self) -> None:
        if self.setup:  # or else a reload may bring the version that plays it
            self.shell.host.forget_link()
        super().back()

    def _race(self, setup: Setup) -> None:
        self.back()
        source = LINK if setup.mode.levels == "chosen" else ""
        flow.begin(self.shell, setup, Options(source, rival=self.rival))

    def _how_it_went(self) -> str:
        rival, setup = self.rival, self.setup
        if setup is None:
            return words.FRIEND_WON if rival.has_won else ""
        parts = [words.FRIEND_WON] if rival.has_won else []
        if setup.mode.generate:
            parts.append(text.LEVEL_NUMBER.format(number=rival.level))
        minutes, seconds = divmod(int(rival.ticks / setup.tuning.ticks_per_second), 60)
        return text.SEPARATOR.join([*parts, words.TIME.format(minutes=minutes, seconds=seconds)])

    def _small_print(self) -> str:
        if self.setup is None:
            return words.NEEDS_NEWER
        is_counted = is_todays_daily(self.shell.saves, self.setup)
        return words.COUNTS_AS_DAILY if is_counted else words.NOT_COUNTED


def _name_of(setup: Setup) -> str:
    mode, plan = setup.mode, setup.plan
    if mode.is_daily:
        return f"{text.MODES[mode.id]} {date_of(setup.seed)}"
    if not mode.generate:
        parts = [heading(mode, setup.first_number, setup.levels[0].name)]
    elif plan:
        parts = [text.MODES[mode.id], words.TIER.format(number=plan.tier)]
        parts.append(run_words.PADDLES[plan.paddle])
    else:
        parts = [text.MODES[mode.id]]
    return text.SEPARATOR.join(parts + [text.OPTIONS[setup.difficulty]] * mode.is_styled)
