"""Without colour, on the smallest phone, no two things in the field look alike.

Two pictures differ by their margin: the pixels whose greys are a quarter of the range apart.
"""

from itertools import combinations

import pygame
import pytest

from game.rules.content.bricks import BRICK_KINDS
from game.rules.content.power_ups import POWER_UPS
from game.rules.level import COLOURS, Brick, Level
from game.rules.tuning import Tuning
from game.view.bricks.brick_art import brick_image, brick_picture, is_concealed
from game.view.bricks.thing_art import drifter_image, thing_image
from game.view.paint import centred
from game.view.sprites import ball_image, charge_image, drop_image
from game.view.theme import CLASSIC_PALETTE, GROUND, PALETTES, WHITE
from tests.player import Player

SCALE = 310 / 400  # the field on a screen of 320x568
SIZE = 22, 16  # of a brick there
CLEARLY = 64  # of 255 greys
MARGIN = 12  # pixels
WORLDS = PALETTES[1:]
PLAIN = BRICK_KINDS["plain"]


@pytest.fixture(autouse=True, scope="module")
def _display():
    Player()


def grey(*images):
    ground = pygame.Surface((32, 32))
    ground.fill(GROUND)
    ground.blits([centred(image, 16, 16) for image in images])
    return pygame.transform.grayscale(ground)


def margin(first, second):
    alike = pygame.mask.from_threshold(first, 0, (CLEARLY, CLEARLY, CLEARLY, 255), second)
    return 32 * 32 - alike.count()


def too_alike(pictures, least=MARGIN):
    margins = {pair: margin(*map(pictures.get, pair)) for pair in combinations(pictures, 2)}
    return {pair: pixels for pair, pixels in margins.items() if pixels < least}


def meaning(brick, hits):
    """Bricks that will act alike from now on may look alike."""
    if is_concealed(brick, hits):
        return "concealed"
    kind = brick.kind
    is_ordinary = kind.look in ("plain", "framed", "plated", "hidden")
    return "ordinary" if is_ordinary else kind.id.rstrip(" 123"), hits


def bricks(palette, colour, bonus=""):
    pictures = {}
    for kind in BRICK_KINDS.values():
        brick = Brick(kind, colour, bonus)
        if kind.shape == "box" and kind.starts_solid and (kind.holds_bonus or not bonus):
            for hits in range(1, kind.most_hits + 1):
                image = grey(brick_image(brick, hits, palette, SIZE))
                pictures.setdefault(meaning(brick, hits), image)
    return pictures


def things():
    pictures = {"drifter": grey(drifter_image(SCALE)), "nothing": grey()}
    pictures["open gate"] = grey(brick_image(Brick(BRICK_KINDS["open gate"]), 0, PALETTES[1], SIZE))
    rounded = [kind for kind in BRICK_KINDS.values() if kind.shape != "box"]
    return pictures | {kind.id: grey(thing_image(kind, SCALE)) for kind in rounded}


@pytest.mark.parametrize("palette", WORLDS)
def test_kinds_and_hits_left_differ_in_every_material_and_colour(palette):
    for colour in COLOURS:
        assert too_alike(bricks(palette, colour), 6) == {}, colour  # 6 pixels are one rivet


def test_drops_things_and_charged_balls_differ():
    radius = Tuning().ball_radius
    ball = ball_image(radius, SCALE, WHITE, WHITE)
    pictures = {name: grey(drop_image(name, Tuning().drop_radius * SCALE)) for name in POWER_UPS}
    pictures |= {n: grey(charge_image(radius, SCALE, n, 0), ball) for n in range(1, 6)}
    assert too_alike(pictures | things() | {"ball": grey(ball)}) == {}


def test_bonuses_differ_on_a_brick():
    carriers = {name: Brick(PLAIN, "c", name) for name in ("", *POWER_UPS)}
    assert (
        too_alike(
            {name: grey(brick_image(it, 1, PALETTES[1], SIZE)) for name, it in carriers.items()}
        )
        == {}
    )


def test_a_bonus_hides_neither_kind_nor_hits_left():
    assert too_alike(bricks(PALETTES[1], "c", "life"), 6) == {}


def test_materials_differ():
    for colour in COLOURS:
        plain = {it: grey(brick_image(Brick(PLAIN, colour), 1, it, SIZE)) for it in WORLDS}
        assert too_alike(plain) == {}, colour


@pytest.mark.parametrize("palette", WORLDS)
def test_a_brick_fills_its_box(palette):
    shape = pygame.mask.from_surface(brick_picture(Brick(PLAIN), palette, (56, 40)))
    assert shape.count() > 0.87 * 56 * 40
    assert pygame.Rect(2, 2, 52, 36).clip(shape.get_bounding_rects()[0]).size == (52, 36)


def test_the_cabinets_long_brick_is_one_flat_colour_across():
    image = brick_image(Brick(PLAIN, "c"), 1, CLASSIC_PALETTE, (50, 20))
    assert {tuple(image.get_at((x, 12))) for x in range(4, 46)} == {(0, 255, 255, 255)}


def test_the_editor_shows_hidden_bricks_and_what_they_hold():
    hidden, armour = BRICK_KINDS["hidden"], BRICK_KINDS["hidden 4"]
    cells = Brick(hidden, "b"), Brick(armour, "b"), Brick(hidden, "b", "life"), None
    player = Player(size=(320, 568))
    player.app.shell.open("editor", Level("", 14, cells + (None,) * 10))
    player.frames(60)
    camera = player.app.shell.top.camera
    shown = [grey(player.screen.subsurface(camera.box(28 * n, 0, 28, 20))) for n in range(4)]
    assert too_alike(dict(enumerate(shown))) == {}
    assert min(margin(picture, shown[-1]) for picture in shown[:-1]) > 50
