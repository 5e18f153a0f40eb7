"""A paddle with a body: it accelerates, has a top speed, and brakes in time."""

from math import copysign, sqrt
from typing import NamedTuple

SNAP_DISTANCE = 0.25  # units; an easing paddle would otherwise never quite arrive


class Feel(NamedTuple):
    top_speed: float  # units a second
    acceleration: float  # units a second, each second
    easing: float = 1.0  # the most of the remaining distance that one tick may close


def drive_at(velocity: float, wanted: float, feel: Feel, seconds: float) -> float:
    """The velocity after one tick of trying to reach the `wanted` one."""
    wanted = max(-feel.top_speed, min(feel.top_speed, wanted))
    change = feel.acceleration * seconds
    return max(velocity - change, min(velocity + change, wanted))


def drive_to(velocity: float, distance: float, feel: Feel, seconds: float) -> float:
    """The velocity for one tick of heading for a point at a signed `distance`."""
    remaining = abs(distance)
    share = 1.0 if remaining < SNAP_DISTANCE else feel.easing
    # The fastest speed from which braking, in whole ticks, still stops on the point.
    half_change = feel.acceleration * seconds / 2
    stoppable = sqrt(half_change * half_change + 2 * feel.acceleration * remaining) - half_change
    wanted = min(remaining * share / seconds, stoppable)
    return drive_at(velocity, copysign(wanted, distance), feel, seconds)
