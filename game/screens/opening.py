"""What comes from outside: a link's parameters, a pasted code, a file."""

from collections.abc import Callable

from .. import text
from ..rules import codes, modes, packs
from ..rules.errors import InputError
from ..rules.replay import REPLAY_CODE, replay_from_code
from . import flow
from .play import Occasion
from .shell import Shell

MAX_SPEED = 100
HEAD_CHARACTERS = 100_000  # enough to know a pack by; going through all of it would stall a frame


def open_link(shell: Shell, parameters: dict[str, str]) -> None:
    _reporting(shell, lambda: _follow(shell, parameters))


def open_code(shell: Shell, pasted: str) -> None:
    kind = "replay" if codes.extract(pasted).startswith(REPLAY_CODE.letter) else "level"
    open_link(shell, {kind: pasted})


def open_file(shell: Shell, name: str, data: bytes) -> None:
    _reporting(shell, lambda: _read(shell, name, packs.decode_pack(data, name)))


def show_error(shell: Shell, message: str) -> None:
    from .dialog import Question

    shell.push(Question(shell, text.CANNOT_OPEN, message))


def _reporting(shell: Shell, attempt: Callable[[], None]) -> None:
    try:
        attempt()
    except InputError as error:
        show_error(shell, str(error))


def _follow(shell: Shell, parameters: dict[str, str]) -> None:
    seed = _whole(parameters.get("seed", ""))
    speed = max(1, min(_whole(parameters.get("speed", "")) or 1, MAX_SPEED))
    mode = parameters.get("mode", "").lower().rstrip(".")  # as typed, or as a sentence's end
    is_demo = parameters.get("autopilot") == "1" or mode == "stress"
    if "replay" in parameters:
        from .watch import WatchScreen

        shell.push(WatchScreen(shell, replay_from_code(parameters["replay"]), speed))
        return
    if "level" in parameters:
        level = packs.level_from_code(parameters["level"])
        style = shell.saves.profile.style
        setup = modes.custom(flow.new_seed() if seed is None else seed, style, level)
        occasion = Occasion(shared=True, linked=True)
    else:
        asked = flow.setup_for(shell, mode, seed)
        if asked is None and (is_demo or _is_first_visit(shell)):
            asked = flow.setup_for(shell, "campaign", seed)
        if asked is None:
            return
        setup, occasion = asked, flow.occasion_for(shell, asked.mode)

    if is_demo or speed > 1:
        occasion = occasion._replace(saved=False, recorded=False)
    if is_demo:
        from .demo import DemoScreen

        shell.push(DemoScreen(shell, setup, occasion, speed))
    elif seed is None:
        flow.begin(shell, setup, occasion, speed)
    else:
        flow.play(shell, setup, occasion, speed)


def _is_first_visit(shell: Shell) -> bool:
    saves = shell.saves
    return (
        not shell.stack
        and saves.profile.is_new
        and not (saves.games.saved() or saves.shelf.levels())
    )


def _read(shell: Shell, name: str, content: str) -> None:
    head = content[:HEAD_CHARACTERS]
    if content.lstrip().startswith("{") and '"carom"' in content:
        from .waiting import ImportScreen

        shell.push(ImportScreen(shell, name, content))
    elif "level:" not in head.lower() and codes.extract(content)[2:4] == codes.ZLIB_START:
        open_code(shell, content)
    else:
        from .pack import ReadingScreen

        shell.push(ReadingScreen(shell, name, content, is_new=True))


def _whole(typed: str) -> int | None:
    return int(typed) if typed.isdecimal() and len(typed) <= 20 else None
