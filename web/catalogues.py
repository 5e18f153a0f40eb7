"""The translations, compiled by the game itself."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from .cache import cached, fingerprint
from .stage import GAME, PROJECT, run_game_module
from .steps import step

SOURCES = "game/locale/*.po", "game/locale/*.py", "game/text/*.py"


class Languages(NamedTuple):
    names: dict[str, str]  # by tag, each in its own words
    aliases: dict[str, str]  # from a browser's tag, in lower case, to ours
    right_to_left: list[str]
    words: dict[str, dict[str, str]]  # the page's own, by language and id
    catalogues: dict[str, bytes]  # English needs none


def languages() -> Languages:
    def compile_all(entry: Path) -> None:
        with step("Compiling the translations"):
            run_game_module(f"{GAME}.locale", entry)

    sources = sorted(path for pattern in SOURCES for path in PROJECT.glob(pattern))
    key = fingerprint(Path(__file__), version("babel"), *sources)
    folder = cached("catalogues", key, compile_all)
    facts = json.loads((folder / "languages.json").read_bytes())
    paths = {tag: folder / "catalogues" / f"{tag}.json" for tag in facts["names"]}
    return Languages(
        **facts,
        words={tag: json.loads(path.read_bytes())["page"] for tag, path in paths.items()},
        catalogues={tag: path.read_bytes() for tag, path in paths.items() if tag != "en"},
    )
