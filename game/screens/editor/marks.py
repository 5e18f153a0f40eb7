"""Marks on the board: which cells move and where to, and which grow back."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from ...rules.level import Level
from ...rules.script import Area, Cue, Move, Threat
from ...view.camera import Camera
from ...view.paint import Point, Sprite, blank, stroke
from ...view.theme import GREEN, GROUND, RED, WHITE, YELLOW, Colour
from .board import CELL_HEIGHT, CELL_WIDTH, HEIGHT, WIDTH
from .cues import filled_part, track

STEPS = 40  # of a track
FAINT = 150  # the alpha of a cue that is not being worked on
CUE_ICONS = {
    "slide": "wide",
    "circle": "ring",
    "march": "down",
    "regrow": "sprout",
    "attack": "bolt",
}


def cue_colour(cue: Cue) -> Colour:
    return YELLOW if isinstance(cue, Move) else RED if isinstance(cue, Threat) else GREEN


def cue_marks(
    camera: Camera, level: Level, faint: Sequence[Cue], bright: Sequence[Cue]
) -> list[Sprite]:
    cues = [(cue, FAINT) for cue in faint] + [(cue, 255) for cue in bright]
    if not cues:
        return []
    # A narrow level's bricks may leave its board, so this is as wide as any board.
    image = blank(WIDTH * camera.scale, HEIGHT * camera.scale, YELLOW).convert_alpha()
    frame = image.get_rect(center=camera.field.center)
    inside = Camera(camera.field.move(-frame.x, -frame.y), camera.scale)
    line = max(round(1.6 * camera.scale), 2)
    for cue, alpha in cues:
        if isinstance(cue, Threat):
            continue
        cells = _box(inside, cue.area).clip(inside.field)  # it may name more than the level has
        pygame.draw.rect(image, (*cue_colour(cue), alpha), cells, line)
        if isinstance(cue, Move):
            _paint_move(image, inside, level, cue, alpha)
    return [(image, frame.topleft)]


def _box(camera: Camera, area: Area) -> Rect:
    left, top, right, bottom = area
    width, height = (right - left + 1) * CELL_WIDTH, (bottom - top + 1) * CELL_HEIGHT
    return camera.box(left * CELL_WIDTH, top * CELL_HEIGHT, width, height)


def _paint_move(image: Surface, camera: Camera, level: Level, move: Move, alpha: int) -> None:
    """Its track, and at each far end an arrowhead and the outline of its bricks."""
    box, unit = _box(camera, filled_part(level, move.area)), camera.scale
    offsets = [(x * unit, y * unit) for x, y in track(level, move, STEPS)]
    ends = (0.25, 0.75) if move.way == "across" else (1,) if move.path == "march" else (0.5,)
    points = [(box.centerx + x, box.centery + y) for x, y in offsets]
    lines = [points]
    for end in [int(share * STEPS) for share in ends]:
        pygame.draw.rect(image, (*YELLOW, alpha * 2 // 3), box.move(offsets[end]), int(unit) + 1)
        lines += _arrowhead(points[: end + 1], 6 * unit)
    for colour, radius in ((GROUND, 2.4), (WHITE, 1.1)):
        for line in lines:
            stroke(image, (*colour, alpha), line, max(radius * unit, radius * 0.8))


def _arrowhead(points: Sequence[Point], size: float) -> list[list[Point]]:
    """None for bricks that have no room to move."""
    x, y = points[-1]
    for from_x, from_y in reversed(points):
        if (length := ((x - from_x) ** 2 + (y - from_y) ** 2) ** 0.5) > 1:
            dx, dy = (x - from_x) * size / length, (y - from_y) * size / length
            return [[(x - dx - dy, y - dy + dx), (x, y), (x - dx + dy, y - dy - dx)]]
    return []
