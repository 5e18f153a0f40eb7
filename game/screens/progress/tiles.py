"""A button with a picture over its name."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from ...text import progress as words
from ...ui.widgets import Button, Page
from ...view.icons import icon
from ...view.paint import blank, centred
from ...view.theme import INK, MUTED, PANEL

LARGEST_PICTURE = 60  # points


def tile(
    page: Page, button: Button, picture: Callable[[int], Surface], *, is_locked: bool
) -> Button:
    paint = partial(_paint, page, button.label, picture, is_locked)
    return button._replace(look="art", detail=words.LOCKED * is_locked, picture=paint)


def _paint(
    page: Page, name: str, picture: Callable[[int], Surface], is_locked: bool, size: tuple[int, int]
) -> Surface:
    image, px, (width, height) = blank(*size, PANEL).convert_alpha(), page.px, size
    points = 14 if min(width, height) > px(100) else 12
    lines = page.lines(name, points, MUTED if is_locked else INK, max(width - px(4), 1))
    lettered = sum(line.get_height() for line in lines)
    side = max(min(height - lettered - px(12), width - px(28), px(LARGEST_PICTURE)), 1)
    top = (height - side - lettered) // 2
    image.blit(*centred(picture(side), width / 2, top + side / 2))
    for line in lines:
        image.blit(line, ((width - line.get_width()) // 2, top + side + px(2)))
        top += line.get_height()
    if is_locked:
        image.blit(*centred(icon("lock", px(13), MUTED), width - px(12), px(12)))
    return image
