"""Between the levels of a Run: the perks to choose from."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from ... import text
from ...rules import acts, deck
from ...rules.commands import REROLL
from ...rules.world import World
from ...text import choices
from ...text import perks as words
from ...text.message import Words
from ...text.progress import TIER
from ...ui.card_art import Card
from ...ui.widgets import Button, Page
from ...view.theme import MUTED, YELLOW
from ..shell import Shell
from .choice import ChoiceScreen
from .evolution import EvolutionScreen
from .perk_cards import perk_card
from .play import PlayScreen


class PerkScreen(ChoiceScreen):
    name = "perks"
    slots = deck.OFFER_SIZE

    def __init__(self, shell: Shell, play: PlayScreen) -> None:
        world = play.world
        title: Words = text.CHOOSE_PERK if world.life.phase == "won" else choices.FIRST_PERK
        if world.run.picks > 1:
            title = partial(choices.CHOOSE_PERKS, picks=world.run.picks)
        super().__init__(shell, title, play)

    def body(self, page: Page, width: int) -> list[Surface]:
        world = self.world
        lines, news = self.say(page, _standing(world), width, 13), _news(world)
        page.spoken.append(remark := news or _advice(world))
        return lines + page.lines(remark, 13 if news else 12, YELLOW if news else MUTED, width)

    def cards(self) -> dict[str, Card]:
        return {f"perk-{name}": perk_card(self.world, name) for name in self.world.board.offer}

    def tools(self) -> Sequence[Button]:
        setup, count = self.world.setup, self.world.run.rerolls
        if not setup.plan or setup.mode.is_daily:
            return []
        reroll = Button("reroll", choices.REROLL(count=count), partial(self.choose, REROLL))
        return [reroll.unless("" if count else text.EARNING_REROLLS())]

    def choose(self, index: int) -> None:
        world, held = self.world, len(self.world.perks)
        super().choose(index)
        following = self.shell.top
        for name in world.perks[held:]:
            if isinstance(following, ChoiceScreen):
                following.gained = name
            if world.setup.perks[name].parents:
                self.shell.push(EvolutionScreen(self.shell, world.setup.perks[name], self.play))


def _standing(world: World) -> str:
    if (plan := world.setup.plan) and not world.run.clears:
        mode = world.setup.mode
        game = text.MODES[mode.id] if mode.is_daily else TIER(tier=plan.tier)
        return text.SEPARATOR.join([game, words.PADDLES[plan.paddle]])
    return text.LEVEL_DONE(number=world.number, score=world.score, lives=world.lives)


def _news(world: World) -> str:
    """The rule of the day, and then what each level has earned, and why."""
    if not world.run.clears:
        rule = world.setup.plan.rule if world.setup.plan else ""
        name, about = words.DAILY_RULES[rule]
        return rule and text.LABELLED(name=name, value=about)
    clear, reward, parts = world.run.clears[-1], acts.route_taken(world).reward, []
    if clear.is_quick and not clear.lives_lost:
        parts.append(choices.EARNED_PICK())
    elif (clear.is_quick or not clear.lives_lost) and not world.setup.mode.is_daily:
        parts.append(choices.EARNED_BY_QUICK() if clear.is_quick else choices.EARNED_BY_FLAWLESS())
    if reward:
        parts.append(choices.EARNED_BY_ROUTE(name=words.REWARDS[reward][0]))
    return text.sentences(*parts)


def _advice(world: World) -> str:
    if not world.setup.plan:
        return text.TOLL()
    advice = choices.HOW_TO_EARN_PICK if world.setup.mode.is_daily else choices.HOW_TO_EARN
    return advice(seconds=acts.QUICK_SECONDS)
