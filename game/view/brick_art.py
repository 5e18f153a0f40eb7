"""Bricks. Each kind has a mark of its own, so that nothing depends on colour alone."""

import pygame
from pygame import Rect, Surface

from .. import physics
from ..rules.content.power_ups import POWER_UPS
from ..rules.level import Brick, Level
from ..rules.parts import shape_in
from .cache import cached
from .icons import paint_icon
from .paint import blank, halo, oversampled, reduced, stroke
from .theme import BLACK, GROUND, NAMED_COLOURS, PALETTES, STEEL, WHITE, YELLOW, Colour, mix
from .thing_art import thing_image

GLOW = 0.32  # of a brick's shorter side
SILHOUETTE = (40, 44, 92)
CRACKS = (
    (((0.40, 0), (0.49, 0.3), (0.38, 0.55), (0.52, 1)), ((0.49, 0.3), (0.68, 0.42), (0.76, 0.68))),
    (((0, 0.35), (0.2, 0.48), (0.38, 0.55)), ((0.68, 0.42), (0.8, 0.2), (1, 0.14))),
)


def brick_colour(brick: Brick, palette: int) -> Colour:
    if brick.kind.is_wall:
        return NAMED_COLOURS[brick.kind.material]
    return PALETTES[palette].bricks[brick.colour]


def is_concealed(brick: Brick, health: int) -> bool:
    return brick.kind.look == "hidden" and health == brick.kind.hits


def brick_picture(brick: Brick, palette: int, size: tuple[int, int]) -> Surface:
    """As it starts, for a menu."""
    if brick.kind.shape != "box":
        return thing_image(brick.kind, min(size) / 24)
    return brick_image(brick, brick.kind.hits * brick.kind.starts_solid, palette, size)


@cached(256)
def brick_image(brick: Brick, health: int, palette: int, size: tuple[int, int]) -> Surface:
    """A tall one stands on end, with its icons upright. No health leaves a trace."""
    image = _large_body(brick, health, brick_colour(brick, palette), (max(size), min(size)))
    unit = image.get_height() / 20
    if size[0] < size[1]:  # mirrored too, so that the light still comes from the top left
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    centre, shows_icons = image.get_rect().center, health and not is_concealed(brick, health)
    if brick.kind.icon and shows_icons:
        paint_icon(image, brick.kind.icon, centre, 14 * unit, WHITE)
    if brick.bonus and shows_icons:
        power_up = POWER_UPS[brick.bonus]
        paint_icon(image, "spikes" if power_up.is_harmful else "D 0 0 9", centre, 20 * unit, GROUND)
        tint = mix(NAMED_COLOURS[power_up.colour], WHITE, 0.15 if power_up.is_harmful else 0.5)
        paint_icon(image, power_up.icon, centre, 12.5 * unit, tint)
    return reduced(image)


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


def thumbnail(level: Level, size: tuple[int, int], *, veiled: bool = False) -> Surface:
    """A veiled one shows only a silhouette."""
    image = Surface((max(size[0], 1), max(size[1], 1)))
    image.fill(mix(GROUND, PALETTES[level.palette].sky, 0.3))
    height = max(min(size[0] * 20 // (28 * 15), size[1] // (level.rows + 1)), 2)
    width = round(height * 1.4)
    left, top = (size[0] - width * level.columns) // 2, (size[1] - height * level.rows) // 2
    for cell, brick in enumerate(level.cells):
        if brick:
            colour = SILHOUETTE if veiled else brick_colour(brick, level.palette)
            row, column = divmod(cell, level.columns)
            rect = left + column * width, top + row * height, width - 1, height - 1
            is_faint = brick.kind.look == "hidden" or not brick.kind.starts_solid
            if brick.kind.shape == "box":
                image.fill(mix(colour, GROUND, 0.7) if is_faint else colour, rect)
            else:
                _small_thing(image, Rect(rect), brick, colour)
    return image


def _small_thing(image: Surface, rect: Rect, brick: Brick, colour: Colour) -> None:
    shape = shape_in(physics.Box(*rect.topleft, *rect.bottomright), brick.kind.shape)
    if isinstance(shape, physics.Bar):
        pygame.draw.line(image, colour, shape[:2], shape[2:4], max(rect.height // 3, 1))
    else:
        pygame.draw.circle(image, colour, rect.center, rect.width / 2 + 1, brick.kind.is_portal)


def _large_body(brick: Brick, health: int, colour: Colour, size: tuple[int, int]) -> Surface:
    image = oversampled(*size, mix(colour, BLACK, 0.5))
    unit = image.get_height() / 20
    body = image.get_rect().inflate(-1.2 * unit, -1.2 * unit)
    if not health:
        _dashed_outline(image, body, unit, (*colour, 130))
        return image
    if is_concealed(brick, health):
        _corner_marks(image, body, unit, (*mix(colour, WHITE, 0.3), 95))
        return image
    _bevel(image, body, unit, colour)
    _paint_look(image, body, unit, brick, colour)
    if brick.kind.look == "layered":
        _paint_layers(image, body, unit, health, mix(colour, BLACK, 0.75))
        return image
    if brick.kind.look == "riveted":
        _paint_rivets(image, body, unit, health, colour)
        return image
    for crack in CRACKS[: brick.kind.hits - health]:
        for line in crack:
            points = [(body.x + x * body.width, body.y + y * body.height) for x, y in line]
            stroke(image, mix(colour, WHITE, 0.6), [(x + unit, y) for x, y in points], 0.45 * unit)
            stroke(image, mix(colour, BLACK, 0.85), points, 0.65 * unit)
    return image


def _bevel(image: Surface, body: Rect, unit: float, colour: Colour) -> None:
    corner = round(2.6 * unit)
    pygame.draw.rect(image, mix(colour, BLACK, 0.48), body, border_radius=corner)
    lit = Rect(body.x, body.y, body.width - unit, body.height - 2.2 * unit)
    pygame.draw.rect(image, mix(colour, WHITE, 0.55), lit, border_radius=corner)
    face = Rect(body.x + 1.3 * unit, body.y + 1.5 * unit, 0, 0)
    face.size = lit.right - face.x, lit.bottom - face.y
    pygame.draw.rect(image, colour, face, border_radius=corner // 2)
    for band, share in enumerate((0.24, 0.16, 0.08)):
        top = face.y + (0.6 + 1.4 * band) * unit
        image.fill(mix(colour, WHITE, share), (face.x + unit, top, face.width - unit, 1.5 * unit))


def _paint_look(image: Surface, body: Rect, unit: float, brick: Brick, colour: Colour) -> None:
    look, dark = brick.kind.look, mix(colour, BLACK, 0.62)
    inner = body.inflate(-5.5 * unit, -5.5 * unit)
    if look == "framed":
        pygame.draw.rect(image, dark, inner, round(1.7 * unit), round(unit))
    elif look == "plated":
        pygame.draw.rect(image, dark, inner, round(1.7 * unit))
        for left in (body.left, body.right - 5.5 * unit):
            plate = Rect(left, body.top, 5.5 * unit, body.height)
            _bevel(image, plate, unit * 0.6, mix(STEEL, WHITE, 0.35))
            for share in (0.28, 0.68):
                pygame.draw.circle(image, GROUND, (plate.centerx, body.y + share * body.h), unit)
    elif look == "charged":
        pygame.draw.rect(image, mix(colour, BLACK, 0.78), inner.inflate(2 * unit, 2 * unit))
        paint_icon(image, "burst", body.center, (21 if brick.bonus else 17) * unit, YELLOW)
    elif look == "crossed":
        for side in (-1, 1) if brick.bonus else (0,):
            centre, size = (body.centerx + side * 10 * unit, body.centery), (7 if side else 13)
            paint_icon(image, "plus", centre, (size + 3) * unit, dark)
            paint_icon(image, "plus", centre, size * unit, WHITE)
    elif look == "striped":
        image.set_clip(inner)
        for x in range(inner.left - inner.height, inner.right, max(round(6 * unit), 1)):
            stroke(image, dark, [(x, inner.bottom), (x + inner.height, inner.top)], 0.9 * unit)
        image.set_clip(None)
    elif look == "masonry":
        image.fill(dark, (body.x, body.centery - unit, body.width, 1.2 * unit))
        for across, down in ((0.5, 0), (0.25, 0.5), (0.75, 0.5)):
            corner = body.x + across * body.width, body.y + down * body.height
            image.fill(dark, (corner, (1.2 * unit, body.height / 2)))
    elif look == "button":
        pygame.draw.rect(image, dark, inner.inflate(2 * unit, 2 * unit), 0, round(2 * unit))
    elif look == "barred":
        for slot in range(4):
            gap = inner.left + (slot + 0.18) * inner.width / 4
            image.fill(GROUND, (gap, inner.top - unit, inner.width / 6.2, inner.height + 2 * unit))
    elif look == "glass":
        pygame.draw.rect(image, (*colour, 95), inner.inflate(3 * unit, 3 * unit), 0, round(unit))
    elif look == "eye":
        pygame.draw.rect(image, GROUND, inner.inflate(3 * unit, 3 * unit), 0, round(2 * unit))
        pygame.draw.ellipse(image, WHITE, inner.inflate(2 * unit, unit))
        pygame.draw.circle(image, colour, body.center, 6 * unit)
        pygame.draw.circle(image, BLACK, body.center, 3.2 * unit)


def _paint_layers(image: Surface, body: Rect, unit: float, health: int, dark: Colour) -> None:
    """A small cross for each hit that it takes now."""
    for layer in range(health):
        centre = body.centerx + (layer - (health - 1) / 2) * 8 * unit, body.centery
        for size in ((7 * unit, 2.4 * unit), (2.4 * unit, 7 * unit)):
            image.fill(dark, (centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size))


def _paint_rivets(image: Surface, body: Rect, unit: float, health: int, colour: Colour) -> None:
    """One for each hit that it takes now. They are dark and small: a late level is full of them."""
    pygame.draw.rect(image, mix(colour, BLACK, 0.16), body.inflate(-3.5 * unit, -4 * unit))
    for rivet in range(health):
        column, row = divmod(rivet, 2)
        x = body.centerx + (column - 1) * (body.width / 2 - 5.2 * unit)
        y = body.centery + (row - 0.55) * 8.4 * unit
        pygame.draw.circle(image, mix(colour, WHITE, 0.3), (x, y + 0.6 * unit), 1.7 * unit)
        pygame.draw.circle(image, mix(colour, BLACK, 0.7), (x, y), 1.6 * unit)


def _dashed_outline(image: Surface, body: Rect, unit: float, colour: tuple[int, ...]) -> None:
    """Nothing is there now, but something will be."""
    rect = body.inflate(-3 * unit, -3 * unit)
    pygame.draw.rect(image, colour, rect, round(1.2 * unit), round(2 * unit))
    gap = (*colour[:3], 0)
    image.fill(gap, (rect.left, rect.centery - 1.5 * unit, rect.width, 3 * unit))
    for third in (1, 2):
        image.fill(gap, (rect.left + third * rect.width / 3 - 1.5 * unit, 0, 3 * unit, rect.bottom))


def _corner_marks(image: Surface, body: Rect, unit: float, colour: tuple[int, ...]) -> None:
    """A hidden brick is solid, so a keen eye can find it."""
    rect = body.inflate(-2 * unit, -2 * unit)
    for x, inward_x in ((rect.left, 1), (rect.right, -1)):
        for y, inward_y in ((rect.top, 1), (rect.bottom, -1)):
            corner = [(x + 3 * unit * inward_x, y), (x, y), (x, y + 3 * unit * inward_y)]
            stroke(image, colour, corner, 0.55 * unit)
