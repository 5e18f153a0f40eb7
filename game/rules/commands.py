"""What goes into a tick."""

from typing import NamedTuple

TARGET_STEPS = 2  # in one field unit
NO_TARGET = -1
FULL_PUSH = 8
PRESS = 1  # the action that serves or lets go of a caught ball
FIRST_CHOICE = 2  # this action and the next two choose a perk, or the next level
REROLL = 3  # the choice after those


class Command(NamedTuple):
    """All that a player, the autopilot or a replay can say in one tick."""

    target: int = NO_TARGET  # where the paddle should go, in steps from the left wall
    push: int = 0  # without a target: from -FULL_PUSH (left) to FULL_PUSH
    action: int = 0
