"""What perks do in the field: their signs, their marked bricks, their beams and their arcs."""

from math import atan2, hypot, pi

import pygame
from pygame import Surface

from ...rules.events import Event
from ...rules.rows import Perk
from ...rules.tuning import FIELD_HEIGHT, FIELD_WIDTH
from ...rules.world import World
from ...text import perks as words
from ..badges import badge, family_colour
from ..cache import cached
from ..paint import Sprite, blank, centred, faded, stroke
from ..theme import GROUND, MAGENTA, VIOLET, WHITE, YELLOW, Colour
from .effects import Effects
from .run_skin import RAINBOW

LIT_SECONDS = 0.4  # at least, so no badge flashes three times a second
FLASH_REST_SECONDS = 0.4  # between any two signs in the field, and between two beams
SIGN_REST_SECONDS = 3.0  # between two of one perk
SIGN_SIZE = 24  # field units
MARK_MARGIN = 9  # field units round a marked brick
ARC_TURNS, ARC_STEP = 12, 16  # arcs are rounded to these, so that a few sprites serve
BEAM_COLOURS = {"prism": RAINBOW, "supernova": (MAGENTA, YELLOW, WHITE, YELLOW, MAGENTA)}


class PerkView:
    def __init__(self, world: World, effects: Effects) -> None:
        self.world, self.effects, self.camera = world, effects, effects.camera
        self.acted_at: dict[str, float] = {}
        self.passive: dict[str, list[str]] = {}  # event kind: the perks that show at it
        for name in dict.fromkeys(world.perks):
            if kind := world.setup.perks[name].shows_on:
                self.passive.setdefault(kind, []).append(name)

    @property
    def lit(self) -> list[str]:
        since = self.effects.now - LIT_SECONDS
        return [name for name, moment in self.acted_at.items() if moment > since]

    def react(self, events: list[Event]) -> None:
        for event in events:
            kind = event.kind
            if kind == "perk":
                self._act(event.name, event)
            elif kind == "beam":
                self._beam(event, [it.name for it in events if it.name in BEAM_COLOURS])
            elif kind == "arc":
                self._arc(event)
            elif kind == "evolve":
                self._evolve(self.world.setup.perks[event.name])
            for name in self.passive.get(kind, ()):
                self._act(name, event)

    def marks(self) -> list[Sprite]:
        world, camera, sprites = self.world, self.camera, []
        grid, cells = world.stage.whole, list(world.board.marks.values())
        size = camera.size(grid.cell_width + 2 * MARK_MARGIN, grid.cell_height + 2 * MARK_MARGIN)
        is_open = not self.effects.calm and self.effects.now % 1 < 0.5
        for index, (name, cell) in enumerate(world.board.marks.items()):
            perk, (x, y) = world.setup.perks[name], world.stage.centre(cell)
            sign = badge(perk, round(SIGN_SIZE * camera.scale), is_lit=True)
            if others := cells[:index].count(cell):  # a second mark hangs under the first
                sprites.append(centred(sign, *camera.to_screen(x, y + others * SIGN_SIZE)))
            else:
                image = _mark(sign, family_colour(perk), size, camera.scale, is_open)
                sprites.append(centred(image, *camera.to_screen(x, y)))
        return sprites

    def _act(self, name: str, event: Event) -> None:
        effects, world = self.effects, self.world
        self.acted_at[name] = effects.now
        is_due = effects.has_turn("sign", FLASH_REST_SECONDS)
        if is_due and effects.take_turn(f"sign of {name}", SIGN_REST_SECONDS):
            effects.take_turn("sign", FLASH_REST_SECONDS)
            x, y = (event.x, event.y) if event.y else (world.paddle.x, world.paddle.y)
            place = Event("perk", x, min(y, world.paddle.y - 1.5 * SIGN_SIZE))
            sign = badge(world.setup.perks[name], round(SIGN_SIZE * self.camera.scale))
            effects.words.float_up(place, sign)

    def _beam(self, event: Event, casters: list[str]) -> None:
        effects = self.effects
        if effects.take_turn("beam", FLASH_REST_SECONDS):
            colours = BEAM_COLOURS[casters[0]] if casters else RAINBOW
            stages = _beam_stages(self.camera.scale, colours, self.camera.is_side_on)
            effects.show(event._replace(x=FIELD_WIDTH / 2), stages[2 * effects.calm :], 0.2)

    def _arc(self, event: Event) -> None:
        camera, (x, y) = self.camera, self.world.stage.centre(event.value)
        (from_x, from_y), (to_x, to_y) = camera.to_screen(event.x, event.y), camera.to_screen(x, y)
        turn = round(atan2(from_y - to_y, to_x - from_x) * ARC_TURNS / pi) % ARC_TURNS
        steps = max(round(hypot(x - event.x, y - event.y) / ARC_STEP), 1)
        middle = Event("arc", (x + event.x) / 2, (y + event.y) / 2)
        self.effects.show(middle, [_arc_image(camera.scale, steps, turn, self.effects.calm)], 0.14)

    def _evolve(self, perk: Perk) -> None:
        """For a replay or a demo. A player gets a screen for it."""
        effects, middle = self.effects, Event("evolve", FIELD_WIDTH / 2, FIELD_HEIGHT / 2)
        effects.scatter(middle, family_colour(perk), 24, 300)
        effects.words.shout(middle, words.PERKS[perk.id][0], family_colour(perk), 26, 1.0)


@cached(12)
def _mark(
    sign: Surface, colour: Colour, size: tuple[int, int], scale: float, is_open: bool
) -> Surface:
    """Sights round the brick, and the perk's badge on it."""
    image = blank(*size, colour).convert_alpha()
    box = image.get_rect().inflate([-round((6 if is_open else 10) * scale)] * 2)
    pygame.draw.rect(image, (*colour, 70), box)
    for shade, radius in ((GROUND, 2.8), (WHITE, 1.5)):
        for x, way_x in ((box.left, 1), (box.right, -1)):
            for y, way_y in ((box.top, 1), (box.bottom, -1)):
                corner = [(x + 7 * scale * way_x, y), (x, y), (x, y + 7 * scale * way_y)]
                stroke(image, shade, corner, radius * scale)
    image.blit(*centred(sign, *image.get_rect().center))
    return image


@cached(2)
def _beam_stages(scale: float, colours: tuple[Colour, ...], is_side_on: bool) -> list[Surface]:
    width, band = round(FIELD_WIDTH * scale), max(round(12 * scale / len(colours)), 1)
    image = blank(width, band * len(colours), WHITE).convert_alpha()
    for index, colour in enumerate(colours):
        image.fill(colour, (0, index * band, width, band))
    image = pygame.transform.rotate(image, 90 * is_side_on)
    return [faded(image, share) for share in (0.95, 0.7, 0.35)]


@cached(ARC_TURNS * 6)
def _arc_image(scale: float, steps: int, turn: int, is_calm: bool) -> Surface:
    image, joints = blank((steps * ARC_STEP + 6) * scale, 16 * scale, VIOLET), 2 * steps
    sways = [0, *[(4 if n % 2 else -4) * (1 - n % 3 / 3) for n in range(1, joints)], 0]
    line = [((3 + n * ARC_STEP / 2) * scale, (8 + sway) * scale) for n, sway in enumerate(sways)]
    stroke(image, (*VIOLET, 170), line, 2.8 * scale)
    if not is_calm:
        stroke(image, WHITE, line, scale)
    return pygame.transform.rotate(image, 180 * turn / ARC_TURNS).convert_alpha()
