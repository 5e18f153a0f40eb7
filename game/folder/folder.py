"""A whole game, checked and in memory."""

from collections.abc import Mapping
from typing import NamedTuple

from ..levels.level_text import joined_pack
from .description import GAME_TOML, Description, WorldInfo
from .writing import toml_of

Files = Mapping[str, bytes]  # by their paths within the folder


class Folder(NamedTuple):
    description: Description
    levels: tuple[tuple[str, ...], ...]  # their texts, world by world
    extras: Files  # pictures, audio and translations

    @property
    def size(self) -> int:
        return sum(map(len, self.levels))

    def titled(self, title: str) -> "Folder":
        return self._replace(description=self.description._replace(title=title))

    def files(self) -> dict[str, bytes]:
        """Without the worlds that have no level yet, and the files that nothing uses."""
        files, worlds = {}, list[WorldInfo]()
        for world, texts in zip(self.description.worlds, self.levels, strict=True):
            if texts:
                worlds.append(world._replace(levels=f"world-{len(worlds) + 1}.txt"))
                files[worlds[-1].levels] = joined_pack(texts).encode()
        description = self.description._replace(worlds=tuple(worlds))
        used = description.pictures + description.audio
        extras = {name: it for name, it in self.extras.items() if name in used or is_words(name)}
        return extras | files | {GAME_TOML: toml_of(description).encode()}


def is_words(name: str) -> bool:
    return name.startswith("translations/") and name.endswith(".toml")
