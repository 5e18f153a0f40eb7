"""Where in its three acts a Run is."""

from ...rules.acts import ACT_LEVELS, RUN_LEVELS
from ...text import choices


def place_in_run(number: int) -> str:
    words = choices.ACT if number <= RUN_LEVELS else choices.SEQUEL
    return words.format(act=(number - 1) // ACT_LEVELS + 1, number=number)
