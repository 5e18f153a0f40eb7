"""Campaigns that the tests publish in place of the stock one."""

from game.folder.first_edition import NAMES
from tests.player import FakeHost, files_of_pack, own_game

NEW_NAMES = ("Lighthouse Keeper", "Thunderhead", "The Iron Warden", "Moth")


def publish_levels(monkeypatch, levels):
    """Each is a name, a palette and rows."""
    content = "".join("Level: {}\nPalette: {}\n{}\n".format(*level) for level in levels)
    monkeypatch.setattr(FakeHost, "game", own_game(files_of_pack(content))["game"])


def first_edition():
    return [(name, 1 + index // 8, _rows(index, "r")) for index, name in enumerate(NAMES)]


def grown_edition():
    """Six worlds of twelve: all redrawn, with new levels and a swap in each world."""
    levels = []
    for world in range(6):
        a, b, c, d, e, f, g, h = NAMES[8 * world : 8 * world + 8]
        w, x, y, z = [f"{name} {world + 1}" for name in NEW_NAMES]
        levels += [(name, world + 1) for name in (a, w, x, b, d, y, c, e, f, g, h, z)]
    return [(*level, _rows(index, "g")) for index, level in enumerate(levels)]


def _rows(index, colour):
    return " ".join(colour if (index + 1) >> bit & 1 else "." for bit in range(7))
