"""What comes from outside: a link's parameters, a pasted code, a file."""

from collections.abc import Callable
from itertools import takewhile

from .. import text
from ..host.base import MAX_FILE_BYTES
from ..rules import codes, modes, packs
from ..rules.errors import InputError
from ..rules.replay import REPLAY_CODE, replay_from_code
from ..saves.copies import LINK
from . import flow
from .play import Occasion
from .shell import Shell

MAX_SPEED = 100
HEAD_BYTES = 100_000  # enough to know a file by; going through all of it would stall a frame


def start(shell: Shell) -> None:
    if not shell.host.carried_saves:
        open_link(shell, shell.host.parameters)
    if not shell.stack:
        shell.show_title()
    for exported in shell.host.carried_saves:
        _import(shell, shell.host.title, exported)


def open_link(shell: Shell, parameters: dict[str, str]) -> None:
    """A link acts once, unless it is a demo for a screen that nobody tends.

    One for a newer version stays too, since a reload may bring that version.
    """
    parameters = {name.lower(): value for name, value in parameters.items()}
    problem = _reporting(shell, lambda: _follow(shell, parameters))
    if not _is_demo(parameters) and problem != text.CODE_TOO_NEW:
        shell.host.forget_link()


def open_code(shell: Shell, pasted: str) -> None:
    kind = "replay" if codes.extract(pasted).startswith(REPLAY_CODE.letter) else "level"
    open_link(shell, {kind: pasted})


def open_file(shell: Shell, name: str, data: bytes) -> None:
    _reporting(shell, lambda: _read(shell, name, data))


def show_error(shell: Shell, message: str) -> None:
    from .dialog import Question

    shell.push(Question(shell, text.CANNOT_OPEN, message))


def _reporting(shell: Shell, attempt: Callable[[], None]) -> str:
    try:
        attempt()
    except InputError as error:
        show_error(shell, str(error))
        return str(error)
    return ""


def _follow(shell: Shell, parameters: dict[str, str]) -> None:
    seed = _whole(parameters.get("seed", ""))
    speed = max(1, min(_whole(parameters.get("speed", "")) or 1, MAX_SPEED))
    mode, is_demo = _mode(parameters), _is_demo(parameters)
    if "replay" in parameters:
        from .watch import WatchScreen

        shell.push(WatchScreen(shell, replay_from_code(parameters["replay"]), speed))
        return
    if "level" in parameters:
        level = packs.level_from_code(parameters["level"])
        style = shell.saves.profile.style
        setup = modes.custom(flow.new_seed() if seed is None else seed, style, level)
        occasion = Occasion(source=LINK)
    else:
        asked = flow.setup_for(shell, mode, seed)
        if asked is None and (is_demo or _is_first_visit(shell)):
            asked = flow.setup_for(shell, "campaign", seed)
        if asked is None:
            return
        setup, occasion = asked, flow.occasion_for(shell, asked.mode)

    if is_demo or speed > 1:
        occasion = occasion._replace(kept=False)
    if is_demo:
        from .demo import DemoScreen

        shell.push(DemoScreen(shell, setup, occasion, speed))
    elif seed is None:
        flow.begin(shell, setup, occasion, speed)
    else:
        flow.play(shell, setup, occasion, speed)


def _mode(parameters: dict[str, str]) -> str:
    """As typed, or with the punctuation of the sentence around the link."""
    return "".join(takewhile(str.isalpha, parameters.get("mode", "").lower()))


def _is_demo(parameters: dict[str, str]) -> bool:
    return parameters.get("autopilot") == "1" or _mode(parameters) == "stress"


def _is_first_visit(shell: Shell) -> bool:
    saves = shell.saves
    return (
        not shell.stack
        and saves.profile.is_new
        and not (saves.games.saved() or saves.levels.texts() or saves.packs.kept())
    )


def _read(shell: Shell, name: str, data: bytes) -> None:
    """A file is known by its content, wherever it is opened."""
    head = data[:HEAD_BYTES].decode("latin-1").replace("\0", "")  # whatever its encoding
    above_levels, has_levels, _ = head.lower().partition("level:")
    if "{" in above_levels and ('"carom"' in head or b'"carom"' in data):
        packs.check_size(data, name, MAX_FILE_BYTES)
        _import(shell, name, packs.decode_text(data, name))
    elif not has_levels and codes.extract(head)[2:4] == codes.ZLIB_START:
        open_code(shell, packs.decode_pack(data, name))
    elif not has_levels and shell.top.opens_saves:
        raise InputError(text.NOT_AN_EXPORT.format(source=name))
    else:
        from .pack import ReadingScreen

        shell.push(ReadingScreen(shell, name, packs.decode_pack(data, name)))


def _import(shell: Shell, name: str, exported: str) -> None:
    from .waiting import ImportScreen

    shell.push(ImportScreen(shell, name, exported))


def _whole(typed: str) -> int | None:
    return int(typed) if typed.isdecimal() and len(typed) <= 20 else None
