"""Words in the field: a level's name and hint, what to do now, and the countdown."""

from pygame import Rect, Surface

from ..rules.tuning import FIELD_WIDTH
from ..rules.world import World
from .layout import Layout
from .lettering import Lettering
from .paint import Sprite, veil
from .theme import INK, YELLOW

BELOW_ANY_BRICK = 410  # field units
ABOVE_THE_BALL = 528  # where it waits
SIDE_ON_START = (250, 335)  # the words' column begins after the bricks, within these bounds


def banner_sprites(
    world: World, layout: Layout, lettering: Lettering, title: str, hint: str, prompt: str
) -> list[Sprite]:
    camera, padding = layout.camera, layout.px(6)
    first, last = SIDE_ON_START
    start = max(first, min(last, bricks_end(world) + 6)) if camera.is_side_on else BELOW_ANY_BRICK
    room = camera.box(0, start, FIELD_WIDTH, ABOVE_THE_BALL - start)
    width = room.width - 2 * padding
    lines: list[Surface] = []
    for words, units, colour in ((title, 26, INK), (hint, 14.5, INK), (prompt, 14.5, YELLOW)):
        size = max(round(units * camera.scale), layout.px(12))
        wrapped = lettering.wrap(words, size, width)
        lines += [lettering.line(line, size, colour, width) for line in wrapped]
    if not lines:
        return []
    plate = Rect(room.topleft, (room.width, sum(map(Surface.get_height, lines)) + layout.px(14)))
    if camera.is_side_on:
        plate.centery = room.centery
    plate.bottom = min(plate.bottom, room.bottom)
    sprites, top = veil(plate, 165), plate.top + layout.px(5)
    for line in lines:
        sprites.append((line, (plate.centerx - line.get_width() // 2, top)))
        top += line.get_height()
    return sprites


def bricks_end(world: World) -> float:
    """The y under the level's last row."""
    grid = world.arena.grid
    return grid.top + world.level.rows * grid.cell_height
