"""The pictures of a Run: its paddle's inlay, and what each evolution changes."""

from math import cos, sin, tau
from typing import NamedTuple

import pygame
from pygame import Surface

from ... import physics
from ...rules.content.paddles import PADDLES
from ...rules.world import World
from .. import sprites
from ..badges import FRAMES
from ..cache import cached
from ..icons import paint_icon
from ..paint import OVERSAMPLING, Point, blank, oversampled, reduced, stroke
from ..perk_icons import shape, star
from ..theme import BLUE, CYAN, GREEN, GROUND, MAGENTA, ORANGE, RED, VIOLET, WHITE, YELLOW, Colour
from .skin import TRAIL_LENGTHS, Skin

RAINBOW = (VIOLET, BLUE, GREEN, YELLOW, ORANGE, RED)
ICE: Colour = (170, 230, 255)
INLAY_SHARE = 0.6  # of the spine; the ends keep the colour that warns
MOTIF = 10  # field units


class Crown(NamedTuple):
    """A star that turns behind the ball."""

    points: int
    inner: float
    colour: Colour
    is_outline: bool = False


class Wake(NamedTuple):
    """What a trail is made of, from its tail to its head."""

    strokes: str
    colours: tuple[Colour, ...]


class Shell(NamedTuple):
    """A shot's look: each layer is strokes and their colour."""

    shot: str
    layers: tuple[tuple[str, Colour], ...]


# Several may be held at once, so crowns are drawn over each other and wakes share a trail.
CROWNS = {
    "meteor": Crown(7, 0.66, ORANGE),
    "starburst": Crown(4, 0.34, GREEN),
    "ball lightning": Crown(5, 0.68, VIOLET, is_outline=True),
}
WAKES = {
    "comet": Wake(shape(star(4, 0.36), 0, 0, 10.5), (ICE,)),
    "prism": Wake("P 0 -9 8.5 6 -8.5 6", RAINBOW),
    "hydra": Wake("P 0 -9 8 0 0 9 -8 0", (GREEN,)),
    "midas": Wake("O 0 0 8; D 0 0 3.4", (YELLOW,)),
}
SHELLS = {
    "gatling": Shell("bolt", (
        ("P 0 -10.5 2.6 -6 0.8 10.5 -0.8 10.5 -2.6 -6", MAGENTA),
        ("P 0 -10 1.2 -6 0 2 -1.2 -6", WHITE),
    )),
    "artillery": Shell("rocket", (
        ("P -4 0 4 0 4.5 7 2 4 0 10.5 -2 4 -4.5 7", MAGENTA),
        ("P 0 -10.5 3 -8 4 -5 4 1 -4 1 -4 -5 -3 -8", WHITE),
        ("P -4 -4 4 -4 4 -2 -4 -2", MAGENTA),
    )),
}  # fmt: skip
MOTIFS = {
    "carom": "P 0 -8 8 0 0 8 -8 0",
    "blast": "P -2 -8 9 -8 2 8 -9 8",
    "lightning": "P -10.5 2 -3 -8 4 2 10.5 -4 10.5 2 4 8.5 -3 -1 -10.5 8",
    "swarm": "D -5 -3 4.2; D 5 3 4.2",
    "guns": "P 0 -8 9 1 9 8 0 0 -9 8 -9 1",
    "control": "P -8.5 -6 8.5 -6 8.5 6 -8.5 6",
}


class RunSkin(Skin):
    def __init__(self, world: World, scale: float) -> None:
        super().__init__(scale)
        self.held, plan = world.perks, world.setup.plan
        self.family = PADDLES[plan.paddle].family if plan and plan.paddle in PADDLES else ""
        self.crowns = tuple([crown for name, crown in CROWNS.items() if name in self.held])
        self.wakes = tuple([wake for name, wake in WAKES.items() if name in self.held])
        self.shells = {shell.shot: shell for name, shell in SHELLS.items() if name in self.held}

    def ball(self, radius: float, colour: Colour, glow: Colour, step: int) -> Surface:
        image = super().ball(radius, colour, glow, step)
        return _crowned(image, radius * self.scale, self.crowns, step) if self.crowns else image

    def trail(self, radius: float, glow: Colour, fever: int) -> list[tuple[Surface, int]]:
        if self.wakes:
            return _wake(radius * self.scale, self.wakes, TRAIL_LENGTHS[fever])
        return super().trail(radius, glow, fever)

    def paddle(self, capsule: physics.Capsule, colour: Colour) -> Surface:
        if not self.family:
            return super().paddle(capsule, colour)
        return _inlaid(capsule, self.scale, colour, self.family, "aegis" in self.held)

    def shot(self, name: str) -> Surface:
        return _shell(self.shells[name], self.scale) if name in self.shells else super().shot(name)

    def blast(self, radius: float) -> list[Surface]:
        if "supernova" in self.held:
            return _nova_stages(round(radius * self.scale))
        return super().blast(radius)

    def lightning(self, variant: int, *, is_calm: bool) -> Surface:
        if "tempest" in self.held:
            return sprites.lightning_image(self.scale, variant, CYAN, is_calm, strands=2)
        return super().lightning(variant, is_calm=is_calm)


def _turned(corners: list[Point], turn: float, x: float, reach: float) -> list[Point]:
    """About (x, x)."""
    along, across = reach * cos(turn), reach * sin(turn)
    return [(x + dx * along - dy * across, x + dx * across + dy * along) for dx, dy in corners]


@cached(36)
def _crowned(ball: Surface, radius: float, crowns: tuple[Crown, ...], step: int) -> Surface:
    """No larger than the ball's glow, so it costs a frame nothing."""
    image = oversampled(*ball.get_size(), crowns[0].colour)
    half, radius = image.get_width() / 2, radius * OVERSAMPLING
    for points, inner, colour, is_outline in crowns:
        turn = tau * step / (points * sprites.CHARGE_STEPS)
        corners = _turned(star(points, inner), turn, half, half * (0.9 if is_outline else 1))
        if is_outline:
            stroke(image, colour, [*corners, corners[0]], radius * 0.15)
        else:
            pygame.draw.polygon(image, (*colour, 215), corners)
    pygame.draw.circle(image, (*GROUND, 150), (half, half), radius * 1.14)
    pygame.draw.circle(image, (*WHITE, 0), (half, half), radius)
    crowned = ball.copy()
    crowned.blit(reduced(image), (0, 0))
    return crowned


@cached(2)
def _wake(radius: float, wakes: tuple[Wake, ...], length: int) -> list[tuple[Surface, int]]:
    images = []
    for step in reversed(range(length)):
        strokes, colours = wakes[step * len(wakes) // length]
        share, colour = (step + 1) / length, colours[step % len(colours)]
        half = round(radius * (0.7 + 0.6 * share))
        image = oversampled(2 * half, 2 * half, colour)
        paint_icon(image, strokes, image.get_rect().center, image.get_width(), colour)
        image.fill((*WHITE, round(110 + 110 * share)), special_flags=pygame.BLEND_RGBA_MULT)
        images.append((reduced(image), half))
    return images


@cached(2)
def _shell(shell: Shell, scale: float) -> Surface:
    image = oversampled(14 * scale, sprites.SHOT_LENGTH * scale, MAGENTA)
    for strokes, colour in shell.layers:
        paint_icon(image, strokes, image.get_rect().center, image.get_height(), colour)
    return reduced(image)


@cached(2)
def _nova_stages(radius: int) -> list[Surface]:
    stages = []
    for share, inner, alpha in ((0.5, 0.5, 240), (0.8, 0.36, 200), (1, 0.2, 150), (1, 0.1, 90)):
        reach = radius * share
        image = blank(2 * reach, 2 * reach, YELLOW)
        pygame.draw.circle(image, (*MAGENTA, alpha), (reach, reach), reach * 0.8, radius // 9 + 1)
        pygame.draw.polygon(
            image, (*YELLOW, alpha), _turned(star(4, inner), tau / 8, reach, reach * 0.6)
        )
        pygame.draw.polygon(image, (*WHITE, alpha), _turned(star(4, inner / 2), 0, reach, reach))
        stages.append(image.convert_alpha())
    return stages


@cached(24)
def _inlaid(
    capsule: physics.Capsule, scale: float, colour: Colour, family: str, is_armoured: bool
) -> Surface:
    """All of it lies inside the capsule."""
    image = sprites.paddle_image(capsule, scale, colour).copy()
    inlay, unit = oversampled(*image.get_size(), GROUND), scale * OVERSAMPLING
    spine, radius = sprites.spine_in_image(capsule, inlay, unit), capsule.radius * unit
    length = spine[-1][0] - spine[0][0]
    count = max(int(length * INLAY_SHARE / (MOTIF * unit)), 1)
    middles = [0.5 + (n - (count - 1) / 2) * MOTIF * unit / length for n in range(count)]
    places = [_along(spine, share) for share in middles]
    overhang = 0.35 * MOTIF * unit / length
    band = [_along(spine, middles[0] - overhang), *places, _along(spine, middles[-1] + overhang)]
    if is_armoured:
        stroke(inlay, WHITE, band, radius * 0.97)
        for x, y in (spine[0], spine[-1]):
            pygame.draw.circle(inlay, WHITE, (x, y), radius * 0.97)
            paint_icon(inlay, "P -7 -7 7 -7 7 2 0 9 -7 2", (x, y), radius * 1.7, BLUE)
    stroke(inlay, BLUE if is_armoured else GROUND, band, radius * 0.72)
    for place in places:
        shade = WHITE if is_armoured else FRAMES[family].colour
        paint_icon(inlay, MOTIFS[family], place, min(MOTIF * unit, radius * 1.6), shade)
    image.blit(reduced(inlay), (0, 0))
    return image


def _along(spine: list[Point], share: float) -> Point:
    place = max(0, min(share, 0.999)) * (len(spine) - 1)
    (x, y), (next_x, next_y) = spine[int(place) : int(place) + 2]
    return x + (next_x - x) * (place % 1), y + (next_y - y) * (place % 1)
