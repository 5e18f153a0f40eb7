"""A challenge that has arrived: the friend's result, and the way into the same game."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...formats.challenge import challenge_from_code
from ...playthrough.dates import date_of
from ...playthrough.playthrough import Options, is_todays_daily
from ...rules.setup import Setup
from ...rules.world import World
from ...saves.copies import LINK
from ...text import perks as run_words
from ...text import sharing as words
from ...text.progress import DATED_DAILY, TIER
from ...ui.widgets import Button
from ...view.theme import MAGENTA
from ..headings import heading
from ..progress.poster import Poster
from ..progress.poster_screen import PosterScreen
from ..shell import Shell
from . import flow


class ChallengeScreen(PosterScreen):
    name = "challenge"

    def __init__(self, shell: Shell, code: str) -> None:
        super().__init__(shell, text.CHALLENGE)
        self.rival, self.setup = challenge_from_code(code)
        world = self.setup and World(self.setup)
        self.level = world.level if world else None
        if world:
            self.palette = shell.palette_in(shell.setting_of(world), world.level)

    def poster(self) -> Poster:
        rival, setup, answer = self.rival, self.setup, ""
        if rival.answers is not None:
            lead = words.lead(rival.score, rival.answers)
            answer = words.ANSWERS[lead](score=rival.answers)
        game = _name_of(setup) if setup else ""
        poster = Poster(self.title, MAGENTA, self.level, game, rival.score, is_won=True)
        remarks = [self._how_it_went(), self._small_print()]
        return poster._replace(caption=words.FRIEND_SCORED(), news=answer, remarks=remarks)

    def buttons(self) -> Sequence[Button]:
        if self.setup is None:
            return [Button("ok", text.OK(), self.back)]
        race = Button("race", words.RACE(), partial(self._race, self.setup))
        return [race, Button("menu", words.NOT_NOW(), self.back)]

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
            return words.FRIEND_WON() if rival.has_won else ""
        parts = [words.FRIEND_WON()] if rival.has_won else []
        if setup.mode.generate:
            parts.append(text.LEVEL_NUMBER(number=rival.level))
        time = text.clock(rival.ticks / setup.tuning.ticks_per_second)
        return text.SEPARATOR.join([*parts, words.TIME(time=time)])

    def _small_print(self) -> str:
        if self.setup is None:
            return words.NEEDS_NEWER()
        is_counted = is_todays_daily(self.shell.saves, self.setup)
        return words.COUNTS_AS_DAILY() if is_counted else words.NOT_COUNTED()


def _name_of(setup: Setup) -> str:
    mode, plan = setup.mode, setup.plan
    if mode.is_daily:
        return DATED_DAILY(date=date_of(setup.seed))
    if not mode.generate:
        parts = [heading(mode, setup.first_number, setup.levels[0].name)]
    elif plan:
        parts = [text.MODES[mode.id], TIER(tier=plan.tier)]
        parts.append(run_words.PADDLES[plan.paddle])
    else:
        parts = [text.MODES[mode.id]]
    return text.SEPARATOR.join(parts + [text.OPTIONS[setup.difficulty]] * mode.is_styled)
