"""A level as a picture, for a poster or a cover."""

from pygame import Rect, Surface

from ..rules.level import Level
from .bricks.brick_art import brick_picture
from .paint import blank, centred
from .theme import GROUND, Palette

BRICK_ASPECT, FEWEST_COLUMNS = 1.4, 10


def level_picture(
    level: Level, palette: Palette, size: tuple[int, int], *, is_beaten: bool = False
) -> Surface:
    """Its boss, or its bricks without the room around them."""
    if level.has_boss:
        from .bosses.portrait import boss_portrait  # most levels have none

        return boss_portrait(level, palette, max(min(size), 1), is_beaten=is_beaten)
    cells = [
        (Rect(cell % level.columns, cell // level.columns, 1, 1), brick)
        for cell, brick in enumerate(level.cells)
        if brick
    ]
    used = cells[0][0].unionall([cell for cell, _ in cells]) if cells else Rect(0, 0, 1, 1)
    tallest = min(size[0] / max(used.width, FEWEST_COLUMNS) / BRICK_ASPECT, size[1] / used.height)
    width, height = max(int(tallest * BRICK_ASPECT), 3), max(int(tallest), 2)
    image = blank(width * used.width, height * used.height, GROUND).convert_alpha()
    for cell, brick in cells:
        place = Rect((cell.x - used.x) * width, (cell.y - used.y) * height, width, height)
        image.fill((*GROUND, 200 * (brick.kind.shape == "box")), place)
        image.blit(*centred(brick_picture(brick, palette, place.size), *place.center))
    return image
