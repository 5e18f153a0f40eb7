"""How a level is shown: as its palette says, unless its world says otherwise."""

from typing import NamedTuple

from pygame import Surface

from .. import text
from ..folder.description import BRICK_COLOURS, PLACES, Reader, Setting, is_file
from ..host.base import Assets
from ..rules.level import COLOURS
from ..rules.world import World
from .theme import CLASSIC_PALETTE, PALETTES, Colour, Palette


class Look(NamedTuple):
    palette: Palette
    place: str  # its name


class Picture(NamedTuple):
    """One from a game's folder, which is cut to fill a size. None until it has arrived."""

    assets: Assets
    read: Reader
    name: str

    def filling(self, size: tuple[int, int]) -> Surface | None:
        data = self.read(self.name)
        return self.assets.picture(data, size) if data else None


def palette_in(setting: Setting, number: int, assets: Assets) -> Palette:
    """For a level with the palette of this number."""
    world, (like, changed) = setting.world, setting.world.colours
    palette = PALETTES[PLACES.index(like) + 1 if like else number]
    if changed:
        own = {part: _colour(digits) for part, digits in changed}
        bricks = {
            letter: own.get(name, palette.bricks[letter])
            for letter, name in zip(COLOURS, BRICK_COLOURS, strict=True)
        }
        sky, accent = own.get("sky", palette.sky), own.get("accent", palette.accent)
        glow = own.get("glow", own.get("accent", palette.glow))
        # The places are painted in colours of their own, but the grid takes any.
        scenery = "grid" if "sky" in own else palette.scenery
        palette = Palette(sky, accent, glow, scenery, palette.material, bricks)
    if is_file(world.scenery):
        return palette._replace(
            scenery="grid", picture=Picture(assets, setting.read, world.scenery)
        )
    return palette._replace(scenery=world.scenery or palette.scenery)


def own_look(world: World) -> Look:
    """A level that someone drew is in none of the places, whatever its colours."""
    mode, number = world.setup.mode, world.level.palette
    place = text.WORLDS[number - 1]() if mode.generate else text.MODES[mode.id]
    return Look(CLASSIC_PALETTE if mode.is_classic else PALETTES[number], place)


def _colour(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits[1:])
    return red, green, blue
