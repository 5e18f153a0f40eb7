"""An attack's warning: the stretch of the lane that it will strike."""

from pygame import Surface

from ...rules.content.power_ups import POWER_UPS
from ...rules.state import Hazard
from ...rules.tuning import FIELD_HEIGHT
from ..cache import cached
from ..camera import Camera
from ..icons import icon
from ..paint import Sprite, centred
from ..sprites import column_image
from ..theme import GROUND, RED, WHITE, YELLOW
from .pen import Pen

ZONE_TOP, SIGN_Y, TAPE_HEIGHT = 340, 484, 9  # field units


def zone(camera: Camera, hazard: Hazard) -> list[Sprite]:
    """A warning, over the sign of what it does to a paddle."""
    effect, left, right = hazard
    middle, height = (left + right) / 2, FIELD_HEIGHT - ZONE_TOP
    image = _zone(round((right - left) * camera.scale), round(height * camera.scale), camera.scale)
    sign = icon("warning", round(26 * camera.scale), YELLOW)
    harm = icon(POWER_UPS[effect].icon, round(20 * camera.scale), WHITE)
    return [
        camera.sprite(image, middle, ZONE_TOP + height / 2),
        centred(sign, *camera.to_screen(middle, SIGN_Y)),
        centred(harm, *camera.to_screen(middle, SIGN_Y + 30)),
    ]


@cached(4)
def _zone(width: int, height: int, scale: float) -> Surface:
    image = column_image(width, height, RED, 150).copy()
    pen = Pen((width, TAPE_HEIGHT * scale), (0, 0), scale, GROUND)
    pen.image.fill(GROUND)
    for x in range(-14, round(width / scale), 14):
        pen.shape(YELLOW, [(x + 9, 0), (x + 16, 0), (x + 7, TAPE_HEIGHT), (x, TAPE_HEIGHT)])
    tape = pen.finish()
    image.blit(tape, (0, height - tape.get_height()))
    return image
