"""What comes from outside: a link's parameters, a pasted code, a file."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from .. import text
from ..errors import NewerError, Problem
from ..formats import codes
from ..formats.level_code import level_from_code
from ..formats.replay import REPLAY_CODE, replay_from_code
from ..host.storage import MAX_FILE_BYTES
from ..levels import packs
from ..playthrough import setups
from ..playthrough.playthrough import Options
from ..rules.content.modes import MODES
from ..rules.setup import Mode, Setup
from ..saves.copies import LINK
from ..ui.button import Answer
from .play import flow
from .shell import Shell

MAX_SPEED = 100
ZIP_START = b"PK\3\4"
HEAD_BYTES = 100_000  # enough to know a file by; going through all of it would stall a frame


def start(shell: Shell) -> None:
    if not shell.host.carried_saves:
        open_link(shell, shell.host.parameters)
    if not shell.stack:
        shell.go_home()
    for exported in shell.host.carried_saves:
        shell.open("import-saves", shell.host.title, exported)


def open_link(shell: Shell, parameters: dict[str, str]) -> None:
    """A link acts once, unless it is a demo for a screen that nobody tends.

    One for a newer version stays too, since a reload may bring that version. A challenge stays
    until it is taken up or turned down.
    """
    parameters = {name.lower(): value for name, value in parameters.items()}
    shell.language.follow_link(parameters)
    problem = _reporting(shell, lambda: _follow(shell, parameters))
    is_waiting = "challenge" in parameters and not problem
    if not (_is_demo(parameters) or isinstance(problem, NewerError) or is_waiting):
        shell.host.forget_link()


def ways_in(shell: Shell) -> tuple[Answer, Answer]:
    """For what a friend has sent."""

    def paste() -> None:
        shell.ask_text(
            text.PASTE_PROMPT(), "", 2 * REPLAY_CODE.max_bytes, partial(open_code, shell)
        )

    pick = Answer("open-file", text.OPEN_FILE, shell.pick_file)
    return Answer("paste-code", text.PASTE_CODE, paste), pick


def open_code(shell: Shell, pasted: str) -> None:
    open_link(shell, codes.as_parameters(pasted))


def open_file(shell: Shell, name: str, data: bytes) -> None:
    _reporting(shell, lambda: _read(shell, name, data))


def _reporting(shell: Shell, attempt: Callable[[], None]) -> Problem | None:
    try:
        attempt()
    except Problem as problem:
        shell.ask(text.CANNOT_OPEN, partial(text.explain, problem))
        return problem
    return None


def _follow(shell: Shell, parameters: dict[str, str]) -> None:
    seed = _integer(parameters.get("seed", ""))
    speed = max(1, min(_integer(parameters.get("speed", "")) or 1, MAX_SPEED))
    if "challenge" in parameters:
        if not shell.stack:
            shell.go_home()
        shell.open("challenge", parameters["challenge"])
        return
    if "replay" in parameters:
        shell.open("replay", replay_from_code(parameters["replay"]), speed)
        return
    setup, is_demo = _setup_asked_for(shell, parameters, seed), _is_demo(parameters)
    if setup is None:
        return
    source = LINK if "level" in parameters else ""
    options = Options(source, is_saved=not is_demo and speed == 1, speed=speed)
    if is_demo:
        shell.open("demo", setup, options)
    elif seed is None:
        flow.begin(shell, setup, options)
    else:
        flow.play(shell, setup, options)


def _setup_asked_for(shell: Shell, parameters: dict[str, str], seed: int | None) -> Setup | None:
    if "level" in parameters:
        return setups.for_level(shell.saves, level_from_code(parameters["level"]), seed=seed)
    mode = _mode(parameters)
    setup = setups.for_mode(shell.saves, mode, seed) if mode and shell.offers(mode.id) else None
    if setup is None and (_is_demo(parameters) or _is_first_visit(shell)):
        return setups.for_mode(shell.saves, MODES["campaign"], seed)
    return setup


def _mode(parameters: dict[str, str]) -> Mode | None:
    """As typed, or with the punctuation of the sentence around the link."""
    letters = takewhile(lambda it: it.isalpha() or it == "-", parameters.get("mode", "").lower())
    return MODES.get("".join(letters).rstrip("-"))


def _is_demo(parameters: dict[str, str]) -> bool:
    mode = _mode(parameters)
    return parameters.get("autopilot") == "1" or bool(mode and mode.is_endless)


def _is_first_visit(shell: Shell) -> bool:
    saves = shell.saves
    return (
        not shell.stack
        and saves.profile.is_new
        and not (saves.games.saved() or saves.levels.texts() or saves.packs.kept())
        and not saves.own_packs.all()
    )


def _read(shell: Shell, name: str, data: bytes) -> None:
    """A file is known by its content, wherever it is opened."""
    head = data[:HEAD_BYTES].decode("latin-1").replace("\0", "")  # whatever its encoding
    above_levels, has_levels, _ = head.lower().partition("level:")
    if data.startswith(ZIP_START) and shell.offers("editor"):
        shell.open("read-folder", name, data)
    elif "{" in above_levels and ('"carom"' in head or b'"carom"' in data):
        packs.check_size(data, name, MAX_FILE_BYTES)
        shell.open("import-saves", name, packs.decode_text(data, name))
    elif not has_levels and codes.holds_code(head):
        open_code(shell, packs.decode_pack(data, name))
    elif not has_levels and shell.top.name == "settings":  # its only file button imports saves
        raise Problem("not an export", source=name)
    else:
        shell.open("read-pack", name, packs.decode_pack(data, name))


def _integer(typed: str) -> int | None:
    return int(typed) if typed.isdecimal() and len(typed) <= 20 else None
