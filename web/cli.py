"""The `carom-web` command."""

import argparse
import sys
from pathlib import Path

from .errors import BuildError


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
    # Imported here, so that an install without the [web] extra gets advice and not a traceback.
    from .build import build
    from .serve import serve

    site = build(options.out, levels=options.levels, title=options.title, address=options.url)
    print(f"Wrote {site}/, {options.out / 'carom-itch.zip'} and {options.out / 'carom.html'}")
    if options.command == "serve":
        serve(site, options.port, lan=options.lan)


def _parser() -> argparse.ArgumentParser:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument(
        "--levels", type=Path, metavar="FILE", help="a level pack to be the campaign"
    )
    shared.add_argument("--title", metavar="TEXT", help="the game's name; it also keys its saves")
    shared.add_argument("--url", default="", help="where the site will live, for link previews")
    shared.add_argument(
        "--out", type=Path, default=Path("build"), metavar="FOLDER", help="default: build"
    )
    parser = argparse.ArgumentParser(prog="carom-web", description="Build Carom for the web.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("build", parents=[shared], help="write the site, the zip and the one file")
    serve = commands.add_parser("serve", parents=[shared], help="build, then serve the site")
    serve.add_argument("--port", type=int, help="default: 8000, or any free one")
    serve.add_argument("--lan", action="store_true", help="let a phone on this network connect")
    return parser
