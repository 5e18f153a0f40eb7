"""Games and packs on a disk, for the commands."""

import os
import tomllib
from collections.abc import Generator, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from .. import text
from ..errors import Problem
from ..levels import packs
from ..levels.flaws import find_flaw
from ..levels.level_text import compact_text
from ..rules.level import Level
from . import zips
from .campaign import Campaign
from .description import GAME_TOML, MAX_TITLE, MODES, Description, WorldInfo
from .folder import Files, Folder, is_words
from .reading import MAX_FOLDER_BYTES, Listing, read_folder

STOCK = Path(__file__).parent.parent / "campaign"

Result = TypeVar("Result")


def finish(steps: Generator[None, None, Result]) -> Result:
    """Work that the page spreads over frames, all at once."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: Result = end.value
        return result


def open_game(path: Path) -> Folder:
    """A folder, its game.toml, or a zip of it."""
    source = str(path)
    if path.name.lower() == GAME_TOML:
        path = path.parent
    if path.is_dir():
        return finish(read_folder(_listing(path), source))
    data = read_start(path, 2 * MAX_FOLDER_BYTES + 1)
    packs.check_size(data, source, 2 * MAX_FOLDER_BYTES)
    return finish(read_folder(zips.listing_of(data, source), source))


def game_of_pack(path: Path) -> Folder:
    """One world, in every mode."""
    description = Description(path.stem[:MAX_TITLE], modes=MODES, worlds=(WorldInfo(),))
    return Folder(description, (tuple(map(compact_text, read_pack(str(path)))),), {})


def read_pack(name: str) -> list[Level]:
    return list(packs.parse_pack(read_text(name), name))


def read_text(name: str) -> str:
    return packs.decode_pack(read_start(Path(name), packs.MAX_PACK_BYTES + 1), name)


def read_start(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise Problem("unreadable file", source=str(path)[:200], cause=error.strerror) from None


def flaw_warnings(levels: Iterable[Level]) -> Iterator[str]:
    for number, level in enumerate(levels, 1):
        if flaw := find_flaw(level):
            yield f"warning: level {number}, “{level.name}”: {text.explain(flaw)}."


def unused_translations(campaign: Campaign, files: Files) -> Iterator[str]:
    game, worlds = campaign.description, campaign.description.worlds
    said = {game.tagline, game.ending, *game.credits, *[world.name for world in worlds]}
    said |= {card.text for world in worlds for card in world.story}
    said |= {words for level in campaign for words in (level.name, level.hint)}
    for name in filter(is_words, files):
        for words in tomllib.loads(files[name].decode()):
            if words not in said:
                yield f"warning: {name} translates “{words}”, which the game does not say."


def _listing(root: Path) -> Listing:
    """Of nothing, unless it is a game's: it may be someone's whole home."""
    listing = {}
    if GAME_TOML in [path.name.lower() for path in root.iterdir()]:
        for folder, folders, names in os.walk(root):
            folders[:] = [name for name in folders if not name.startswith(".")]
            for path in [Path(folder, name) for name in names if not name.startswith(".")]:
                if path.is_file():
                    listing[path.relative_to(root).as_posix()] = partial(_read_inside, root, path)
    return listing


def _read_inside(root: Path, path: Path, most: int) -> bytes:
    if not path.resolve().is_relative_to(root.resolve()):  # a link
        name = path.relative_to(root).as_posix()
        raise Problem("outside folder", source=str(root), key=name, word=name)
    return read_start(path, most)
