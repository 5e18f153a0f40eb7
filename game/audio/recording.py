"""Puts a tune on the host's deck. Each distinct note is synthesised once, and then let go."""

from collections.abc import Iterator

from ..host.base import Deck
from .notation import Tune, notes_of
from .synth import Note, synthesise

LAYER_PANS = (0, 0.25, -0.35, 0.3)
SAMPLES_IN_STEP = 150_000  # that the host adds up between two pauses


def record(tune: Tune, deck: Deck, slot: int) -> Iterator[None]:
    deck.erase(slot)
    length = tune.length
    for layer in sorted({int(part.layer) for part in tune.parts}):
        deck.begin_layer(length)
        for part in [part for part in tune.parts if part.layer == layer]:
            uses: dict[Note, dict[int, list[int]]] = {}  # each note's starts, by gain
            for bar in notes_of(tune, part):
                for note, gain, start in bar:
                    uses.setdefault(note, {}).setdefault(gain, []).append(start % length)
                yield
            for note in sorted(uses):  # neighbours share their waves
                samples = yield from synthesise(note)
                for gain, starts in uses[note].items():
                    yield from _lay(deck, samples, starts, gain, length)
        deck.keep_layer(slot, LAYER_PANS[layer])
        yield


def _lay(deck: Deck, samples: bytes, starts: list[int], gain: int, length: int) -> Iterator[None]:
    size = len(samples) // 2
    for start in starts:
        if start + size > length:  # it rings on into the beginning, so the loop has no seam
            deck.add(samples[: 2 * (length - start)], [start], gain)
            deck.add(samples[2 * (length - start) :], [0], gain)
    whole, at_once = [it for it in starts if it + size <= length], SAMPLES_IN_STEP // size + 1
    for first in range(0, len(whole), at_once):
        deck.add(samples, whole[first : first + at_once], gain)
        yield
