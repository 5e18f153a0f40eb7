"""The classic's plain night."""

from ..theme import CLASSIC_PALETTE, GROUND, PALETTES, mix
from .easel import Easel
from .motifs import grid, stars
from .place import Mover

MOVERS: tuple[Mover, ...] = ()


def paint(easel: Easel) -> None:
    palette, width = PALETTES[CLASSIC_PALETTE], easel.right - easel.left
    sky, soil = palette.sky, mix(GROUND, palette.sky, 0.24)
    haze = mix(sky, palette.accent, 0.3)
    night = (-570, mix(GROUND, sky, 0.14)), (-280, mix(GROUND, sky, 0.36))
    easel.spread(easel.soft(*night, (-130, sky), (-50, mix(sky, haze, 0.4)), (0, haze)))
    stars(easel, 70, -110)
    easel.box(soil, easel.left, 0, width, easel.bottom + 1)
    grid(easel, mix(soil, palette.accent, 0.3), 34, 0.013)
    easel.box(mix(soil, palette.accent, 0.7), easel.left, 0, width, 0.5)
