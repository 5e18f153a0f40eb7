"""The setup of each mode."""

from typing import NamedTuple

from .chance import MASK
from .level import COLOURS, MAX_COLUMNS, MAX_ROWS, Brick, Level
from .setup import Setup
from .tuning import CABINET, DIFFICULTIES, FEELS, PERKS, RUN_TOLL, SHAPES, Perk, Tuning

SECONDS_A_DAY = 86_400
CAMPAIGN_SPEEDUP = 0.007
RUN_SPEEDUP = 0.045
RESCUE_SECONDS = 20  # a level that someone drew may have bricks that no ball can reach


class Style(NamedTuple):
    """The player's choices that change the rules."""

    difficulty: str = "normal"
    shape: str = "flat"
    feel: str = "direct"

    def tuning(self, **more: float) -> Tuning:
        return Tuning(
            **DIFFICULTIES[self.difficulty], **SHAPES[self.shape], **FEELS[self.feel], **more
        )


def cabinet(seed: int) -> Setup:
    return Setup("cabinet", seed & MASK, CABINET, (Level("", 8, (Brick("plain", "c"),) * 32),))


def campaign(seed: int, style: Style, level: Level, number: int) -> Setup:
    # An author's own campaign may be long; its late levels must not start at top speed.
    speedup = CAMPAIGN_SPEEDUP * min(1, 48 / number)
    tuning = style.tuning(speedup_per_level=speedup, rescue_seconds=RESCUE_SECONDS)
    return Setup("campaign", seed & MASK, tuning, (level,), number, difficulty=style.difficulty)


def custom(seed: int, style: Style, level: Level, number: int = 1) -> Setup:
    tuning = style.tuning(rescue_seconds=RESCUE_SECONDS)
    return Setup("custom", seed & MASK, tuning, (level,), number, difficulty=style.difficulty)


def run(seed: int, style: Style) -> Setup:
    tuning = style.tuning(speedup_per_level=RUN_SPEEDUP)
    perks = {name: _with_toll(perk) for name, perk in PERKS.items()}
    return Setup("run", seed & MASK, tuning, (), perks=perks, difficulty=style.difficulty)


def _with_toll(perk: Perk) -> Perk:
    toll = {field: perk.adds.get(field, 0) + amount for field, amount in RUN_TOLL.items()}
    return Perk(perk.most, perk.adds | toll)


def daily(unix_seconds: float) -> Setup:
    """Its seed is the number of the UTC day."""
    return run(int(unix_seconds // SECONDS_A_DAY), Style())._replace(mode="daily")


def stress(seed: int) -> Setup:
    """Twelve balls, a cannon and a full field that grows back, without end."""
    kinds = ("armoured", "tough", "armoured", "plain", "tough", "armoured", "tough")
    cells = tuple(
        Brick("explosive" if cell % 11 == 5 else kinds[cell % 7], COLOURS[cell // MAX_COLUMNS % 7])
        for cell in range(MAX_COLUMNS * MAX_ROWS)
    )
    tuning = Tuning(endless=1, serve_balls=12, help_share=0, drop_chance=0, start_speed=400)
    return Setup("stress", seed & MASK, tuning, (Level("", MAX_COLUMNS, cells),))
