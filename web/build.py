"""The web build from start to end."""

import re
import tempfile
from pathlib import Path

from filelock import FileLock

from .blank import blank_page
from .cache import cache_root
from .catalogues import languages
from .errors import BuildError
from .pack import pack
from .runtime import runtime
from .stage import GAME, game_files, run_game_module
from .steps import step

NAMED_BY_CONTENT = re.compile(
    r"(python|carom|folder|media|blank|too-old|language-[\w-]+)-[0-9a-f]{12}"
    r"\.((wasm|tar|json|bin)\.gz|json)"
)
HOSTS_OWN = re.compile(r"CNAME|\..*")  # a folder may be made ready with these before a build
PARTIAL = ".carom-partial-file"


def build(
    output: Path,
    *,
    game: Path | None = None,
    levels: Path | None = None,
    title: str | None = None,
    address: str = "",
    extra_files: dict[str, bytes] | None = None,
) -> Path:
    """Write web/, carom-itch.zip, carom.html and cover.png into `output`. Return the first.

    `extra_files` join the game's files in the archive, or replace them.
    """
    site = output / "web"
    names = [path.name for path in site.glob("*") if not HOSTS_OWN.fullmatch(path.name)]
    if names and not any(map(NAMED_BY_CONTENT.fullmatch, names)):
        raise BuildError(f"{site} holds files that this build did not write; choose another --out")
    if address and not re.fullmatch(r"https?://[^/?#]+[^?#]*", address, re.IGNORECASE):
        raise BuildError("--url is the site's whole address, from https:// on, without ? or #")
    chosen = {
        "game": game and game.resolve(),
        "levels": levels and levels.resolve(),
        "title": title,
    }
    own = [f"--{name}={value}" for name, value in chosen.items() if value is not None]
    with tempfile.TemporaryDirectory(prefix="carom-") as scratch:
        folder, engine, made = (Path(scratch, name) for name in ("folder", "engine", "made"))
        # The game itself reads it, so that a build accepts exactly what it can play.
        run_game_module(f"{GAME}.folder", folder, *own)
        _write_engine(engine, game_files() | (extra_files or {}))
        options = [f"--url={address and address.rstrip('/') + '/'}", *["--stock"] * (not own)]
        with step("Drawing the pictures and writing the site"):
            run_game_module(f"{GAME}.publish", engine, folder, made, *options)
            _move_in(made, output)
    return site


def _write_engine(folder: Path, files: dict[str, bytes]) -> None:
    built, spoken = runtime(), languages()
    with step("Packing the game with pygbag"):
        packed = pack(tuple(files.items()))
    parts = {
        "runtime": built.interpreter,
        "game": packed.archive,
        "blank": blank_page(packed.template, spoken),
        "kit": built.kit,
        **spoken.catalogues,
    }
    folder.mkdir()
    for name, content in parts.items():
        (folder / name).write_bytes(content)


def _move_in(made: Path, output: Path) -> None:
    """Other files in web/, such as a CNAME or a .git, are the author's and stay."""
    folder, names = output / "web", [path.name for path in (made / "web").iterdir()]
    with FileLock(cache_root() / "output.lock"):
        folder.mkdir(parents=True, exist_ok=True)
        # The page comes after the files that it names, and the last page's files go after that.
        for name in sorted(names, key=lambda name: (name.endswith(".js"), name == "index.html")):
            _replace(folder / name, (made / "web" / name).read_bytes())
        for path in folder.iterdir():
            if NAMED_BY_CONTENT.fullmatch(path.name) and path.name not in names:
                path.unlink()
        for path in filter(Path.is_file, made.iterdir()):
            _replace(output / path.name, path.read_bytes())


def _replace(path: Path, content: bytes) -> None:
    """The file appears whole, by a rename."""
    path = path.resolve()  # a link stays a link
    partial = path.with_name(PARTIAL)
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
