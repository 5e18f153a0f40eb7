"""After a level: the perks to choose from, or how it went."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from .. import text
from ..rules.errors import InputError
from ..rules.replay import replay_to_code
from ..rules.stars import level_seconds, par_seconds, stars_earned
from ..rules.world import World
from ..view.icons import icon
from ..view.paint import blank
from ..view.theme import INK, MUTED, PANEL, YELLOW
from . import flow, progress
from .dialog import Dialog
from .pause import keep_button
from .play import PlayScreen
from .shell import Shell
from .widgets import EDGE, Button, Page

PERK_ICONS = {
    "broad": "wide", "spare": "life", "twin": "multiball", "heavy": "burst", "lucky": "star",
    "lasting": "slow", "calm": "slow", "daredevil": "fast", "needle": "shrink",
    "volatile": "burst", "demolition": "burst", "sparks": "bolt", "splitter": "multiball",
    "gunner": "cannon", "bullseye": "target", "skylight": "pierce", "barrage": "rockets",
    "net": "floor", "lodestone": "magnet", "sticky": "catch", "purist": "sun", "memory": "undo",
    "momentum": "up", "medic": "plus", "storm": "bolt", "collector": "star",
}  # fmt: skip


class PerkScreen(Dialog):
    name = "perks"

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell, text.CHOOSE_PERK, play)
        self.play = play

    def body(self, page: Page, width: int) -> list[Surface]:
        world = self.play.world
        words = text.LEVEL_DONE.format(number=world.number, score=world.score, lives=world.lives)
        small_print = text.perk_list(world.perks) or text.TOLL
        return self.say(page, words, width) + self.say(page, small_print, width, 12)[:4]

    def rows(self) -> Sequence[Sequence[Button]]:
        world, rows = self.play.world, []
        for index, name in enumerate(world.offer):
            label, detail = text.PERKS.get(name, (name, ""))
            label = text.stacked(label, world.perks.count(name) + 1)
            choose = partial(self._choose, index)
            rows.append([Button(label, choose, "row", detail, PERK_ICONS.get(name, "star"))])
        return [*rows, [Button(text.MENU, self.back)]]

    def back(self) -> None:
        self.shell.pop(self.play)  # the run is saved with its offer

    def _choose(self, index: int) -> None:
        self.shell.pop()
        self.play.choose_perk(index)


class ResultsScreen(Dialog):
    name = "results"

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        super().__init__(shell, outcome(play.world), play)
        self.play = play
        self.won, mode = play.world.phase == "won", play.world.setup.mode
        # A level of a pack can be skipped, but one of the campaign must be won.
        self.following = play.following() if self.won or mode == "custom" else None
        if mode == "campaign" and self.won and not self.following:
            self.title = text.CAMPAIGN_COMPLETE

    def body(self, page: Page, width: int) -> list[Surface]:
        world = self.play.world
        best = self.shell.saves.profile.best(progress.record_key(world), "score")
        page.spoken.append(text.POINTS.format(score=world.score))
        images = [
            *self.say(page, self.play.captions().heading, width)[:2],
            page.line(f"{world.score:,}", 46, YELLOW, width),
        ]
        figures = [text.NEW_RECORD if self.play.new_record else text.BEST.format(score=best)]
        if world.tuning.combo_points:
            figures.append(text.BEST_COMBO.format(count=world.best_combo))
        images += self.say(page, text.SEPARATOR.join(figures), width, 14)
        if self.won and world.setup.mode != "cabinet":
            images.append(_stars(page, world, width))
        return images

    def rows(self) -> Sequence[Sequence[Button]]:
        play, mode = self.play, self.play.world.setup.mode
        restart = partial(flow.restart, play)
        again = Button(text.PLAY_AGAIN, restart, primary=not (self.won and self.following))
        onward: list[Button] = []
        if self.following:
            label = text.NEXT_LEVEL if self.won else text.SKIP_LEVEL
            onward = [Button(label, partial(flow.move_on, play, self.following), primary=self.won)]
        if mode == "daily":
            onward = [Button(text.SHARE_RESULT, self._share_result)]
        return [
            *([[again], onward] if again.primary else [onward, [again]]),
            [Button(text.WATCH, self._watch), Button(text.SHARE_REPLAY, self._share_replay)],
            [*keep_button(play), Button(play.occasion.leave_label, play.leave)],
        ]

    def back(self) -> None:
        self.shell.pop(self.play)

    def _watch(self) -> None:
        from .watch import WatchScreen

        self.shell.push(WatchScreen(self.shell, self.play.replay()))

    def _share_replay(self) -> None:
        try:
            code = replay_to_code(self.play.replay())
        except InputError as error:
            self.shell.notify(str(error))
        else:
            self.shell.share(text.SHARE_REPLAY, self.shell.link("replay", code))

    def _share_result(self) -> None:
        world, host = self.play.world, self.shell.host
        date = progress.date_of(world.setup.seed)
        words = text.DAILY_RESULT.format(
            title=host.title, date=date, score=world.score, number=world.number
        )
        link = self.shell.link("mode", "daily") if host.page_address else ""
        self.shell.share(text.SHARE_RESULT, f"{words} {link}".strip())


def outcome(world: World) -> str:
    if world.phase == "won":
        return text.YOU_WIN if world.setup.mode == "cabinet" else text.LEVEL_CLEAR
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
