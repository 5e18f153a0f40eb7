"""A plain night in any colours: the classic's, and what lies under an author's picture."""

from ..theme import GROUND, Palette, mix
from .easel import Easel
from .motifs import grid, stars


class Plain:
    MOVERS = ()

    def __init__(self, palette: Palette) -> None:
        self.palette = palette

    def paint(self, easel: Easel) -> None:
        _paint_night(easel, self.palette)
        if picture := self.palette.picture and self.palette.picture.filling(easel.image.get_size()):
            easel.image.blit(picture, (0, 0))


def _paint_night(easel: Easel, palette: Palette) -> None:
    width = easel.right - easel.left
    sky, soil = palette.sky, mix(GROUND, palette.sky, 0.24)
    haze = mix(sky, palette.accent, 0.3)
    night = (-570, mix(GROUND, sky, 0.14)), (-280, mix(GROUND, sky, 0.36))
    easel.spread(easel.soft(*night, (-130, sky), (-50, mix(sky, haze, 0.4)), (0, haze)))
    stars(easel, 70, -110)
    easel.box(soil, easel.left, 0, width, easel.bottom + 1)
    grid(easel, mix(soil, palette.accent, 0.3), 34, 0.013)
    easel.box(mix(soil, palette.accent, 0.7), easel.left, 0, width, 0.5)
