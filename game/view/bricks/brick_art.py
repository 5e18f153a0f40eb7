"""Bricks. Each kind has a mark of its own, so that nothing depends on colour alone."""

import pygame
from pygame import Rect, Surface

from ... import physics
from ...rules.level import Brick, Level
from ...rules.parts import shape_in
from ..cache import cached
from ..icons import icon
from ..paint import blank, centred, faded, halo
from ..sprites import token_image
from ..theme import GROUND, NAMED_COLOURS, WHITE, Colour, Palette, mix
from .brick_marks import marks
from .materials import HEIGHT, MATERIALS, PLAIN, Coat, Material, apply, deep_tone, glaze
from .thing_art import thing_image

GLOW = 0.32  # of a brick's shorter side
UNVEILED_SHARE = 0.5
TOKEN_RADIUS = 9  # of a bonus, on a brick 20 high
SIDE_BY_SIDE = (4.8, -8.4)  # from the middle, for a bonus and a kind's icon
# Nothing is there now, but something will be.
TRACE = Coat(WHITE, 0.55, "L 2 2 7 2; L 11.5 2 16.5 2; L 21 2 26 2; L 2 18 7 18; L 11.5 18 16.5 18;"
             " L 21 18 26 18; L 2 7.5 2 12.5; L 26 7.5 26 12.5", 1.3)  # fmt: skip
# A hidden brick is solid, so a keen eye can find it.
CORNERS = Coat(WHITE, 0.5, "L 1.6 5 1.6 1.6 5 1.6; L 23 1.6 26.4 1.6 26.4 5;"
               " L 1.6 15 1.6 18.4 5 18.4; L 23 18.4 26.4 18.4 26.4 15", 1.2)  # fmt: skip


def brick_colour(brick: Brick, palette: Palette) -> Colour:
    if brick.kind.is_wall:
        return NAMED_COLOURS[brick.kind.material]
    return palette.bricks[brick.colour]


def is_concealed(brick: Brick, health: int) -> bool:
    return brick.kind.look == "hidden" and health == brick.kind.hits


def brick_picture(brick: Brick, palette: Palette, size: tuple[int, int]) -> Surface:
    """As it starts, for a menu or the editor."""
    if brick.kind.shape != "box":
        return thing_image(brick.kind, min(size) / 24)
    if is_faint(brick):
        return _unveiled_image(brick, palette, size)
    return brick_image(brick, brick.kind.hits, palette, size)


@cached(256)
def brick_image(brick: Brick, health: int, palette: Palette, size: tuple[int, int]) -> Surface:
    """A tall one stands on end, with its icons upright. No health leaves a trace."""
    if health and not is_concealed(brick, health):
        return _solid_image(brick, health, palette, size)
    return _cut_out(_slab(brick_colour(brick, palette), size), CORNERS if health else TRACE)


def paint_marks(image: Surface, brick: Brick, health: int, palette: Palette) -> None:
    """Its kind, its hits left and its bonus, over whatever it is made of."""
    kind, size, unit = brick.kind, image.get_size(), min(image.get_size()) / HEIGHT
    for mark in marks(kind, health, _material(brick, palette), has_bonus=bool(brick.bonus)):
        apply(glaze(mark, size), image)
    signs = [token_image(brick.bonus, TOKEN_RADIUS * unit)] if brick.bonus else []
    if kind.icon:
        signs.append(icon(kind.icon, round((10 if signs else 14) * unit), WHITE))
    for sign, shift in zip(signs, SIDE_BY_SIDE if len(signs) > 1 else (0,), strict=False):
        across, down = (shift * unit, 0.0) if size[0] > size[1] else (0.0, shift * unit)
        image.blit(*centred(sign, size[0] / 2 + across, size[1] / 2 + down))


def is_faint(brick: Brick) -> bool:
    """As a level starts."""
    return brick.kind.look == "hidden" or not brick.kind.starts_solid


@cached(32)
def _unveiled_image(brick: Brick, palette: Palette, size: tuple[int, int]) -> Surface:
    """All of a faint brick shows, half clear, inside its outline."""
    image = faded(_solid_image(brick, brick.kind.hits, palette, size), UNVEILED_SHARE)
    outline = (CORNERS if brick.kind.starts_solid else TRACE)._replace(cover=1, line=2)
    image.blit(_stencil((outline,), size), (0, 0))
    return image


@cached(32)
def brick_glow(colour: Colour, size: tuple[int, int]) -> Surface:
    spread = round(min(size) * GLOW)
    image = blank(size[0] + 2 * spread, size[1] + 2 * spread, colour)
    body = Rect((spread, spread), size)

    def ring(gap: int, alpha: int) -> None:
        rect = body.inflate(2 * gap, 2 * gap)
        pygame.draw.rect(image, (*colour, alpha), rect, border_radius=gap + spread // 3)

    halo(spread, 84, ring)
    return image.convert_alpha()


def thumbnail(level: Level, palette: Palette, size: tuple[int, int]) -> Surface:
    image = Surface((max(size[0], 1), max(size[1], 1)))
    image.fill(mix(GROUND, palette.sky, 0.3))
    height = max(min(size[0] * 20 // (28 * 15), size[1] // (level.rows + 1)), 2)
    width = round(height * 1.4)
    left, top = (size[0] - width * level.columns) // 2, (size[1] - height * level.rows) // 2
    for cell, brick in enumerate(level.cells):
        if brick:
            colour = brick_colour(brick, palette)
            row, column = divmod(cell, level.columns)
            rect = left + column * width, top + row * height, width - 1, height - 1
            if brick.kind.shape == "box":
                image.fill(mix(colour, GROUND, 0.7) if is_faint(brick) else colour, rect)
            else:
                _small_thing(image, Rect(rect), brick, colour)
    return image


def _small_thing(image: Surface, rect: Rect, brick: Brick, colour: Colour) -> None:
    shape = shape_in(physics.Box(*rect.topleft, *rect.bottomright), brick.kind.shape)
    if isinstance(shape, physics.Bar):
        pygame.draw.line(image, colour, shape[:2], shape[2:4], max(rect.height // 3, 1))
    else:
        pygame.draw.circle(image, colour, rect.center, rect.width / 2 + 1, brick.kind.is_portal)


def _solid_image(brick: Brick, health: int, palette: Palette, size: tuple[int, int]) -> Surface:
    colour, material = brick_colour(brick, palette), _material(brick, palette)
    image, shadows = _slab(colour, size), _stencil(material.shadows, size).copy()
    shadows.fill(deep_tone(colour), special_flags=pygame.BLEND_RGB_MULT)
    image.blit(shadows, (0, 0))
    apply(glaze(material.coats, size), image)
    paint_marks(image, brick, health, palette)
    return _cut_out(image, Coat(WHITE, 1, material.outline))


def _material(brick: Brick, palette: Palette) -> Material:
    """A wall is the same in every world."""
    return PLAIN if brick.kind.is_wall else MATERIALS[palette.material]


def _slab(colour: Colour, size: tuple[int, int]) -> Surface:
    image = Surface(size, pygame.SRCALPHA).convert_alpha()
    image.fill(colour)
    return image


def _cut_out(image: Surface, shape: Coat) -> Surface:
    image.blit(_stencil((shape,), image.get_size()), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@cached(8)
def _stencil(coats: tuple[Coat, ...], size: tuple[int, int]) -> Surface:
    """White, wherever the coats cover."""
    stencil = glaze(coats, size).copy()
    stencil.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    return stencil
