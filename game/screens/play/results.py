"""How a game went."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from ... import text
from ...playthrough import records
from ...playthrough.dates import date_of
from ...rules.stars import level_seconds, par_seconds, stars_earned
from ...rules.world import World
from ...ui.dialog import Dialog
from ...ui.widgets import EDGE, Button, Page
from ...view.icons import icon
from ...view.paint import blank
from ...view.theme import INK, MUTED, PANEL, YELLOW
from .. import news
from ..shell import Shell
from . import flow
from .play import PlayScreen
from .sharing_buttons import sharing_rows, verdict


class ResultsScreen(Dialog[Shell]):
    name = "results"

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell, outcome(play.world), play)
        self.play = play
        self.won, mode = play.world.life.phase == "won", play.world.setup.mode
        # A level of a pack can be skipped, but one of the campaign must be won.
        self.following = (
            play.playthrough.following() if self.won or mode.levels == "chosen" else None
        )
        is_last = not (self.following or play.playthrough.options.rival)
        self.ends_campaign = mode.levels == "campaign" and self.won and is_last
        if self.ends_campaign:
            self.title = text.CAMPAIGN_COMPLETE
        if play.playthrough.is_counted:
            news.announce(shell)

    def body(self, page: Page, width: int) -> list[Surface]:
        world, profile = self.play.world, self.shell.saves.profile
        playthrough = self.play.playthrough
        page.spoken.append(text.POINTS.format(score=world.score))
        images = [
            *self.say(page, self.play.captions().heading, width)[:2],
            page.line(f"{world.score:,}", 46, YELLOW, width),
        ]
        if race := verdict(self.play):
            images += self.say(page, race, width, 18)
        figures = []
        if playthrough.is_counted or not race:
            best = profile.best(records.key_for(profile, world), "score")
            is_record = playthrough.is_new_record
            figures.append(text.NEW_RECORD if is_record else text.BEST.format(score=best))
        if world.tuning.combo_points:
            figures.append(text.BEST_COMBO.format(count=world.best_combo))
        images += self.say(page, text.SEPARATOR.join(figures), width, 14)
        if self.won and not (world.setup.mode.is_classic or race):
            images.append(_stars(page, world, width))
        return images

    def rows(self) -> Sequence[Sequence[Button]]:
        play, mode = self.play, self.play.world.setup.mode
        onward: list[Button] = []
        if self.following:
            move_on = partial(flow.move_on, play, self.following)
            next_level = Button("next-level", text.NEXT_LEVEL, move_on, primary=True)
            onward = [next_level if self.won else Button("skip-level", text.SKIP_LEVEL, move_on)]
        if self.ends_campaign:
            onward = [Button("ending", text.SEE_ENDING, self._see_ending, primary=True)]
        if mode.is_daily:
            onward = [Button("share-result", text.SHARE_RESULT, self._share_result)]
        restart, leads_on = partial(flow.restart, play), any(it.primary for it in onward)
        again = Button("play-again", text.PLAY_AGAIN, restart, primary=not leads_on)
        return [
            *([[again], onward] if again.primary else [onward, [again]]),
            *sharing_rows(play),
            play.closing_buttons(),
        ]

    def back(self) -> None:
        self.shell.pop(self.play)

    def _see_ending(self) -> None:
        self.back()
        self.shell.open("ending")

    def _share_result(self) -> None:
        world, host = self.play.world, self.shell.host
        date = date_of(world.setup.seed)
        words = text.DAILY_RESULT.format(
            title=host.title, date=date, score=world.score, number=world.number
        )
        link = self.shell.sharing.link("mode", world.setup.mode.id) if host.page_address else ""
        self.shell.sharing.share(text.SHARE_RESULT, f"{words} {link}".strip())


def outcome(world: World) -> str:
    if world.life.phase == "won":
        return text.YOU_WIN if world.setup.mode.is_classic else text.LEVEL_CLEAR
    return text.GAME_OVER


def _stars(page: Page, world: World, width: int) -> Surface:
    image = blank(width, page.px(84), PANEL).convert_alpha()
    time_goal = text.STAR_TIME.format(seconds=level_seconds(world), par=par_seconds(world))
    goals = zip((text.STAR_CLEAR, text.STAR_FLAWLESS, time_goal), stars_earned(world), strict=True)
    for index, (goal, earned) in enumerate(goals):
        x = width * (2 * index + 1) // 6
        star = icon("star", page.px(46 if earned else 28), YELLOW if earned else EDGE)
        image.blit(star, star.get_rect(center=(x, page.px(38))))
        label = page.line(goal, 12, INK if earned else MUTED, width // 3)
        image.blit(label, label.get_rect(midtop=(x, page.px(66))))
    page.spoken.append(text.STARS.format(count=sum(stars_earned(world))))
    return image
