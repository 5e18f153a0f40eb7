"""How a game went."""

from collections.abc import Sequence
from functools import partial

from ... import text
from ...playthrough.dates import date_of
from ...rules.stars import level_seconds, par_seconds, stars_earned
from ...rules.world import World
from ...text import results as words
from ...text.progress import PROGRESS
from ...ui.widgets import Button
from ...view.theme import CYAN, RED, YELLOW
from .. import news
from ..progress.poster import BRICK, Figure, Poster, time_figure
from ..progress.poster_screen import PosterScreen
from ..shell import Shell
from . import flow
from .play import PlayScreen
from .sharing_buttons import sharing_buttons, standing_best, verdict


class ResultsScreen(PosterScreen):
    name = "results"

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell, self._outcome, play)
        self.play = play
        self.won, mode = play.world.life.phase == "won", play.world.setup.mode
        # A level of a pack can be skipped, but one of the campaign must be won.
        self.following = (
            play.playthrough.following() if self.won or mode.levels == "chosen" else None
        )
        is_last = not (self.following or play.playthrough.options.rival)
        self.ends_campaign = mode.levels == "campaign" and self.won and is_last
        if play.playthrough.is_counted:
            news.announce(shell)

    def _outcome(self) -> str:
        return text.CAMPAIGN_COMPLETE() if self.ends_campaign else outcome(self.play.world)

    def poster(self) -> Poster:
        play, world, race = self.play, self.play.world, verdict(self.play)
        has_stars = self.won and not (world.setup.mode.is_classic or race)
        is_triumph = self.won and (
            world.level.has_boss or not has_stars or all(stars_earned(world))
        )
        return Poster(
            self.title,
            YELLOW if is_triumph else CYAN if self.won else RED,
            world.level,
            play.captions().heading,
            world.score,
            remarks=standing_best(play) if play.playthrough.is_counted or not race else [],
            news=race,
            is_record=play.playthrough.is_new_record,
            is_won=self.won,
            is_triumph=is_triumph,
            stars=_stars(world) if has_stars else [],
            figures=_figures(world),
        )

    def buttons(self) -> Sequence[Button]:
        play, mode = self.play, self.play.world.setup.mode
        onward: list[Button] = []
        if self.following:
            move_on = partial(flow.move_on, play, self.following)
            next_level = Button("next-level", text.NEXT_LEVEL(), move_on, primary=True)
            onward = [next_level if self.won else Button("skip-level", text.SKIP_LEVEL(), move_on)]
        if self.ends_campaign:
            onward = [Button("ending", text.SEE_ENDING(), self._see_ending, primary=True)]
        if mode.is_daily:
            onward = [Button("share-result", text.SHARE_RESULT(), self._share_result)]
        again = Button("play-again", text.PLAY_AGAIN(), partial(flow.restart, play))
        leads_on = any(it.primary for it in onward)
        first = [*onward, again] if leads_on else [again, *onward]
        return [*first, *sharing_buttons(play), *play.closing_buttons()]

    def back(self) -> None:
        self.shell.pop(self.play)

    def _see_ending(self) -> None:
        self.back()
        self.shell.open("ending")

    def _share_result(self) -> None:
        world, host = self.play.world, self.shell.host
        date = date_of(world.setup.seed)
        result = text.DAILY_RESULT(
            title=host.title, date=date, score=world.score, number=world.number
        )
        link = self.shell.sharing.link("mode", world.setup.mode.id) if host.page_address else ""
        self.shell.sharing.share(text.SHARE_RESULT(), f"{result} {link}".strip())


def outcome(world: World) -> str:
    if world.life.phase == "won":
        return text.YOU_WIN() if world.setup.mode.is_classic else text.LEVEL_CLEAR()
    return text.GAME_OVER()


def _stars(world: World) -> list[tuple[str, bool]]:
    time_goal = text.STAR_TIME(seconds=level_seconds(world), par=par_seconds(world))
    goals = text.STAR_CLEAR(), text.STAR_FLAWLESS(), time_goal
    return list(zip(goals, stars_earned(world), strict=True))


def _figures(world: World) -> list[Figure]:
    goal, left = world.board.bricks_at_start, world.board.bricks_left
    bricks = PROGRESS(count=max(goal - left, 0), goal=goal) if left else text.number(goal)
    figures = [time_figure(level_seconds(world))]
    if not world.level.has_boss:
        figures.append(Figure(BRICK, bricks, words.BRICKS()))
    if world.tuning.combo_points:
        spoken = text.BEST_COMBO(count=world.best_combo)
        figures.append(Figure("bolt", text.number(world.best_combo), words.COMBO(), spoken))
    return figures + [Figure("life", str(world.lives), words.LIVES())] * (world.lives > 0)
