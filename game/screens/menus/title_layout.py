"""Where the title's parts go, so that most of the game behind them stays in sight."""

from typing import NamedTuple

from pygame import Rect

from ...rules.tuning import FIELD_WIDTH
from ...rules.world import World
from ...ui.widgets import BUTTON, GAP, Page
from ...view.banner import bricks_end

LOGO_HEIGHT = 0.33  # of its width, with the tagline
MENU_WIDTH = 440  # points, at most
MIN_SIDE_WIDTH, LEAST_LOGO = 250, 220
COLUMN_WIDTHS = (72, 150)
CLEAR_FROM = 270  # field units: most levels have no bricks from here to the paddle
PADDLE_ROOM = 8  # field units
LANE = (34, 18)  # field units above and below the paddle, which the menu leaves free


class Places(NamedTuple):
    logo: Rect
    first: Rect  # the one obvious thing to press
    tiles: Rect
    small: Rect
    columns: tuple[int, int]  # of the tiles and of the small buttons; 0 puts all in one row


def title_places(page: Page, world: World, tiles: int) -> Places:
    layout = page.layout
    side = layout.safe.right - layout.camera.field.right - page.px(28)
    if side >= page.px(MIN_SIDE_WIDTH) and not layout.camera.is_side_on:
        return _beside_field(page, min(side, page.px(MENU_WIDTH)), tiles)
    return _at_both_ends(page, world, tiles) if layout.is_landscape else _stacked(page, world)


def _beside_field(page: Page, width: int, count: int) -> Places:
    px, safe, field = page.px, page.layout.safe, page.layout.camera.field
    logo, first = _logo_over_button(page, (safe.left + field.left) // 2, width + px(20))
    below = px(BUTTON + 2 * GAP)
    tiles = Rect(0, 0, width, min(width * 3 // 5 * -(-count // 2), page.area.height - below))
    tiles.center = (field.right + safe.right) // 2, page.area.centery - below // 2
    small = Rect(tiles.left, tiles.bottom + px(2 * GAP), width, px(BUTTON))
    return Places(logo, first, tiles, small, (min(count, 2), 0))


def _at_both_ends(page: Page, world: World, count: int) -> Places:
    px, area, camera = page.px, page.area, page.layout.camera
    field = page.mirror.rect(camera.field)  # which stays where it is
    ends_left = camera.is_side_on and (camera.edge == "left") != page.mirror.is_on
    free = field.left - area.left if ends_left else area.right - field.right
    tiles, small = area.copy(), area.inflate(0, -area.height // 8)
    tiles.width = min(max(free - px(GAP), px(COLUMN_WIDTHS[0])), px(COLUMN_WIDTHS[1]))
    tiles.inflate_ip(0, min(count * area.height // 3 - area.height, 0))
    small.width = px(COLUMN_WIDTHS[0] + 12)
    left, right = (tiles, small) if ends_left else (small, tiles)
    right.right = area.right
    room = Rect(left.topright, (right.left - left.right, area.height)).inflate(-px(2 * GAP), 0)
    if camera.is_side_on:
        clear = _band(page, CLEAR_FROM, world.paddle.y - PADDLE_ROOM)
        room = clear.inflate(max(px(LEAST_LOGO) - clear.width, 0), 0).clamp(room).clip(room)
    logo, first = _logo_over_button(page, room.centerx, min(room.width, area.height * 5 // 6))
    if camera.is_side_on:  # the button stays put, but the logo gives way to a deep level
        clear = _band(page, bricks_end(world), world.paddle.y - PADDLE_ROOM)
        logo.width = min(logo.width, clear.width)
        logo.left = max(clear.left, min(logo.left, clear.right - logo.width))
    logo.top, first.bottom = area.top + area.height // 24, area.bottom - area.height // 16
    return Places(logo, first, tiles, small, (1, 1))


def _stacked(page: Page, world: World) -> Places:
    """From the bottom up. A row that would hide the paddle goes above it."""
    px, area, camera = page.px, page.area, page.layout.camera
    width, is_tall = min(area.width, px(MENU_WIDTH)), area.height > px(760)
    rows, bottom, paddle = [], area.bottom, world.paddle.y
    lane = Rect() if camera.is_side_on else _band(page, paddle - LANE[0], paddle + LANE[1])
    for points in (BUTTON - 2, 90, 58) if is_tall else (BUTTON - 2, 78, 52):
        row = Rect(area.centerx - width // 2, bottom - px(points), width, px(points))
        if row.colliderect(lane):
            row.bottom = lane.top
        rows.append(row)
        bottom = row.top - px(GAP)
    small, tiles, first = rows
    logo = Rect(small.left, area.top, width, min(round(width * LOGO_HEIGHT), area.height // 6))
    return Places(logo, first.inflate(-width // 8, 0), tiles, small, (0, 0))


def _band(page: Page, start: float, end: float) -> Rect:
    """Across the field between two of its heights, as the page sees it."""
    return page.mirror.rect(page.layout.camera.box(0, start, FIELD_WIDTH, end - start))


def _logo_over_button(page: Page, middle: int, width: int) -> tuple[Rect, Rect]:
    logo = Rect(0, 0, width, round(width * LOGO_HEIGHT))
    first = Rect(0, 0, width * 7 // 8, page.px(62))
    logo.midbottom = middle, page.area.centery + page.px(10)
    first.midtop = middle, logo.bottom + page.px(20)
    return logo, first
