"""The `carom` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from . import text
from .autopilot.trial import Trial
from .errors import Problem
from .folder import disk
from .folder.naming import storage_name
from .formats import codes
from .formats.level_code import parse_level
from .formats.replay import replay_from_code, verify
from .formats.snapshot import digest
from .levels.flaws import find_flaw
from .levels.level_text import compact_text, format_pack
from .rules.content import modes
from .rules.content.styles import Style
from .rules.level import tidy
from .text.languages import LANGUAGES, best_language

CHECK_SEEDS = (1, 2, 3)  # one unlucky game does not condemn a level


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a level's name may not fit the terminal
    try:
        status = int(options.run(options))
        sys.stdout.flush()
        return status
    except Problem as problem:
        print(text.explain(problem), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit writes again
        if isinstance(error, BrokenPipeError):  # as under `| head`
            return 141
        print(f"carom: {error.strerror}", file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="carom", description="Without a command, play.")
    parser.add_argument(
        "--open",
        default="",
        metavar="LINK",
        help="start from a shared link, code or file, or from parameters: 'mode=cabinet&seed=7'",
    )
    parser.add_argument(
        "--lang",
        type=lambda typed: best_language([typed]) or typed,
        choices=LANGUAGES,
        metavar="TAG",
        help=f"play in this language, this once: {', '.join(LANGUAGES)}",
    )
    parser.add_argument(
        "--game", type=Path, metavar="FOLDER", help="play the game in this folder, or zip of one"
    )
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(metavar="COMMAND")

    levels = commands.add_parser("levels", help="list, check or convert level files")
    actions = levels.add_subparsers(metavar="ACTION", required=True)
    for name, run, count, summary in (
        ("list", _list, "+", "one line a level: file, number, name, breakable bricks"),
        ("check", _check, "+", "let the autopilot play each level; fail if one is not cleared"),
        ("convert", _convert, 1, "print a pack in Carom's format"),
    ):
        action = actions.add_parser(name, help=summary, description=summary)
        action.add_argument("files", nargs=count, metavar="FILE")
        action.set_defaults(run=run)

    replay = commands.add_parser("replay", help="play a replay again, unseen, and verify it")
    replay.add_argument("source", metavar="FILE_OR_LINK")
    replay.set_defaults(run=_replay)
    return parser


def _play(options: argparse.Namespace) -> int:
    # The other commands start faster without these.
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    from .app import App
    from .host.desktop import DesktopHost, OwnGame

    parameters = _parameters(options.open) | ({"lang": options.lang} if options.lang else {})
    game = None
    if options.game:
        folder = disk.open_game(options.game)
        title = folder.description.title
        game = OwnGame(title, storage_name(title), folder.files())
    try:
        app = App(DesktopHost(parameters, game))
    except pygame.error as error:
        raise Problem("no window", cause=error) from None
    while app.running:
        app.frame()
    return 0


def _parameters(source: str) -> dict[str, str]:
    from urllib.parse import parse_qsl

    if _is_file(source):
        return codes.as_parameters(disk.read_text(source))
    parameters = dict(parse_qsl(source.rpartition("#")[2]))
    return parameters or (codes.as_parameters(source) if codes.holds_code(source) else {})


def _list(options: argparse.Namespace) -> int:
    for name in options.files:
        for number, level in enumerate(disk.read_pack(name), 1):
            print(tidy(name), number, level.name, level.breakable, sep="\t")
    return 0


def _check(options: argparse.Namespace) -> int:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    from tqdm import tqdm

    jobs = [
        (name, *entry) for name in options.files for entry in enumerate(disk.read_pack(name), 1)
    ]
    failures = 0
    with ProcessPoolExecutor(min(len(jobs), os.cpu_count() or 1), get_context("spawn")) as pool:
        verdicts = pool.map(_try_level, [compact_text(level) for _, _, level in jobs])
        for (name, number, level), (cleared, verdict) in zip(
            jobs, tqdm(verdicts, total=len(jobs), unit="level", leave=False), strict=True
        ):
            failures += not cleared
            if flaw := find_flaw(level):
                verdict += f"; {text.explain(flaw)}"
            tqdm.write(f"{tidy(name)}\t{number}\t{level.name}\t{verdict}")
    print(f"{len(jobs) - failures} of {len(jobs)} levels cleared.", file=sys.stderr)
    return 1 if failures else 0


def _try_level(content: str) -> tuple[bool, str]:
    level = parse_level(content)  # its bricks must be this process's own
    if not level.breakable:
        return False, "NOT PLAYED"
    for seed in CHECK_SEEDS:
        trial = Trial(modes.custom(seed, Style(), level)).play_out()
        if trial.cleared:
            return True, f"cleared in {trial.seconds:.0f} s"
    return False, f"NOT CLEARED: {trial.world.board.bricks_left} left after {trial.seconds:.0f} s"


def _convert(options: argparse.Namespace) -> int:
    levels = disk.read_pack(options.files[0])
    sys.stdout.buffer.write(format_pack(levels).encode())
    for warning in disk.flaw_warnings(levels):
        print(warning, file=sys.stderr)
    return 0


def _replay(options: argparse.Namespace) -> int:
    source = options.source
    is_code = "replay=" in source or codes.holds_code(source)
    code = source if is_code and not _is_file(source) else disk.read_text(source)
    world = verify(replay_from_code(code))
    print(
        f"verified: {world.setup.mode.id}, level {world.number}, {world.life.phase},"
        f" score {world.score}, {world.tick} ticks, digest {digest(world)}"
    )
    return 0


def _is_file(source: str) -> bool:
    return os.path.exists(source)  # noqa: PTH110 (pathlib raises on a "name" as long as a code)
