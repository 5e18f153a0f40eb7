"""Words for the big moments, in the empty stretch between the bricks and the paddle."""

from ...rules.events import Event
from ...rules.tuning import FIELD_WIDTH
from ...text import moments
from ..theme import ORANGE
from .effects import Effects
from .fever_view import FEVER_COLOURS

FEVER_PLACE = Event("break", FIELD_WIDTH / 2, 380)
CHAIN_PLACE = Event("blast", FIELD_WIDTH / 2, 430)
CHAIN_GAP_SECONDS, CHAIN_REST_SECONDS = 0.25, 3
LEAST_CHAIN = 10  # bricks


class Callouts:
    def __init__(self, effects: Effects) -> None:
        self.effects = effects
        self.chain, self.blasted_at = 0, -CHAIN_GAP_SECONDS

    def react(self, event: Event) -> None:
        effects = self.effects
        if event.kind == "blast":
            self.blasted_at = effects.now
            effects.later(CHAIN_GAP_SECONDS + 0.01, self._end_chain)
        elif event.kind == "break" and effects.now - self.blasted_at < CHAIN_GAP_SECONDS:
            self.chain += 1

    def fever(self, tier: int) -> None:
        colour = FEVER_COLOURS[tier - 1][-1]
        self.effects.words.shout(
            FEVER_PLACE, moments.FEVERS[tier - 1](), colour, 24 + 4 * tier, 0.9
        )

    def _end_chain(self) -> None:
        effects = self.effects
        if effects.now - self.blasted_at >= CHAIN_GAP_SECONDS:
            count, self.chain = self.chain, 0
            if count >= LEAST_CHAIN and effects.take_turn("chain", CHAIN_REST_SECONDS):
                effects.words.shout(CHAIN_PLACE, moments.CHAIN(count=count), ORANGE, 22, 0.9)
