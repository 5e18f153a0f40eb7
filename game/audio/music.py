"""Plays the tune that is asked for, as soon as it has been recorded."""

from collections.abc import Iterator
from typing import NamedTuple

from ..folder.description import Reader, is_file
from ..host.base import Deck, Host
from .notation import read_tune
from .ration import Ration
from .recording import LAYER_PANS, record

# Seconds of work a frame.
BUSY_RATION, IDLE_RATION = 0.001, 0.004
# Seconds in which a gain goes two thirds of its way.
VOLUME_FADE, ENTRY_FADE, EXIT_FADE = 0.12, 0.3, 2.5
FILE_GAIN = 0.5  # published music fills the whole scale, and would drown the effects


class Cue(NamedTuple):
    tune: str = ""  # one of tunes/, an audio file of a game's folder, or silence
    tier: int = 0  # the highest layer that is heard
    volume: float = 0
    is_busy: bool = False  # a ball is in play, so there is little time to spare
    read: Reader | None = None  # the files of that folder

    @property
    def source(self) -> tuple[str, Reader | None]:
        return self.tune, self.read if is_file(self.tune) else None


class Music:
    def __init__(self, host: Host, deck: Deck) -> None:
        self.host, self.deck = host, deck
        self.heard = Cue()
        self.shift = 0  # the key of what is heard
        self._slot = 0  # the one that was last played; the other is recorded over
        self._sources = [Cue().source] * 2
        self._shifts: dict[int, int] = {}  # by slot, once recorded
        self._work: Iterator[None] = iter(())
        self._ration = Ration(host.stopwatch, BUSY_RATION, IDLE_RATION)

    def follow(self, cue: Cue) -> None:
        if cue == self.heard:
            return
        if not (cue.tune and cue.volume):
            self.deck.stop()
            self.heard = cue
            return
        if cue.source not in self._sources:
            self._begin(cue, 1 - self._slot)
        slot = self._sources.index(cue.source)
        if slot not in self._shifts and is_file(cue.tune):
            next(self._work, None)  # it only waits
        elif slot not in self._shifts:
            self._ration.spend(self._work, is_busy=cue.is_busy)
            self.deck.want_frame()
        if slot in self._shifts:
            self._play(slot, cue)
        elif self.heard.tune and self.heard.volume:  # the last tune fills the wait
            self._play(self._slot, cue._replace(tune=self.heard.tune, tier=0, read=self.heard.read))

    def _begin(self, cue: Cue, slot: int) -> None:
        name, read = self._sources[slot] = cue.source
        self._shifts.pop(slot, None)
        self._work = self._load(name, read, slot) if read else self._record(name, slot)

    def _record(self, name: str, slot: int) -> Iterator[None]:
        tune = read_tune(self.host.read_asset(f"audio/tunes/{name}.txt").decode())
        yield from record(tune, self.deck, slot)
        self._shifts[slot] = int(tune.shift)

    def _load(self, name: str, read: Reader, slot: int) -> Iterator[None]:
        while (audio := read(name)) is None:
            yield
        self.deck.load(slot, audio)
        while self.deck.is_loading(slot):
            yield
        self._shifts[slot] = 0

    def _play(self, slot: int, cue: Cue) -> None:
        last, self.heard = self.heard, cue
        if cue[:3] == last[:3]:
            return
        self._slot, self.shift = slot, self._shifts[slot]
        fade = ENTRY_FADE if cue.tier > last.tier else EXIT_FADE
        if (cue.tune, cue.volume) != (last.tune, last.volume):
            fade = VOLUME_FADE
        volume = cue.volume * (FILE_GAIN if is_file(cue.tune) else 1)
        gains = [volume * (layer <= cue.tier) for layer in range(len(LAYER_PANS))]
        self.deck.play(slot, gains, fade)
