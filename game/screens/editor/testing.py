"""Trying a level, without a trace in the saves."""

from ...playthrough.playthrough import Options
from ...playthrough.setups import new_seed
from ...rules.content import modes
from ...rules.level import Level
from ..play import flow
from ..shell import Shell
from .homes import Home


def play_test(shell: Shell, level: Level, home: Home) -> None:
    saves = shell.saves
    setup = modes.custom(new_seed(saves), saves.profile.style, level, 1, **home.numbers)
    flow.play(shell, setup, Options(is_saved=False, is_editor_test=True, setting=home.setting))
