"""Two perks meet, and become a third."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from ... import text
from ...rules.rows import Perk
from ...text import choices
from ...ui.card_art import CardPainter
from ...ui.dialog import is_low
from ...ui.widgets import Button, Page
from ...view.badges import family_colour
from ...view.evolving import meeting
from ...view.motions import burst, landing
from ...view.paint import blank, rects_of
from ..progress.flourish import Cue, Flourish
from ..shell import Shell
from .perk_cards import LARGE_CARD, perk_card
from .play import PlayScreen

ABOVE_CARD, UNDER_CARD = 50, 70  # points, for the heading and the button
MEETING, GROWTH, SPARKS = 0.55, 0.2, 0.7  # seconds


class EvolutionScreen(Flourish):
    name = "evolution"

    def __init__(self, shell: Shell, perk: Perk, play: PlayScreen) -> None:
        super().__init__(shell, choices.EVOLUTION, play)
        self.card, self.glow = partial(perk_card, play.world, perk.id), family_colour(perk)
        self.parents = [play.world.setup.perks[it] for it in perk.parents]

    def body(self, page: Page, width: int) -> list[Surface]:
        card = self.card()
        room = page.area.height - page.px(ABOVE_CARD + UNDER_CARD * (not is_low(page)))
        page.spoken += [card.title, card.band, card.sentence]
        widest, tallest = map(page.px, LARGE_CARD)
        return [blank(min(width, widest), min(room, tallest), self.glow)]

    def rows(self) -> Sequence[Sequence[Button]]:
        return [[Button("continue", text.CONTINUE(), self.back, primary=True)]]

    def compose(self, page: Page) -> list[Cue]:
        super().compose(page)
        (stage,) = rects_of([page.decor.pop()])  # the body only held the card's place
        painter, card = CardPainter(page, stage.size), self.card()
        paint = partial(painter.paint, card, painter.style([card]))
        return [
            Cue(0, MEETING, meeting(self.parents, stage), "record"),
            Cue(MEETING, SPARKS, burst(stage.center, 0.62 * stage.height, self.glow)),
            Cue(MEETING, GROWTH, landing(paint, stage.center, 0.3)),
        ]
