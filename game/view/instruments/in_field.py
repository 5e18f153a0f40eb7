"""By the paddle: the time left on each effect, and where a thumb goes."""

from pygame import Rect

from ...rules.content.power_ups import POWER_UPS
from ...rules.tuning import FIELD_WIDTH
from ..camera import Camera
from ..glass import pill_image
from ..icons import icon
from ..paint import Sprite, block, centred, rects_of
from ..sprites import power_up_colour
from ..theme import INK, MUTED, PANEL, mix
from .console import Console

TIMER_STEPS = 16
TIMER_WIDTH = 49  # field units, while there is room
ROOMY_THUMB = 60  # points; a smaller room gets no label


def timers(camera: Camera, effects: list[tuple[str, int]]) -> list[Sprite]:
    """Under the paddle, where the eyes already are."""
    sprites = []
    slot = min(TIMER_WIDTH, (FIELD_WIDTH - 8) / max(len(effects), 1))
    size = min(18, 0.65 * slot)  # in a crowd the bars give way first, then the icons
    for index, (name, steps) in enumerate(effects):
        colour, x = power_up_colour(name), 5 + slot * index
        image = icon(POWER_UPS[name].icon, round(size * camera.scale), colour)
        sprites.append(centred(image, *camera.to_screen(x + size / 2, 583)))
        left = min(steps, TIMER_STEPS) / TIMER_STEPS
        for share, shade in ((1, mix(PANEL, colour, 0.2)), (left, colour)):
            bar = camera.box(x + size + 0.06 * slot, 579.5, (0.88 * slot - size) * share, 7)
            sprites.append((block(*bar.size, shade), bar.topleft))
    return sprites


def thumb_label(console: Console, words: str, room: Rect) -> list[Sprite]:
    layout, px, (x, y) = console.layout, console.px, room.center
    if not (words and layout.display.is_touch_screen) or min(room.size) < px(ROOMY_THUMB):
        return []
    is_side_on, step = layout.camera.is_side_on, px(16)
    width = room.width - px(16 if is_side_on else 72)
    lines = console.lines(words, px(13), INK, (width, room.height))
    if is_side_on:
        reach = step * len(lines) // 2 + px(18)
        arrows = {"up": (x, y - reach), "down": (x, y + reach)}
    else:
        reach = max(line.get_width() for line in lines) // 2 + px(18)
        arrows = {"left": (x - reach, y), "right": (x + reach, y)}
    sprites = [
        *[centred(line, x, y + step * (n - (len(lines) - 1) / 2)) for n, line in enumerate(lines)],
        *[centred(icon(name, px(14), MUTED), *place) for name, place in arrows.items()],
    ]
    first, *others = rects_of(sprites)
    pill = first.unionall(others).inflate(px(16), px(10)).clip(room)
    return [(pill_image(pill.size), pill.topleft), *sprites]
