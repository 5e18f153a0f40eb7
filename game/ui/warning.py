"""Room on a page for a warning that lasts, and for its best remedy."""

from pygame import Rect

from .widgets import BUTTON, GAP, Page

WIDEST = 346  # points
COLUMN = 100
LOW_PAGE = 370  # a page that is lower has no height to spare


def take_room_for_warning(page: Page) -> tuple[Rect, Rect]:
    """Cut two buttons' places off the top of the page, or off the side of a low one."""
    area, gap = page.area, page.px(GAP)
    if area.height < page.px(LOW_PAGE) and area.width > area.height:
        first = Rect(area.topleft, (page.px(COLUMN), page.px(BUTTON)))
        area.update(first.right + gap, area.top, area.width - first.width - gap, area.height)
        return first, first.move(0, first.height + gap)
    strip = page.take_top(BUTTON)
    first = Rect(strip.topleft, ((min(strip.width, page.px(WIDEST)) - gap) // 2, strip.height))
    first.right = strip.centerx - gap // 2
    return first, first.move(first.width + gap, 0)
