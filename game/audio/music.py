"""Plays the tune that is asked for, as soon as it has been recorded."""

from collections.abc import Iterator
from typing import NamedTuple

from ..host.base import Deck, Host
from .notation import Tune, read_tune
from .ration import Ration
from .recording import LAYER_PANS, record

# Seconds of work a frame.
BUSY_RATION, IDLE_RATION = 0.001, 0.004
# Seconds in which a gain goes two thirds of its way.
VOLUME_FADE, ENTRY_FADE, EXIT_FADE = 0.12, 0.3, 2.5


class Cue(NamedTuple):
    tune: str = ""  # a file in tunes/, or silence
    tier: int = 0  # the highest layer that is heard
    volume: float = 0
    is_busy: bool = False  # a ball is in play, so there is little time to spare


class Music:
    def __init__(self, host: Host, deck: Deck) -> None:
        self.host, self.deck = host, deck
        self.heard = Cue()
        self.shift = 0  # the key of what is heard
        self._slot = 0  # the one that was last played; the other is recorded over
        self._names = ["", ""]
        self._tunes: dict[int, Tune] = {}  # by slot, once recorded
        self._work: Iterator[None] = iter(())
        self._ration = Ration(host.stopwatch, BUSY_RATION, IDLE_RATION)

    def follow(self, cue: Cue) -> None:
        if cue == self.heard:
            return
        if not (cue.tune and cue.volume):
            self.deck.stop()
            self.heard = cue
            return
        if cue.tune not in self._names:
            self._begin(cue.tune, 1 - self._slot)
        slot = self._names.index(cue.tune)
        if slot not in self._tunes:
            self._ration.spend(self._work, is_busy=cue.is_busy)
            self.deck.want_frame()
        if slot in self._tunes:
            self._play(slot, cue)
        elif self.heard.tune and self.heard.volume:  # the last tune fills the wait
            self._play(self._slot, cue._replace(tune=self.heard.tune, tier=0))

    def _begin(self, name: str, slot: int) -> None:
        def work() -> Iterator[None]:
            tune = read_tune(self.host.read_asset(f"audio/tunes/{name}.txt").decode())
            yield from record(tune, self.deck, slot)
            self._tunes[slot] = tune

        self._tunes.pop(slot, None)
        self._names[slot], self._work = name, work()

    def _play(self, slot: int, cue: Cue) -> None:
        last, self.heard = self.heard, cue
        if cue[:3] == last[:3]:
            return
        self._slot, self.shift = slot, int(self._tunes[slot].shift)
        fade = ENTRY_FADE if cue.tier > last.tier else EXIT_FADE
        if (cue.tune, cue.volume) != (last.tune, last.volume):
            fade = VOLUME_FADE
        gains = [cue.volume * (layer <= cue.tier) for layer in range(len(LAYER_PANS))]
        self.deck.play(slot, gains, fade)
