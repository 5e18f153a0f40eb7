"""Every sound, as notes. Most are named after the event that makes them."""

from .synth import Note

PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26)  # semitones that a combo climbs
CHARGE_PITCHES = (659, 880, 1175)


def _tune(pitches: tuple[int, ...], each: float, last: float) -> list[Note]:
    return [Note(each, pitch) for pitch in pitches[:-1]] + [Note(last, pitches[-1])]


# In the order that a first game needs them.
SOUNDS: dict[str, list[Note]] = {
    "serve": [Note(0.09, 330, 1.8)],
    "paddle": [Note(0.11, 196, 0.85, "thud", 0.75)],
    "wall": [Note(0.045, 294, 0.9, "thud", 0.3)],
    **{f"break {n}": [Note(0.16, 392 * 2 ** (tone / 12))] for n, tone in enumerate(PENTATONIC)},
    **{f"charge {n}": [Note(0.2, pitch, 1.06, gain=0.4)] for n, pitch in enumerate(CHARGE_PITCHES)},
    "crack": [Note(0.06, 260, 0.7, "buzz", 0.4)],
    "pickup": _tune((523, 659, 784, 1047), 0.05, 0.14),
    "harm": [Note(0.1, 233, 0.9, "buzz"), Note(0.18, 175, 0.8, "buzz")],
    "life lost": [Note(0.4, 330, 0.3, "thud", 0.6)],
    "knock": [Note(0.07, 120, 0.7, "buzz")],
    "shot": [Note(0.07, 1100, 0.35, "thud", 0.18)],
    "clang": [Note(0.14, 185, 1, "metal", 0.25)],
    "blast": [Note(0.36, 5, 0.2, "noise", 0.7)],
    "lightning": [Note(0.18, 24, 0.4, "noise", 0.3)],
    "floor": [Note(0.12, 147, 2, gain=0.6)],
    "heal": [Note(0.16, 440, 1.5, gain=0.22)],
    "gift": _tune((784, 1175), 0.07, 0.16),
    "bump": [Note(0.1, 520, 1.9, "thud", 0.55)],
    "meter full": _tune((659, 880, 1319), 0.06, 0.2),
    "special": [Note(0.3, 220, 6, "buzz", 0.4)],
    "portal": [Note(0.2, 1200, 0.3, gain=0.3)],
    "switch": _tune((440, 587), 0.06, 0.12),
    "pop": [Note(0.07, 700, 2.4, "thud", 0.45)],
    "wound": [Note(0.24, 150, 0.5, "buzz", 0.6)],
    "warning": [Note(0.12, 880, 0.95, "buzz", 0.25)] * 2,
    "strike": [Note(0.25, 14, 0.3, "noise", 0.45)],
    "phase": [Note(0.5, 110, 2, "buzz", 0.55)],
    "perk": [Note(0.07, 1568, 1.12, gain=0.12)],
    "beam": [Note(0.22, 1400, 0.25, "buzz", 0.3)],
    "arc": [Note(0.08, 60, 1.6, "noise", 0.2)],
    "reroll": _tune((392, 587, 440, 659), 0.035, 0.09),
    "evolve": [Note(0.55, 165, 4, "buzz", 0.3), *_tune((784, 988, 1175, 1568), 0.07, 0.5)],
    "won": _tune((523, 659, 784, 1047, 784, 1319), 0.085, 0.45),
    "lost": _tune((392, 330, 262, 196), 0.15, 0.5),
    "tap": [Note(0.04, 660, gain=0.25)],
    **{f"fever {n}": _tune((392, 523, 659, 784, 1047)[: n + 2], 0.05, 0.2) for n in (1, 2, 3)},
    "last brick": [Note(0.6, 880, 0.25)],
    "arrive": [Note(0.4, 220, 4, gain=0.25)],
    **{f"star {n}": [Note(0.4, pitch)] for n, pitch in enumerate((784, 1047, 1319), 1)},
    "count": [Note(0.025, 1319, gain=0.15)],
    "card": [Note(0.06, 40, 2, "noise", 0.2)],
    "record": _tune((784, 1047, 1319, 1568), 0.08, 0.4),
}
