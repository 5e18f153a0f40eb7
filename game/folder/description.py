"""What a game.toml says. docs/game-folder.md describes each key."""

from collections.abc import Callable
from typing import NamedTuple

GAME_TOML = "game.toml"
# Each names the colours, the scenery and the tune of a level's palette, from 1 on.
PLACES = ("neon-dawn", "steel-city", "powder-peaks", "wild-garden", "the-deep", "far-orbit")
SCENERIES = (*PLACES, "grid")
TUNES = (*PLACES, "boss", "menu")
MODES = ("campaign", "run", "daily", "cabinet", "editor")
BRICK_COLOURS = ("red", "orange", "yellow", "green", "cyan", "blue", "purple", "white")
COLOUR_PARTS = ("sky", "accent", "glow", *BRICK_COLOURS)
MAX_TITLE, MAX_PARAGRAPH = 60, 300  # characters
MAX_WORLDS, MAX_CARDS, MAX_CREDITS = 100, 8, 12
LIVES, SPEEDS = (1, 9), (0.5, 2)

# A file's content by its name: empty if there is none, and None while it is on its way.
Reader = Callable[[str], bytes | None]


class Colours(NamedTuple):
    like: str = ""  # one of PLACES; without it, each level's palette
    changed: tuple[tuple[str, str], ...] = ()  # of COLOUR_PARTS, each with its "#rrggbb"


class Card(NamedTuple):
    text: str
    picture: str = ""


class WorldInfo(NamedTuple):
    levels: str = "levels.txt"
    name: str = ""
    colours: Colours = Colours()
    scenery: str = ""  # one of SCENERIES, or a picture
    tune: str = ""  # one of TUNES, or an audio file
    boss_tune: str = "boss"
    story: tuple[Card, ...] = ()


class Description(NamedTuple):
    title: str
    tagline: str = ""
    description: str = ""  # for link previews and search engines
    credits: tuple[str, ...] = ()
    icon: str = ""
    modes: tuple[str, ...] = ("campaign",)
    lives: int = 3
    speed: float = 1
    tune: str = "menu"
    ending: str = ""
    worlds: tuple[WorldInfo, ...] = ()

    def offers(self, mode: str) -> bool:
        """One that no game.toml can name is in every game."""
        return mode in self.modes or mode not in MODES

    @property
    def numbers(self) -> dict[str, float]:
        """For the tuning of its campaign."""
        return {"lives": self.lives, "speed_scale": self.speed}

    @property
    def pictures(self) -> list[str]:
        cards = [card.picture for world in self.worlds for card in world.story]
        return _files([self.icon, *[world.scenery for world in self.worlds], *cards])

    @property
    def audio(self) -> list[str]:
        return _files([self.tune, *[it for w in self.worlds for it in (w.tune, w.boss_tune)]])


class Setting(NamedTuple):
    """Where a level is played: its world, and the way to that game's files."""

    world: WorldInfo
    title: str
    read: Reader

    @property
    def name(self) -> str:
        return self.world.name or self.title


def is_file(name: str) -> bool:
    """Rather than something that is built in."""
    return "." in name


def translation_file(tag: str) -> str:
    return f"translations/{tag}.toml"


def _files(names: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(is_file, names)))
