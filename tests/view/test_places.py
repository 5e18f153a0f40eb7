from itertools import combinations, pairwise
from statistics import correlation

import pygame
import pytest

from game.host.base import Display
from game.view.backdrop import Backdrop, paint_backdrop
from game.view.layout import Layout
from game.view.paint import rects_of
from game.view.places import Distance
from game.view.places.distance import STEPS_A_SECOND
from game.view.places.easel import easel_for
from game.view.places.pane import around, frame_width, framed
from game.view.theme import CLASSIC_PALETTE, PALETTES

WORLDS = PALETTES[1:]
SHAPES = [(390, 844), (844, 390), (1440, 900)]


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((8, 8))


def layout_of(size, density=1):
    surface = pygame.Surface(size)
    return Layout(Display(surface, density, surface.get_rect(), min(size) < 500), (400, 600))


def painted(layout, palette, *, with_field=True):
    paint_backdrop(layout.display.surface, layout, Backdrop(palette, with_field))
    return layout.display.surface


def greys(image, size):
    small = pygame.transform.grayscale(pygame.transform.smoothscale(image, size))
    return list(pygame.image.tobytes(small, "RGB")[::3])


def test_the_field_alone_tells_the_places_apart_without_colour():
    layout = layout_of((390, 844))

    def composition(palette):
        """Where it gets lighter or darker from left to right: a new colour would keep that."""
        cells = greys(painted(layout, palette).subsurface(layout.camera.field), (40, 60))
        return [right - left for left, right in pairwise(cells)]

    for first, second in combinations(map(composition, WORLDS), 2):
        assert correlation(first, second) < 0.3


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("palette", WORLDS)
def test_the_field_and_the_menus_stay_dark(palette, size):
    layout = layout_of(size)
    image = painted(layout, palette)
    image.blits(Distance(layout, palette).scenery(0))
    field = greys(image.subsurface(layout.camera.field), (80, 80))
    assert sum(field) / len(field) < 40
    assert max(field) < 128
    assert max(greys(painted(layout, palette, with_field=False), (80, 80))) < 96


@pytest.mark.parametrize("density", [1, 2])
@pytest.mark.parametrize("size", [(1, 1), (40, 30), (1500, 40), (30, 1500), (321, 569), (700, 700)])
def test_a_place_covers_a_screen_of_any_shape(size, density):
    layout = layout_of(size, density)
    for palette in PALETTES:
        pictures = set()
        for before in ("black", "white"):
            layout.display.surface.fill(before)
            pictures.add(pygame.image.tobytes(painted(layout, palette), "RGB"))
        assert len(pictures) == 1
        assert all(map(layout.screen.contains, rects_of(Distance(layout, palette).scenery(3))))


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("palette", WORLDS)
def test_something_moves_and_passes_behind_the_frame(palette, size):
    layout = layout_of(size)
    camera, distance = layout.camera, Distance(layout, palette)
    frame = around(camera.field, framed(camera, frame_width(camera)))
    seen = [rects_of(distance.scenery(now / 2)) for now in range(100)]
    assert any(map(camera.field.contains, seen[0]))
    assert seen[0] != seen[2]
    assert not any(rect.collidelistall(frame) for rects in seen for rect in rects)


@pytest.mark.parametrize("palette", WORLDS)
def test_the_distance_changes_only_in_steps_and_never_while_time_stands(palette):
    distance = Distance(layout_of((390, 844)), palette)
    assert distance.scenery(0) is distance.scenery(0)
    frames = [distance.scenery(frame / 60) for frame in range(60)]
    assert 1 < len(set(map(id, frames))) <= STEPS_A_SECOND


def test_the_sun_keeps_its_colour_behind_the_glass():
    layout = layout_of((390, 844))
    image = painted(layout, PALETTES[1])
    red, green, _, _ = image.get_at(easel_for(image, layout).pixels([(0, -176)])[0])
    assert red > 200 > 2 * green


def test_nothing_moves_behind_cabinet():
    assert Distance(layout_of((390, 844)), CLASSIC_PALETTE).scenery(5) == []
