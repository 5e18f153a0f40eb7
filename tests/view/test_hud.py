import sys
from itertools import combinations

import pygame
import pytest

from game.rules.content import modes
from game.rules.content.styles import Style
from game.rules.fever import FEVER_COMBOS
from game.rules.stars import par_seconds
from game.rules.world import World
from game.view.hud import Captions, Hud
from game.view.icons import icon
from game.view.instruments import readouts
from game.view.instruments.console import Console
from game.view.look import own_look
from game.view.paint import rects_of
from game.view.theme import YELLOW
from tests.player import Player
from tests.rules.worlds import campaign_levels

CAPTIONS = Captions("Level 12 · Sun King")
SCREENS = [
    ((1920, 1080), False), ((1024, 768), False), ((700, 640), False), ((844, 390), False),
    ((568, 320), False), ((844, 390), True), ((568, 320), True), ((390, 844), True),
    ((320, 568), True),
]  # fmt: skip
DESKTOP, PHONE = (1440, 900), (390, 844)


def hud_and_world(size=DESKTOP, touch=False, number=12):
    shell = Player("mode=cabinet", size, touch=touch).app.shell
    world = World(modes.campaign(3, Style(), campaign_levels()[number - 1], number))
    return Hud(shell.layout, shell.lettering, own_look(world)), world


def shown(hud, world, buttons=1, captions=CAPTIONS):
    return list(hud.scenery(world, captions, buttons))


def looks(hud, world):
    image = pygame.Surface(hud.layout.screen.size)
    image.fblits([sprite for group in shown(hud, world) for sprite in group])
    return pygame.image.tobytes(image, "RGB")


def changed_groups(before, after):
    return sum(old is not new for old, new in zip(before, after, strict=True))


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_score_counts_up_in_a_group_of_its_own_about_twenty_times_a_second(size):
    hud, world = hud_and_world(size)
    before, steps = shown(hud, world), []
    world.score = 5000
    for _ in range(60):
        hud.advance(1 / 60, is_calm=False)
        after = shown(hud, world)
        steps.append(changed_groups(before, after))
        before = after
    assert max(steps) == 1
    assert sum(steps[:30]) == 10
    assert looks(hud, world) == looks(Hud(hud.layout, hud.lettering, hud.look), world)


@pytest.mark.parametrize(("seconds", "is_calm"), [(1 / 60, True), (0, False)])
def test_the_score_is_there_at_once_when_calm_or_at_a_standstill(seconds, is_calm):
    hud, world = hud_and_world(PHONE)
    shown(hud, world)
    world.score = 5000
    hud.advance(seconds, is_calm=is_calm)
    assert looks(hud, world) == looks(Hud(hud.layout, hud.lettering, hud.look), world)


@pytest.mark.parametrize(
    ("number", "part", "name", "value"),
    [
        (1, "", "lives", 9),
        (1, "", "meter", 240),
        (1, "life", "combo", 21),
        (1, "life", "effects", {"wide": 99}),
        (1, "life", "phase", "lost"),
        (1, "board", "bricks_left", 3),
        (1, "board", "level_ticks", 500),
        (12, "board", "boss_health", 2),
    ],
)
def test_each_value_shows_as_soon_as_it_changes(number, part, name, value):
    hud, world = hud_and_world(number=number)
    before = looks(hud, world)
    setattr(getattr(world, part, world), name, value)
    assert before != looks(hud, world) == looks(Hud(hud.layout, hud.lettering, hud.look), world)


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_a_star_goes_with_a_life_and_another_with_the_par_time(size):
    hud, world = hud_and_world(size)

    def in_reach():
        images = [image for group in shown(hud, world) for image, _ in group]
        return sum(
            it is icon("star", it.get_width(), YELLOW)
            for it in images
            if 9 < it.get_width() == it.get_height() < 50
        )

    world.board.level_ticks = world.tuning.ticks(par_seconds(world))
    assert in_reach() == 3
    world.board.level_ticks += world.tuning.ticks(1)
    assert in_reach() == 2
    world.lives, world.board.lives_lost = 2, 1
    assert in_reach() == 1


def test_the_combo_grows_with_each_tier():
    hud, world = hud_and_world()
    gauge = readouts.combo(
        Console(world, hud.layout, hud.lettering, hud.look), hud.layout.screen, 50
    )
    heights = []
    for world.life.combo in (2, *FEVER_COMBOS):
        heights.append(max(rect.height for rect in rects_of(gauge.draw(gauge.read()))))
    assert heights == sorted(set(heights))


@pytest.mark.parametrize(("size", "touch"), SCREENS)
def test_a_busy_hud_fits_beside_any_buttons_in_the_same_groups(size, touch):
    hud, world = hud_and_world(size, touch)
    world.score, world.lives, world.life.combo = 234_567, 12, 123
    count = len(shown(hud, world))
    for buttons in (1, 2, 3, 4):
        groups = shown(hud, world, buttons)
        taken = [hud.button_rect(index) for index in range(buttons)]
        rects = [rect for group in groups for rect in rects_of(group)]
        assert len(groups) == count
        assert all(map(hud.layout.safe.contains, rects + taken))
        assert not any(it.collidelistall([*taken, hud.layout.camera.field]) for it in rects)
        inked = [[it.get_bounding_rect().move(at) for it, at in group] for group in groups[1:]]
        for one, other in combinations(inked, 2):
            assert not any(rect.collidelistall(other) for rect in one)


@pytest.mark.parametrize(("size", "touch"), SCREENS)
def test_a_boss_is_introduced_inside_the_field(size, touch):
    hud, world = hud_and_world(size, touch)
    captions = CAPTIONS._replace(banner=world.level.name, hint=world.level.hint, prompt="Tap")
    card = rects_of(shown(hud, world, captions=captions)[-1])
    assert all(map(hud.layout.camera.field.contains, card))
    assert any(it.width == it.height > 30 for it in card)  # its portrait


@pytest.mark.parametrize(("size", "is_loaded"), [(PHONE, False), (DESKTOP, True)])
def test_only_a_wide_screen_loads_the_wide_instruments(size, is_loaded, monkeypatch):
    monkeypatch.delitem(sys.modules, "game.view.instruments.wide", raising=False)
    monkeypatch.delattr("game.view.instruments.wide", raising=False)
    shown(*hud_and_world(size))
    assert ("game.view.instruments.wide" in sys.modules) == is_loaded


def test_the_plate_of_effects_is_there_only_while_one_is_in_force():
    hud, world = hud_and_world(number=1)

    def foot():
        rects = [rect for group in shown(hud, world) for rect in rects_of(group)]
        return max(it.bottom for it in rects if it.left > hud.layout.camera.field.right)

    feet = []
    for world.life.effects in ({}, {"wide": 99}, {"wide": 99, "catch": 99}):
        feet.append(foot())
    assert feet == sorted(set(feet))
