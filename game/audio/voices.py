"""The instruments. A bright oscillator that dies sooner than a dull one sounds like a filter."""

from .synth import Oscillator as Osc
from .synth import Voice

SHARP, FLAT = 1.004, 0.996  # two oscillators this far apart shimmer


def _held(release: float, *oscillators: Osc) -> Voice:
    return Voice(oscillators, release, is_held=True)


def _struck(seconds: float, *oscillators: Osc) -> Voice:
    return Voice(oscillators, seconds)


# fmt: off
VOICES = {
    # Leads
    "saw": _held(0.09, Osc("saw", 0.6, 0.3, 0.7, attack=0.008, vibrato=0.006),
                 Osc("warm", 0.35, 0.3, 0.7, SHARP, 0.02)),
    "reed": _held(0.05, Osc("reed", 0.65, 0.12, 0.45, attack=0.005, vibrato=0.008),
                  Osc("hollow", 0.3, 0.3, 0.7, attack=0.005, vibrato=0.008)),
    "brass": _held(0.08, Osc("saw", 0.5, 0.25, 0.55, attack=0.04, vibrato=0.007),
                   Osc("round", 0.45, 0.4, 0.8, attack=0.01, vibrato=0.007)),
    "flute": _held(0.08, Osc("round", 0.8, 0.3, 0.75, attack=0.025, vibrato=0.006),
                   Osc("wind", 0.2, 0.04, 0.08, attack=0.01)),
    "glass": _held(0.35, Osc("hollow", 0.7, 0.9, 0.35, attack=0.02, vibrato=0.004),
                   Osc("sine", 0.25, 0.35, ratio=2)),
    "square": _held(0.08, Osc("square", 0.55, 0.15, 0.55, attack=0.004, vibrato=0.005),
                    Osc("warm", 0.4, 0.4, 0.6, FLAT, 0.01)),
    "snarl": _held(0.05, Osc("saw", 0.5, 0.2, 0.7, attack=0.004, vibrato=0.006),
                   Osc("square", 0.4, 0.3, 0.6, FLAT, vibrato=0.006)),
    "piano": _held(0.2, Osc("round", 0.7, 0.8, 0.15), Osc("organ", 0.25, 0.12)),
    # Chords
    "strings": _held(0.3, Osc("saw", 0.4, 1, 0.8, FLAT, 0.15),
                     Osc("warm", 0.55, 1, 0.8, SHARP, 0.2)),
    "choir": _held(0.5, Osc("hollow", 0.4, 1, 1, FLAT, 0.4), Osc("round", 0.55, 1, 1, SHARP, 0.3)),
    "organ": _held(0.04, Osc("organ", 0.95, 0.1, 0.6, attack=0.004)),
    # Basses, with harmonics enough for a phone's speaker
    "bass": _held(0.03, Osc("round", 0.55, 0.4, 0.6), Osc("saw", 0.45, 0.09, 0.15)),
    "slap": _held(0.03, Osc("round", 0.5, 0.3, 0.5), Osc("reed", 0.5, 0.06, 0.1)),
    "sub": _held(0.1, Osc("round", 0.95, 0.7, 0.45, attack=0.01)),
    "growl": _held(0.03, Osc("saw", 0.55, 0.15, 0.5), Osc("square", 0.4, 0.1, 0.4)),
    # Struck and plucked
    "pluck": _struck(0.3, Osc("saw", 0.5, 0.05), Osc("hollow", 0.5, 0.15)),
    "marimba": _struck(0.35, Osc("sine", 0.7, 0.16), Osc("sine", 0.3, 0.03, ratio=4)),
    "bell": _struck(0.8, Osc("sine", 0.6, 0.45), Osc("hollow", 0.4, 0.14, ratio=2)),
    "chime": _struck(0.26, Osc("round", 0.6, 0.13), Osc("sine", 0.25, 0.07, ratio=2),
                     Osc("sine", 0.15, 0.02, ratio=5)),
    "chip": _struck(0.12, Osc("square", 0.9, 0.07)),
    "drop": _struck(0.22, Osc("sine", 0.95, 0.08, bend=-0.3)),
    # Drums
    "kick": _struck(0.2, Osc("sine", 0.85, 0.11, ratio=0.8, bend=3.5), Osc("wind", 0.15, 0.008)),
    "snare": _struck(0.22, Osc("rustle", 0.7, 0.07), Osc("sine", 0.25, 0.035, ratio=1.4, bend=0.5)),
    "clap": _struck(0.18, Osc("wind", 0.5, 0.015), Osc("rustle", 0.5, 0.07, attack=0.02)),
    "rim": _struck(0.06, Osc("hollow", 0.6, 0.012, ratio=1.7), Osc("rustle", 0.4, 0.008)),
    "tom": _struck(0.24, Osc("round", 0.8, 0.09, bend=0.7), Osc("wind", 0.2, 0.015)),
    "hat": _struck(0.06, Osc("hiss", 1, 0.02)),
    "open-hat": _struck(0.2, Osc("hiss", 1, 0.1)),
    "shaker": _struck(0.09, Osc("hiss", 1, 0.04, attack=0.015)),
    "crash": _struck(1.3, Osc("hiss", 0.65, 0.55), Osc("rustle", 0.35, 0.2)),
    "metal": _struck(0.22, Osc("sine", 0.4, 0.1), Osc("sine", 0.35, 0.07, ratio=2.76),
                     Osc("sine", 0.25, 0.04, ratio=5.4)),
    # For effects
    "thud": _struck(0.11, Osc("round", 0.85, 0.05, bend=0.4), Osc("wind", 0.15, 0.006)),
    "tick": _struck(0.035, Osc("round", 1, 0.015)),
    "glide": _held(0.08, Osc("round", 1, 0.3, 0.2, attack=0.004)),
    "zap": _held(0.06, Osc("saw", 0.55, 0.15, 0.1), Osc("square", 0.45, 0.15, 0.1, 0.51)),
    "boom": _held(0.4, Osc("rumble", 0.5, 0.3), Osc("wind", 0.2, 0.12),
                  Osc("round", 0.3, 0.18, bend=2)),
    "whoosh": _held(0.2, Osc("wind", 0.75, 1, 1, attack=0.25), Osc("hiss", 0.25, 1, 1, attack=0.4)),
}
# fmt: on
