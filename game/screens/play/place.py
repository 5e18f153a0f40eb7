"""Where in its three acts a Run is, and what its clocks say."""

from math import ceil

from ...rules.acts import ACT_LEVELS, RUN_LEVELS, seconds_left
from ...rules.world import World
from ...text import choices


def place_in_run(number: int) -> str:
    words = choices.ACT if number <= RUN_LEVELS else choices.SEQUEL
    return words(act=(number - 1) // ACT_LEVELS + 1, number=number)


def warning_in_run(world: World) -> str:
    if world.run.is_resting:
        return choices.RESTING()
    seconds = seconds_left(world)
    return "" if seconds is None else choices.BURNS_OUT(number=world.number, seconds=ceil(seconds))
