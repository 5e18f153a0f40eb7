"""Two perks meet, and become a third."""

from collections.abc import Sequence

from pygame import Surface

from ... import text
from ...rules.rows import Perk
from ...text import choices
from ...text import perks as words
from ...ui.dialog import Dialog
from ...ui.widgets import Button, Page
from ...view.badges import family_colour
from ...view.evolving import SECONDS, evolving
from ...view.paint import Sprite, blank, rects_of
from ...view.theme import WHITE
from ..shell import Shell
from .perk_cards import name_of, parentage
from .play import PlayScreen

STAGE = 260  # points, at most
WORDS_HEIGHT = 170


class EvolutionScreen(Dialog[Shell]):
    name = "evolution"
    shows_field = False

    def __init__(self, shell: Shell, perk: Perk, play: PlayScreen) -> None:
        super().__init__(shell, choices.EVOLUTION, play)
        self.perk, self.parents = perk, [play.world.setup.perks[it] for it in perk.parents]
        self.seconds = SECONDS if shell.reduced_motion else 0.0
        self.animated = not shell.reduced_motion
        self.stage = Surface((0, 0))

    def body(self, page: Page, width: int) -> list[Surface]:
        perk, name = self.perk, name_of(self.perk.id)
        side = min(page.px(STAGE), page.area.height - page.px(WORDS_HEIGHT))
        self.stage = blank(1, side, WHITE)  # holds the place for what moves
        page.spoken.append(name)
        return [
            self.stage,
            page.lettering.glowing(name, page.px(28), WHITE, family_colour(perk)),
            *self.say(page, parentage(perk), width, 13),
            *self.say(page, words.card(perk), width, 14),
        ]

    def rows(self) -> Sequence[Sequence[Button]]:
        return [[Button("continue", text.CONTINUE, self.back, primary=True)]]

    def update(self, seconds: float) -> None:
        self.seconds = min(self.seconds + seconds, SECONDS)
        self.animated = self.seconds < SECONDS

    def widgets(self) -> list[Sprite]:
        sprites = super().widgets()
        (stage,) = rects_of([sprite for sprite in sprites if sprite[0] is self.stage])
        return sprites + evolving(self.perk, self.parents, stage.center, stage.height, self.seconds)
