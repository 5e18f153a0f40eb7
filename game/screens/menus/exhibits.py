"""Things on show: one on a lit stage, or many as medallions without a box."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface

from ...rules.content.paddles import PADDLES
from ...rules.content.perks import RUN_PERKS
from ...text import perks as names
from ...text import progress as words
from ...ui.framing import board, ribbon, showcase
from ...ui.pen import column, height_of
from ...ui.plates import rounded
from ...ui.widgets import EDGE, Button, Page
from ...view.badges import family_colour
from ...view.paint import Sprite, blank, centred, glowing_disc
from ...view.theme import GROUND, INK, MUTED, PANEL, STEEL, Colour, mix
from ..progress import prizes

CORNER, LARGEST_STAGED, LARGEST_MEDALLION = 14, 136, 84  # points
LEAST_NAMED = 24  # points of picture that a medallion's name must leave
NAMED_WIDTH = 52  # points: a narrower one has no room for a name

SKY: Colour = (44, 24, 110)
MARGIN = 14  # points, between a case's rim and what is in it, if the screen has them

Square = Callable[[int], Surface]  # paints a square of this side


def stage(page: Page, size: tuple[int, int], picture: Square, name: str, colour: Colour) -> Surface:
    """In rays of light, over a ribbon with its name."""
    px, (width, height), sky = page.px, size, mix(SKY, colour, 0.1)
    image = showcase(size, mix(colour, sky, 0.12), sky)
    band = max(px(18), min(height // 6, px(36)))
    label = page.fitted(name, band * 0.68 / page.layout.point, GROUND, width - 2 * band)
    plate = ribbon(label, (min(label.get_width() + 3 * band, width - px(12)), band), colour)
    foot = plate.get_rect(midbottom=(width // 2, height - band // 3))
    side = max(min(foot.top * 5 // 6, width * 4 // 9, px(LARGEST_STAGED)), 1)
    thing, (x, y) = centred(picture(side), width / 2, foot.top / 2)
    shadow, rim = thing.copy(), max(side // 60, 1)  # the thing may have the light's own colour
    shadow.fill(GROUND, special_flags=pygame.BLEND_RGB_MIN)
    shifts = (-rim, -rim), (rim, 2 * rim)
    image.fblits([(shadow, (x + dx, y + dy)) for dx, dy in shifts])
    image.fblits([(thing, (x, y)), (plate, foot.topleft)])
    return rounded(image, px(CORNER))


def case(page: Page, contents: list[Rect], colour: Colour) -> list[Sprite]:
    """A board behind them, since small print cannot be read over a landscape."""
    rim = contents[0].unionall(contents).inflate(page.px(2 * MARGIN), page.px(2 * MARGIN))
    return board(rim.clip(page.area.inflate(page.px(8), page.px(2))), colour, page.layout.point)


def paddle_colour(name: str) -> Colour:
    return family_colour(RUN_PERKS[PADDLES[name].perk])


def paddle_stage(page: Page, size: tuple[int, int], name: str, *, is_locked: bool) -> Surface:
    picture = partial(prizes.paddle_picture, name, is_dim=is_locked)
    colour = mix(STEEL, paddle_colour(name), 0.2) if is_locked else paddle_colour(name)
    image = stage(page, size, picture, names.PADDLES[name], colour)
    if is_locked:
        corner = size[0] - page.px(24), page.px(8)
        page.mirror.onto(image, [(page.icon("lock", 16, MUTED), corner)])
    return image


def medallion(
    page: Page, button: Button, picture: Square, colour: Colour, *, is_locked: bool = False
) -> Button:
    """On a disc, which glows if it is chosen. Its name is under it, if there is room."""
    paint = partial(_paint, page, button, picture, colour, is_locked)
    return button._replace(look="bare", detail=words.LOCKED() * is_locked, picture=paint)


def _paint(
    page: Page,
    button: Button,
    picture: Square,
    colour: Colour,
    is_locked: bool,
    size: tuple[int, int],
) -> Surface:
    image, px, (width, height) = blank(*size, PANEL).convert_alpha(), page.px, size
    points = 14 if min(size) > px(110) else 12
    room = min(height - px(LEAST_NAMED + 8), 2 * page.lettering.height(px(points)))
    is_named = room >= px(points) * 4 // 3 and width >= px(NAMED_WIDTH)
    ink, box = MUTED if is_locked else INK, (width, room)
    lines = page.block(button.label, points, ink, box) if is_named else []
    lettered = height_of(lines)
    spread = px(4)
    side = max(min(height - lettered, width, px(LARGEST_MEDALLION)) - 2 * spread, 4)
    disc = Rect(0, 0, side, side).move_to(center=(width // 2, (height - lettered) // 2))
    rim = EDGE if is_locked else colour if button.chosen else mix(PANEL, colour, 0.4)
    fill = mix(GROUND, rim, 0.3 if button.chosen else 0.16)
    line = px(3 if button.chosen else 1)
    if button.chosen:
        image.blit(*centred(glowing_disc(side / 2 - 1, rim, spread, rim), *disc.center))
    for shade, radius in (rim, side // 2), (fill, side // 2 - line):
        pygame.draw.aacircle(image, shade, disc.center, radius)
    image.blit(*centred(picture(side * 7 // 10), *disc.center))
    if is_locked:
        corner = disc.move(-px(11), 0).topright
        page.mirror.onto(image, [(page.icon("lock", 13, MUTED), corner)])
    image.fblits(column(lines, width / 2, disc.bottom + (spread + lettered) / 2))
    return image
