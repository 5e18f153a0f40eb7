"""The Daily's rules of the day. Each comes round once before any comes again."""

from collections.abc import Mapping
from typing import NamedTuple

from ...chance import Chance


class DailyRule(NamedTuple):
    id: str
    icon: str
    numbers: Mapping[str, float] = {}  # of the tuning
    gifts: tuple[str, ...] = ()  # perks to begin with: at most two, or the deck runs short
    extra_hazards: int = 0
    weight: float = 1


_ROWS = (
    DailyRule("powder keg", "burst", gifts=("minefield", "volatile"), weight=1.2),
    DailyRule("thunderstorm", "bolt", gifts=("sparks", "sky strike"), weight=1.3),
    DailyRule("three at once", "multiball", {"serve_balls": 3, "paddle_width": 76}),
    DailyRule("armoury", "cannon", gifts=("covering fire", "ammo crate"), weight=1.3),
    DailyRule("banker", "bank", {"carom_points": 8, "max_charge": 5}),
    DailyRule("one life", "life", {"lives": 1}, gifts=("net", "fence")),
    DailyRule("needle", "shrink", {"paddle_width": 62, "lives": 7, "score_scale": 2}),
    DailyRule("rush hour", "fast", {"start_speed": 380, "top_speed": 560, "lives": 7}),
    DailyRule("downpour", "coins", {"drop_chance": 0.22, "harm_scale": 1.5}, weight=1.3),
    DailyRule("drought", "sun", {"drop_chance": 0}, gifts=("spare",), weight=0.8),
    DailyRule("hair trigger", "lance", {"meter_size": 170}, weight=1.3),
    DailyRule("marbles", "ball", {"ball_radius": 4}),
    DailyRule("arch", "up", {"paddle_curve": 0.09, "paddle_width": 104}),
    DailyRule("big bang", "spikes", {"blast_radius": 2}, weight=1.4),
    DailyRule("gauntlet", "warning", {"lives": 7}, extra_hazards=2),
    DailyRule("sharpshooter", "target", gifts=("called shot", "weak spot"), weight=1.1),
)
DAILY_RULES = {row.id: row for row in _ROWS}


def rule_for(day: int) -> DailyRule:
    return Chance(len(_ROWS)).shuffled(_ROWS)[day % len(_ROWS)]
