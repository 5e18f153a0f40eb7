"""What each event looks like."""

from ... import text
from ...rules.events import Event
from ...rules.motion import LOWEST
from ...rules.tuning import FIELD_HEIGHT, FIELD_WIDTH
from ..sprites import charge_colour, power_up_colour
from ..theme import (
    CYAN,
    GREEN,
    MAGENTA,
    MUTED,
    ORANGE,
    RED,
    STONE,
    VIOLET,
    WHITE,
    YELLOW,
)
from .effects import Effects
from .fire_art import beam_image

DEBRIS_SIZE, STRIKE_TOP = 13, 150  # field units
# Events that show as one ring: its colour, and its radius in field units.
RINGS = {
    "heal": (GREEN, 20), "gift": (CYAN, 20), "nudge": (CYAN, 20), "floor": (VIOLET, 20),
    "bump": (MAGENTA, 28), "portal": (WHITE, 20), "switch": (GREEN, 34), "open": (GREEN, 14),
    "grow": (GREEN, 14), "hatch": (VIOLET, 20), "fade": (VIOLET, 14), "recall": (WHITE, 28),
    "meter full": (YELLOW, 50), "special": (WHITE, 50),
}  # fmt: skip


def react(effects: Effects, event: Event) -> None:
    kind = event.kind
    if kind in ("break", "crack"):
        colour = effects.palette.bricks.get(event.name, STONE)
        effects.scatter(event, colour, 9 if kind == "break" else 3, 150)
        if kind == "break":
            if event.value:
                effects.words.show_points(event)
            effects.blink(event, colour)
    elif kind == "paddle":
        effects.flinched_at = effects.now
        effects.scatter(event, CYAN, 3, 90)
    elif kind in ("wall", "clang", "knock"):
        effects.scatter(event, effects.palette.accent if kind == "wall" else MUTED, 2, 70)
    elif kind == "blast":
        effects.blast(event, 24 + 30 * event.value)
        effects.scatter(event, ORANGE, 7, 330, DEBRIS_SIZE)
        effects.jolt(event, ORANGE)
    elif kind == "pickup":
        colour = power_up_colour(event.name)
        effects.ring(event, colour, 26)
        effects.words.say(event._replace(y=event.y - 16), text.POWER_UPS[event.name][0], colour)
    elif kind in RINGS:
        effects.ring(event, *RINGS[kind])
    elif kind == "charge":
        effects.ring(event, charge_colour(event.value), 14 + 6 * event.value)
        words = text.BANKS[min(event.value, len(text.BANKS)) - 1]()
        if effects.take_turn(words, 0.4):  # a flock banks together
            effects.words.say(
                event._replace(y=min(event.y + 40, LOWEST)), words, charge_colour(event.value)
            )
    elif kind == "carom":
        effects.scatter(event, charge_colour(event.value), 4 + 2 * event.value, 240)
    elif kind == "pop":
        effects.scatter(event, VIOLET, 10, 170)
    elif kind == "prize":
        effects.words.show_points(event._replace(y=event.y - 40))
    elif kind in ("wound", "phase", "boss down", "strike", "struck"):
        _react_to_boss(effects, event)
    elif kind == "lightning":
        effects.lightning(event)
    elif kind == "ball lost":
        effects.scatter(event, RED, 12, 260)
    elif kind == "combo lost" and event.value >= 5:
        effects.words.say(event._replace(y=event.y - 24), text.COMBO_LOST(), MUTED)


def _react_to_boss(effects: Effects, event: Event) -> None:
    kind = event.kind
    if kind == "wound":
        effects.ring(event, RED, 40)
        effects.scatter(event, WHITE, 12, 260)
        effects.words.show_points(event)
    elif kind == "strike":
        scale = effects.camera.scale
        size = round(event.value * scale), round((FIELD_HEIGHT - STRIKE_TOP) * scale)
        beam = effects.camera.turned(beam_image(size, RED if effects.calm else YELLOW))
        effects.show(event._replace(y=(STRIKE_TOP + FIELD_HEIGHT) / 2), [beam], 0.18)
        effects.scatter(event, ORANGE, 14, 340, DEBRIS_SIZE)
    elif kind == "struck":
        effects.scatter(event, RED, 14, 220)
        effects.words.say(event._replace(y=event.y - 24), text.POWER_UPS[event.name][0], RED)
        effects.jolt(event, RED)
    else:
        effects.ring(event, WHITE, 90)
        effects.scatter(event, ORANGE, 16, 380, DEBRIS_SIZE)
        effects.jolt(event, YELLOW)
        if kind == "phase":
            words = text.BOSS_PHASE(phase=event.value)
            effects.words.shout(Event(kind, FIELD_WIDTH / 2, LOWEST), words, WHITE, 30, 1.4)
