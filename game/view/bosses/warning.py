"""An attack's warning: the stretch of the lane that it will strike, and arrows from the boss."""

from math import atan2, cos, degrees, radians, sin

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
from .pen import Pen, towards

ZONE_TOP, SIGN_Y, TAPE_HEIGHT = 400, 484, 9  # field units
ARROWS, ARROW_SECONDS = 6, 0.9  # on the way at once, and the time that each takes
ARROW = ((-1, -0.55), (0, 0.05), (1, -0.55), (0, 0.7))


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


def arrows(camera: Camera, eyes: list[Sprite], hazard: Hazard, now: float) -> list[Sprite]:
    """From the nearest eye. They grow as they come."""
    aim = camera.to_screen((hazard.left + hazard.right) / 2, SIGN_Y - 24)
    middles = [image.get_rect(topleft=place).center for image, place in eyes]
    eye = min(middles, key=lambda it: (it[0] - aim[0]) ** 2 + (it[1] - aim[1]) ** 2)
    turn = round(degrees(atan2(aim[0] - eye[0], aim[1] - eye[1])) / 10) * 10
    sprites = []
    for arrow in range(ARROWS):
        share = (arrow + now / ARROW_SECONDS * ARROWS % 1) / ARROWS
        image = _arrow(round((14 + 5 * int(share * 3)) * camera.scale), turn)
        sprites.append(centred(image, *towards(eye, aim, share)))
    return sprites


@cached(32)
def _arrow(size: int, turn: int) -> Surface:
    pen = Pen((size, size), (size / 2, size / 2), size / 2.2, RED)
    along, aside = cos(radians(turn)), sin(radians(turn))
    for ink, share in ((RED, 1), (YELLOW, 0.5)):
        points = [(x * share, 0.2 + (y - 0.2) * share) for x, y in ARROW]
        pen.shape(ink, [(x * along + y * aside, y * along - x * aside) for x, y in points])
    return pen.finish()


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
