"""The chain of upgrades that turns an earlier game's or replay's record into today's.

An upgrade spells out the names of its own day and reads no table, since tables go on growing.
"""

from typing import Any

from .shapes import version

RULES_VERSION = 3


def upgraded(record: Any) -> Any:
    """Raises one of MALFORMED for junk. The result has yet to be checked."""
    version(RULES_VERSION)(record["rules"])
    while record["rules"] < RULES_VERSION:
        record = _UPGRADES[record["rules"]](record)
    return record


# In version 1, a perk with a behaviour had its strength and its threshold in the tuning.
_STRENGTHS_1 = {
    "volatile": "burst_chance", "sparks": "spark_chance", "splitter": "split_chance",
    "gunner": "return_bolts", "bullseye": "bullseye_seconds", "skylight": "skylight_seconds",
    "barrage": "combo_rockets", "net": "nets", "lodestone": "magnet_pull",
    "sticky": "always_catch", "medic": "flawless_lives",
}  # fmt: skip
_THRESHOLDS_1 = {"bullseye": "bullseye_offset", "barrage": "rocket_combo"}
_POWER_UPS_1 = (
    "multiball", "wide", "shrink", "catch", "slow", "fast",
    "pierce", "cannon", "rockets", "floor", "life", "magnet",
)  # fmt: skip
_BALL_1 = ("number", "body", "held_at", "launch_tick", "progress_tick", "pierce_until")


def _from_1(record: Any) -> Any:
    world = {"world": _world_from_1(record["world"])} if "world" in record else {}
    return record | {"rules": 2, "setup": _setup_from_1(record["setup"])} | world


def _setup_from_1(setup: Any) -> Any:
    tuning, perks = setup["tuning"], setup.get("perks") or {}
    return setup | {
        "tuning": _without(tuning, *_STRENGTHS_1.values(), *_THRESHOLDS_1.values(), "endless"),
        "power_ups": [
            [name, dict(zip(("odds", "seconds", "amount"), setup["power_ups"][name], strict=True))]
            for name in _POWER_UPS_1
        ],
        "perks": [[name, _perk_from_1(name, perks[name], tuning)] for name in perks],
        "toll": {},  # it is part of what each perk adds
    }


def _perk_from_1(name: str, perk: Any, tuning: Any) -> Any:
    most, adds = perk
    numbers = {"most": most, "adds": _without(adds, *_STRENGTHS_1.values())}
    if strength := _STRENGTHS_1.get(name):
        numbers |= {"amount": adds.get(strength, 0), "start": tuning[strength]}
    if threshold := _THRESHOLDS_1.get(name):
        numbers["threshold"] = tuning[threshold]
    return numbers


def _world_from_1(world: Any) -> Any:
    return _without(world, "healing", "nets", "sparks") | {
        "timers": world["healing"],
        "level_counts": {"net": world["nets"]},
        "life_counts": {"sparks": world["sparks"]},
        "balls": [dict(zip(_BALL_1, ball, strict=True)) for ball in world["balls"]],
    }


def _without(record: Any, *names: str) -> Any:
    return {name: value for name, value in record.items() if name not in names}


def _from_2(record: Any) -> Any:
    """Version 3 gives a Run a plan, which version 2 would not notice."""
    return record | {"rules": 3}


_UPGRADES = {1: _from_1, 2: _from_2}
