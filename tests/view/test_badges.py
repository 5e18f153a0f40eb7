from itertools import combinations

import pygame
import pytest

from game.rules.content.paddles import PADDLES
from game.rules.content.perks import FAMILIES, PERKS, RUN_PERKS
from game.rules.content.power_ups import POWER_UPS
from game.view.badges import FRAMES, badge, build_image, family_badge, stacked_badge
from game.view.icons import ICONS, icon
from game.view.perk_icons import PERK_ICONS
from game.view.theme import WHITE
from tests.player import Player
from tests.view.runs import LARGE_BUILD


@pytest.fixture(autouse=True)
def lettering():
    return Player().app.shell.lettering


def silhouette(image):
    return pygame.mask.from_surface(image)


def difference(one, other):
    """The share of the pixels that either covers which only one of them does."""
    both = one.overlap_area(other, (0, 0))
    return 1 - both / (one.count() + other.count() - both)


def test_no_two_perks_or_specials_have_alike_icons_at_18_points():
    strokes = {name: PERK_ICONS[name] for name in RUN_PERKS}
    strokes |= {it.special: ICONS[POWER_UPS[it.special].icon] for it in PADDLES.values()}
    shapes = {name: silhouette(icon(drawing, 18, WHITE)) for name, drawing in strokes.items()}
    assert min(shape.count() for shape in shapes.values()) > 50
    alike = [pair for pair in combinations(shapes, 2) if difference(*map(shapes.get, pair)) < 0.2]
    assert alike == []


def test_families_differ_in_shape_as_well_as_in_colour():
    assert len({FRAMES[family].colour for family in FAMILIES}) == len(FAMILIES)
    shapes = [silhouette(family_badge(family, 40)) for family in FAMILIES]
    assert min(difference(*pair) for pair in combinations(shapes, 2)) > 0.08


def test_an_evolution_has_a_larger_frame_than_its_parents():
    for perk in RUN_PERKS.values():
        for parent in perk.parents:
            assert (
                silhouette(badge(perk, 40)).count() > silhouette(badge(PERKS[parent], 40)).count()
            )


def test_a_retired_perk_keeps_its_stock_icon():
    retired = [perk for perk in PERKS.values() if perk.id not in RUN_PERKS]
    pictures = {(it.icon, pygame.image.tobytes(badge(it, 30), "RGBA")) for it in retired}
    assert len(pictures) == len({perk.icon for perk in retired} & set(ICONS)) > 5


def test_each_count_of_a_stack_looks_different(lettering):
    images = [stacked_badge(PERKS["spare"], count, 18, lettering) for count in range(1, 12)]
    assert len({pygame.image.tobytes(image, "RGBA") for image in images}) == len(images)


@pytest.mark.parametrize(("width", "rows"), [(1000, 1), (300, 3), (30, 24)])
def test_a_build_wraps_to_its_width(lettering, width, rows):
    image = build_image(LARGE_BUILD * 2, width, 30, lettering)
    assert (image.get_width() <= width, round(image.get_height() / 34)) == (True, rows)
