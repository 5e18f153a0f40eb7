"""Where a world's stops lie on its map, and the path that winds through them."""

from typing import NamedTuple

from pygame import Rect

from ...ui.widgets import BUTTON, Page
from ...view.paint import Sprite, glowing_disc
from ...view.theme import GROUND, MUTED, WHITE, Colour, mix

CAPTION = 24  # points under a stop's picture
MIN_WIDTH, MAX_PICTURE = 98, 96  # of a stop: the first holds a name
GOAL_SHARE = 0.25  # of the map's length
MAX_GOAL = 250
BEND = 0.7  # how widely the path swings through a stop


class Stop(NamedTuple):
    rect: Rect  # with its caption
    picture: Rect


def lay_out(page: Page, count: int, *, has_boss: bool) -> list[Stop]:
    """In lanes, to and fro: up a tall page, and to the right on a wide one. A boss comes last."""
    area, caption = page.area.copy(), page.px(CAPTION)
    is_tall, goal = area.height > area.width, []
    if has_boss:
        length = int(max(area.size) * GOAL_SHARE)
        lair = Rect(area.topleft, (area.width, length) if is_tall else (length, area.height))
        if is_tall:
            area.top, area.height = lair.bottom, area.height - length
        else:
            lair.right, area.width = area.right, area.width - length
        side = max(min(lair.width, lair.height - caption // 2, page.px(MAX_GOAL)), 1)
        rect = Rect(0, 0, max(side, page.px(MIN_WIDTH + 30)), side + caption // 2)
        rect.center = lair.center
        goal = [Stop(rect, Rect(rect.centerx - side // 2, rect.top, side, side))]
    return _lanes(page, area, count - has_boss, is_tall=is_tall) + goal


def _lanes(page: Page, area: Rect, count: int, *, is_tall: bool) -> list[Stop]:
    caption, least = page.px(CAPTION), page.px(MIN_WIDTH)

    def cell(lanes: int) -> tuple[int, int]:
        most = -(-count // lanes)
        columns, rows = (most, lanes) if is_tall else (lanes, most)
        return area.width // columns, area.height // rows

    def picture(lanes: int) -> int:
        width, height = cell(lanes)
        side = min(width * 5 // 8, (height - caption) * 6 // 7, page.px(MAX_PICTURE))
        return side if width >= least else side - least

    lanes = max(range(1, count + 1), key=lambda it: (picture(it), it), default=0)
    if not lanes:
        return []
    (width, height), side, stops = cell(lanes), max(picture(lanes), 1), []
    size = min(width, max(side, least) + page.px(8)), max(side + caption, page.px(BUTTON))
    along, across = (area.height, area.width) if is_tall else area.size
    slack = height - size[1] if is_tall else width - size[0]
    for lane in range(lanes):
        members = count * (lane + 1) // lanes - count * lane // lanes
        for member in range(members):
            share = (member + 0.5) / members
            aside = across * (1 - share if lane % 2 else share)
            # A lane leans forwards, so that every step gains ground.
            ahead = along * (lane + 0.5) / lanes + slack * (share - 0.5)
            rect = Rect((0, 0), size)
            x, y = (aside, ahead) if is_tall else (ahead, aside)
            rect.center = area.left + int(x), area.bottom - int(y)
            stops.append(Stop(rect, Rect(rect.centerx - side // 2, rect.top, side, side)))
    return stops


def path(page: Page, stops: list[Stop], lit: int, colour: Colour) -> list[Sprite]:
    """In from the screen's edge: a neon tube to the first `lit` stops, and dots to the rest."""
    px, first = page.px, stops[0]
    glow = glowing_disc(px(1), colour, px(11), colour)
    tube = glowing_disc(px(2), mix(colour, WHITE, 0.75), 0, colour)
    dot = glowing_disc(px(2), mix(MUTED, colour, 0.3), px(5), mix(GROUND, colour, 0.45))
    hidden = min(stop.picture.width for stop in stops) // 2 - px(4)
    entrance = -2 * hidden, first.rect.bottom
    points = [entrance, entrance, *[stop.picture.center for stop in (*stops, stops[-1])]]
    sprites = []
    for image, spacing, legs in (
        (dot, px(9), range(lit, len(stops))),
        (glow, px(6), range(lit)),
        (tube, px(1.5), range(lit)),
    ):
        middle = (image.get_width() - 1) * (0.5 + 0.5j)
        for leg in legs:
            corners = [complex(*point) - middle for point in points[leg : leg + 4]]
            sprites += [(image, place) for place in _curve(corners, spacing, hidden)]
    return sprites


def _curve(points: list[complex], spacing: int, hidden: int) -> list[tuple[int, int]]:
    """A Hermite spline from the second point to the third, less what is `hidden` at each end."""
    before, start, end, after = points
    leaving, arriving, way = (end - before) * BEND, (after - start) * BEND, end - start
    square, cube = 3 * way - 2 * leaving - arriving, leaving + arriving - 2 * way
    count = int(abs(way) * 1.1 / spacing) + 1
    skipped = max(hidden, 0) * 2 // (3 * spacing)
    shares = [step / count for step in range(skipped, count - skipped)]
    places = [start + t * (leaving + t * (square + t * cube)) for t in shares]
    return [(int(place.real), int(place.imag)) for place in places]
