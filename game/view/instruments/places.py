"""Where the buttons and the instruments go on a screen of any shape."""

from pygame import Rect

from ..layout import Layout

BUTTON, BUTTON_STEP = 44, 48  # points
BAR_HEIGHT, BAR_RISE, LEAST_BAR_WIDTH = 46, 53, 310
WIDE, WIDEST = 140, 300  # of a panel that has plates
WIDEST_COLUMN = 120
RACE_HEIGHT = 62  # kept free at the foot of the first panel


def is_wide(layout: Layout) -> bool:
    return len(layout.panels) > 1 and layout.panels[0].width >= layout.px(WIDE)


def panel(layout: Layout, index: int) -> Rect:
    """As much of it as instruments use, against the field."""
    whole = layout.panels[index]
    width = min(whole.width, layout.px(WIDEST if is_wide(layout) else WIDEST_COLUMN))
    left = whole.left if whole.left > layout.camera.field.left else whole.right - width
    return Rect(left, whole.top, width, whole.height)


def bar(layout: Layout) -> Rect:
    field, px = layout.camera.field, layout.px
    width = min(max(field.width, px(LEAST_BAR_WIDTH)), layout.safe.width - px(4))
    return Rect(field.centerx - width // 2, field.top - px(BAR_RISE), width, px(BAR_HEIGHT))


def button(layout: Layout, index: int) -> Rect:
    """Along the bar from its right end, or in rows from the field across the last panel."""
    size, step = layout.px(BUTTON), layout.px(BUTTON_STEP)
    if not layout.panels:
        whole = bar(layout)
        return Rect(whole.right - size - index * step, whole.centery - size // 2, size, size)
    room = panel(layout, -1)
    row, column = divmod(index, max((room.width + step - size + 2) // step, 2))
    is_right = room.left > layout.camera.field.left
    left = room.left + column * step if is_right else room.right - size - column * step
    return Rect(left, room.top + row * step, size, size)


def buttons(layout: Layout, count: int) -> Rect:
    return button(layout, 0).unionall([button(layout, index) for index in range(count)])
