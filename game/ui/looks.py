"""What stands on a button of each look, and the finish of its plate."""

from pygame import Rect

from ..view.icons import icon
from ..view.paint import Sprite, centred
from ..view.theme import CYAN, GROUND, INK, MUTED, ORANGE, PANEL, YELLOW, Colour, mix
from .button import BUTTON, Button
from .pen import CORNER, Pen, column, height_of, width_of
from .plates import Finish, glass, lit, outlined, raised, rounded

INDIGO: Colour = (110, 130, 255)
EDGE = mix(PANEL, INDIGO, 0.5)
ROW = mix(PANEL, INDIGO, 0.13)


def has_room_for_icon(pen: Pen, button: Button, rect: Rect) -> bool:
    """Beside a label at its full size. The other looks keep a place for one."""
    points = _text_points(pen, button, rect)
    needed = pen.lettering.width(button.label, pen.px(points)) + pen.px(points + 22)
    return button.look != "text" or needed < rect.width


def _text_points(pen: Pen, button: Button, rect: Rect) -> int:
    if button.quiet or rect.width <= pen.px(100):
        return 14
    if rect.width <= pen.px(170):
        return 16
    return (24 if rect.height > pen.px(56) else 19) if button.primary else 17


def _text(pen: Pen, button: Button, rect: Rect) -> list[Sprite]:
    px, ink, points = pen.px, _ink(button), _text_points(pen, button, rect)
    width, height = rect.width - px(8), rect.height - px(6)
    colour = GROUND if button.primary else MUTED
    detail = pen.label(button.detail, 12, colour, (width, height - px(min(points, 16))))
    label = pen.label(button.label, points, ink, (width, height - height_of(detail)))
    if height_of(label + detail) > rect.height:
        label = pen.block(button.label, points, ink, (width, rect.height - height_of(detail)))
    x, y = rect.centerx, rect.centery - px(1)
    sprites = column(detail, x, y + height_of(label) / 2)
    y -= height_of(detail) // 2
    if button.icon and has_room_for_icon(pen, button, rect):
        room = px(points + 6)
        x += room // 2
        mark = pen.icon(button.icon, points - 1, ink if ink != INK else button.tint or CYAN)
        sprites.append(centred(mark, x - width_of(label) / 2 - room * 0.62, y))
    return sprites + column(label, x, y)


def _icon(pen: Pen, button: Button, rect: Rect) -> list[Sprite]:
    if button.picture:
        return [centred(button.picture((pen.px(34), pen.px(25))), *rect.center)]
    return [centred(pen.icon(button.icon, 19, _ink(button)), *rect.center)]


def _sign(pen: Pen, button: Button, rect: Rect) -> list[Sprite]:
    """An icon over a small label. The detail is for a screen reader."""
    lines = pen.label(button.label, 12, INK, (rect.width - pen.px(4), rect.height - pen.px(18)))
    mark = pen.icon(button.icon, 18 if height_of(lines) < rect.height - pen.px(24) else 13, CYAN)
    return column([mark, *lines], rect.centerx, rect.centery + pen.px(1))


def _art(pen: Pen, button: Button, rect: Rect) -> list[Sprite]:
    """Its picture is all that shows; the label and the detail are for a screen reader."""
    return [centred(button.picture(rect.size), *rect.center)] if button.picture else []


def _setting(pen: Pen, button: Button, rect: Rect) -> list[Sprite]:
    """Its picture, such as a switch, follows the value. Without one, it leads elsewhere."""
    px, y, height = pen.px, rect.centery, rect.height - pen.px(4)
    left, right = rect.left + px(12), rect.right - px(12)
    if button.picture:
        gauge = pen.mirror.flipped(button.picture((px(38), px(22))))
    else:
        gauge = pen.icon("right", 12, CYAN)
    sprites = [centred(gauge, right - gauge.get_width() / 2, y)]
    right -= gauge.get_width() + px(7)
    if button.icon:
        sprites.append(centred(pen.icon(button.icon, 18, button.tint or MUTED), left + px(9), y))
        left += px(27)
    room = right - left - px(6)
    spare = room - pen.lettering.width(button.label, px(16))
    value = pen.label(button.detail, 14, CYAN, (max(spare, room // 2), height))
    label = pen.label(button.label, 16, INK, (room - width_of(value), height))
    return sprites + column(value, right, y, 1) + column(label, left, y, 0)


def _row(pen: Pen, button: Button, rect: Rect) -> list[Sprite]:
    px, colour = pen.px, button.tint or YELLOW
    medal = Rect(0, 0, px(38), px(38)).move_to(center=(rect.left + px(30), rect.centery))
    if button.picture:
        sprites = [centred(button.picture((px(40), px(29))), *medal.center)]
    else:
        mark = centred(pen.icon(button.icon, 21, colour), *medal.center)
        sprites = [pen.plate(medal, outlined(colour, 0.22), BUTTON), mark]
    left, height = rect.left + px(58), rect.height - px(2)
    width = rect.right - left - px(8)
    if button.action:
        sprites.append(centred(pen.icon("right", 12, CYAN), rect.right - px(12), rect.centery))
        width -= px(12)
    points = 14 if rect.height > px(70) else 12
    lines = pen.label(button.label, points + 3, INK, (width, height - px(16) * bool(button.detail)))
    lines += pen.block(button.detail, points, MUTED, (width, height - height_of(lines)))
    return sprites + column(lines, left, rect.centery, 0)


def _card(pen: Pen, button: Button, rect: Rect) -> list[Sprite]:
    """Words that need more lines take them from the picture."""
    px, star = pen.px, pen.px(12)
    inner = rect.inflate(-px(14), -px(12))
    left = inner.left + 3 * (star + 2) * (button.stars >= 0)
    label = pen.label(button.label, 14, _ink(button), (inner.width, inner.height * 2 // 5))
    detail = pen.label(button.detail, 12, MUTED, (inner.right - left, inner.height // 4))
    foot, middle = max(height_of(detail) - px(4), star), max(height_of(label) + px(4), px(23))
    art = Rect(inner.topleft, (inner.width, max(inner.height - middle - foot, 1)))
    sprites = column(label, rect.centerx, art.bottom + (middle + 1) // 2)
    if button.picture:
        picture = rounded(button.picture(art.size).convert_alpha(), px(CORNER - 4))
        sprites.append(centred(picture, *art.center))
    if button.icon:
        sprites.append(
            centred(pen.icon(button.icon, 36, CYAN if button.action else MUTED), *art.center)
        )
    y = inner.bottom - foot // 2
    if button.stars >= 0:
        first = inner.left if button.detail else rect.centerx - 3 * star // 2 - 2
        for index in range(3):
            size, colour = (star, YELLOW) if index < button.stars else (star * 2 // 3, MUTED)
            x = first + star // 2 + index * (star + 2)
            sprites.append(centred(icon("star", size, colour), x, y))
    return sprites + column(detail, (left + inner.right) / 2, y)


LOOKS = {
    "text": _text,
    "icon": _icon,
    "sign": _sign,
    "setting": _setting,
    "row": _row,
    "card": _card,
    "art": _art,
    "bare": _art,  # without a plate
}


def finish_of(button: Button) -> Finish:
    """What is pressed stands up, and what is read lies flat."""
    if button.warning:
        return raised(ORANGE, 0.22)
    if button.primary:
        return lit(CYAN)
    if button.chosen:
        return outlined(CYAN, 0.3)
    if button.look == "art" and button.tint:
        return outlined(button.tint, 0.12)
    if button.look == "sign":
        return outlined(EDGE, 0.1)
    if button.action is None:
        return glass(PANEL, 215)
    if button.look == "text" and not button.quiet:
        return raised(button.tint or INDIGO)
    if button.look in ("text", "icon", "card"):
        return outlined(mix(PANEL, button.tint or INDIGO, 0.7), 0.25)
    return glass(ROW, 230)


def _ink(button: Button) -> Colour:
    if button.warning:
        return ORANGE
    return GROUND if button.primary else INK if button.action else mix(PANEL, MUTED, 0.7)
