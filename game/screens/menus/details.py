"""All about one perk, or one paddle."""

from collections.abc import Sequence

from pygame import Surface

from ... import text
from ...playthrough import progress
from ...playthrough.unlocks import Kind, Standing
from ...rules.content.paddles import PADDLES
from ...rules.content.perks import RUN_PERKS
from ...text import perks as names
from ...text import progress as words
from ...ui.card_art import Card, CardPainter
from ...ui.dialog import is_low, is_roomy
from ...ui.framing import SHADOW, showcase
from ...ui.plates import rounded
from ...ui.widgets import CORNER, Button, Page
from ...view.badges import family_colour
from ...view.paint import blank, centred
from ..play.perk_cards import LARGE_CARD, plain_card
from ..progress import prizes
from ..progress.entries import Entry
from ..progress.report import Report
from ..shell import Shell


class _Details(Report):
    name = "details"

    def rows(self) -> Sequence[Sequence[Button]]:
        return [[Button("back", text.BACK(), self.back)]]

    def lock(self, kind: Kind, name: str) -> list[Entry]:
        profile = self.shell.saves.profile
        standing = Standing.of(profile)
        unlock = standing.lock_on(kind, name)
        return [prizes.lock_entry(profile, standing, unlock)] if unlock else []


class PerkDetails(_Details):
    def __init__(self, shell: Shell, name: str) -> None:
        super().__init__(shell, names.PERKS.name(name))
        self.perk = RUN_PERKS[name]

    @property
    def card(self) -> Card:
        stacks = words.STACKS(most=self.perk.most) * (self.perk.most > 1)
        return plain_card(self.perk, words.EVOLUTION() if self.perk.parents else stacks)

    def summary(self, page: Page, width: int, room: int) -> list[Surface]:
        """It only holds the card's place. With little room, the card lies on its side."""
        page.spoken += [self.card.kind, self.card.sentence]
        widest, tallest = map(page.px, LARGE_CARD)
        width = min(width, tallest if room < widest else widest)
        return [blank(width, min(room, tallest), SHADOW)]

    def build(self, page: Page) -> None:
        super().build(page)
        self.animated = True  # until the card is painted
        (place, corner), card = page.decor[0], self.card
        painter = CardPainter(page, place.get_size())
        page.decor.append(
            page.later(lambda: [(painter.paint(card, painter.style([card])), corner)])
        )

    def update(self, seconds: float) -> None:
        self.animated = self.catch_up()

    def entries(self) -> Sequence[Sequence[Entry]]:
        perk, entries = self.perk, self.lock("perk", self.perk.id)
        for parent in perk.parents:
            entry = prizes.perk_entry(parent)._replace(tag=words.PARENT())
            for lock in self.lock("perk", parent):
                entry = lock._replace(title=words.LOCKED_NAME(name=entry.title))
            entries.append(entry)
        for child in RUN_PERKS.values():
            if perk.id in child.parents:
                others = [names.PERKS[name][0] for name in child.parents if name != perk.id]
                entry = prizes.perk_entry(child.id)
                how = words.EVOLVES_WITH(other=text.listed(others), card=entry.words)
                entries.append(entry._replace(words=how, tag=words.EVOLUTION()))
        return [entries]


class PaddleDetails(_Details):
    def __init__(self, shell: Shell, name: str, is_lent: bool = False) -> None:
        """The Daily lends its paddle to those who have not unlocked it."""
        super().__init__(shell, names.PADDLES.message(name))
        self.paddle, self.is_lent = PADDLES[name], is_lent
        self.glow = family_colour(RUN_PERKS[self.paddle.perk])

    def body(self, page: Page, width: int) -> list[Surface]:
        facts = [names.FAMILIES[self.paddle.family]]
        if tier := progress.highest_tier_won(self.shell.saves.profile, self.paddle.id):
            facts.append(words.WON_AT_TIER(tier=tier))
        height = page.px(170 if is_roomy(page) else 100 if is_low(page) else 60)
        window = showcase((width, height), self.glow, SHADOW)
        emblem = prizes.paddle_picture(self.paddle.id, height * 5 // 6)
        window.blit(*centred(emblem, *window.get_rect().center))
        picture = rounded(window, page.px(CORNER))
        return [picture, *self.say(page, text.SEPARATOR.join(facts), width, 13)]

    def entries(self) -> Sequence[Sequence[Entry]]:
        lock = [] if self.is_lent else self.lock("paddle", self.paddle.id)
        return [[*lock, *prizes.equipment(self.paddle.id)]]
