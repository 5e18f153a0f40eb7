"""The `carom-web` command."""

import argparse
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from shlex import quote
from threading import Event, Thread

from .errors import BuildError
from .new import write_example


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        _run(options)
    except ModuleNotFoundError as error:
        print(
            f"carom-web: {error.name} is missing; install Carom with its [web] extra",
            file=sys.stderr,
        )
        return 1
    except (BuildError, OSError) as error:
        print(f"carom-web: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _run(options: argparse.Namespace) -> None:
    if options.command == "new":
        write_example(options.folder)
        print(f"Wrote a small game. To try it: carom-web serve --game {quote(str(options.folder))}")
        return
    # Imported here, so that an install without the [web] extra gets advice and not a traceback.
    from .build import build
    from .serve import serve
    from .watch import rebuild_on_change

    out, chosen = options.out, {name: vars(options)[name] for name in ("game", "levels", "title")}
    build_it = partial(build, out, address=options.url, **chosen)
    print(f"Wrote {build_it()}/, and beside it carom-itch.zip, carom.html and cover.png")
    if options.command != "serve":
        return
    with ExitStack() as watching:
        if source := options.game or options.levels:
            watcher = Thread(
                target=rebuild_on_change, args=(source, out, build_it, stop := Event())
            )
            watcher.start()
            watching.callback(watcher.join)
            watching.callback(stop.set)
        serve(out / "web", options.port, lan=options.lan)


def _parser() -> argparse.ArgumentParser:
    shared = argparse.ArgumentParser(add_help=False)
    source = shared.add_mutually_exclusive_group()
    source.add_argument(
        "--game", type=Path, metavar="FOLDER", help="a game's folder, or a zip of it"
    )
    source.add_argument("--levels", type=Path, metavar="FILE", help="a pack to be the campaign")
    shared.add_argument("--title", metavar="TEXT", help="the game's name; it also keys its saves")
    shared.add_argument("--url", default="", help="where the site will live, for link previews")
    shared.add_argument(
        "--out", type=Path, default=Path("build"), metavar="FOLDER", help="default: build"
    )
    parser = argparse.ArgumentParser(prog="carom-web", description="Build Carom for the web.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("build", parents=[shared], help="write the site, the zip and the one file")
    serve = commands.add_parser(
        "serve", parents=[shared], help="serve the site, and build on each change"
    )
    serve.add_argument("--port", type=int, help="default: 8000, or any free one")
    serve.add_argument("--lan", action="store_true", help="let a phone on this network connect")
    new = commands.add_parser("new", help="write a small game's folder to start from")
    new.add_argument("folder", type=Path, metavar="FOLDER")
    return parser
