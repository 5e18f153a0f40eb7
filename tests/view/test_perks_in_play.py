from itertools import combinations, pairwise

import pygame
import pytest

from game import physics
from game.rules import bricks
from game.rules.content.paddles import PADDLES
from game.rules.content.perks import RUN_PERKS
from game.rules.events import Event
from game.view.badges import badge
from game.view.moments.perk_view import SIGN_SIZE
from game.view.moments.run_skin import RunSkin
from game.view.paint import rects_of
from game.view.sprites import paddle_image
from game.view.theme import CYAN, RED, WHITE
from tests.player import Player
from tests.view.runs import EVOLUTIONS, LARGE_BUILD, SIZES, playing
from tests.view.test_drawing import Twin

MIDDLE = 200, 300


def as_bytes(*images):
    return tuple(pygame.image.tobytes(image, "RGBA") for image in images)


@pytest.mark.parametrize("touch", [True, False])
@pytest.mark.parametrize("size", [*SIZES, (375, 553), (390, 631)])
def test_a_large_build_shows_whole_and_hides_nothing(size, touch):
    player = playing(LARGE_BUILD, size, touch=touch)
    player.world.life.combo = 12
    player.world.life.effects |= {"wide": 500, "slow": 500}
    player.frames()
    play, layout = player.app.shell.top, player.app.shell.layout
    badges = rects_of(play.build_view.sprites)[-len(LARGE_BUILD) :]
    figures = [rect for group in play.hud.groups[:-1] for rect in rects_of(group)]
    lane = play.camera.box(0, 500, 400, 100)
    others = [*figures, lane, *[placed.rect for placed in play.page.placed]]
    assert len(badges) == len(LARGE_BUILD)
    assert all(layout.safe.contains(it) and it.width >= 15 for it in badges)
    assert not any(it.collidelistall(others) for it in badges)
    assert not any(one.colliderect(other) for one, other in combinations(badges, 2))


def test_the_build_keeps_clear_of_room_that_a_screen_has_taken():
    player = playing(LARGE_BUILD)
    play = player.app.shell.top
    taken = play.build_view.rects[0].copy()
    play.taken_room = lambda: taken
    player.frames()
    assert not play.build_view.area.colliderect(taken)


def test_the_heading_has_the_act_and_the_level():
    assert playing(["twin"]).state["text"] == ["Run · Act 1 · Level 1"]


@pytest.mark.parametrize("name", RUN_PERKS)
def test_a_perk_that_acts_lights_its_badge_and_shows_its_sign(name):
    player = playing([name])
    player.frames(16, seconds=0.25)  # some act as the level begins
    play = player.app.shell.top
    resting = play.build_view.sprites
    play.view.perks.react([Event(RUN_PERKS[name].shows_on or "perk", *MIDDLE, 1, name)])
    player.frames()
    sign = badge(RUN_PERKS[name], round(SIGN_SIZE * play.camera.scale))
    (place,) = rects_of([it for it in player.app.canvas.shown.movers if it[0] is sign])
    assert place.collidepoint(play.camera.to_screen(*MIDDLE))
    assert play.build_view.sprites != resting
    player.frames(60)
    assert (play.build_view.sprites, play.view.effects.sprites(0)) == (resting, [])


@pytest.mark.parametrize("frames_apart", [1, 7, 13, 26])
def test_no_sign_or_badge_flashes_three_times_a_second(frames_apart):
    player = playing(LARGE_BUILD)
    play, signs, lit = player.app.shell.top, set(), []
    for frame in range(240):
        if frame % frames_apart == 0:
            play.react([Event("perk", *MIDDLE, name=name) for name in LARGE_BUILD])
        player.frames()
        signs |= {flash.born for flash in play.view.effects.words.flashes}
        lit.append(LARGE_BUILD[0] in play.view.perks.lit)
    lightings = [frame for frame, pair in enumerate(pairwise([False, *lit])) if pair == (0, 1)]
    assert min(later - earlier for earlier, later in pairwise(sorted(signs))) > 1 / 3
    assert all(later - earlier > 20 for earlier, later in pairwise(lightings))


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_a_mark_stays_on_its_brick_when_that_moves(size):
    player = playing(["hive"], size, touch=True)
    world, play = player.world, player.app.shell.top
    moving = next(
        level
        for number in range(2, 15)
        if (level := world.level_for(number, 0)).script.moves and not level.has_boss
    )
    world.levels[-1] = moving
    world.set_board()
    cells = {cell for part in world.stage.parts if part.moves for cell in part.cells}
    cell = world.board.marks["hive"] = max(cells & set(bricks.breakable_cells(world)))
    places = set()
    for _ in range(5):
        player.frames(20)
        (mark,) = play.view.perks.marks()
        assert mark in player.app.canvas.shown.movers
        x, y = play.camera.to_screen(*world.stage.centre(cell))
        assert pygame.Rect(x - 1, y - 1, 3, 3).collidepoint(rects_of([mark])[0].center)
        places.add((x, y))
    assert len(places) > 1


def looks_of(perks):
    skin = playing(perks).app.shell.top.view.effects.skin
    return as_bytes(
        skin.ball(6, WHITE, CYAN, 0),
        *[image for image, _ in skin.trail(6, CYAN, 0)],
        skin.paddle(physics.paddle_capsule(0, 0, 90, 12, 0), CYAN),
        *map(skin.shot, ("bolt", "rocket")),
        *skin.blast(42),
        skin.lightning(0, is_calm=False),
    )


def test_each_evolution_looks_different_in_play():
    looks = {looks_of([name]) for name in ["spare", *EVOLUTIONS]}
    assert len(looks) == len(EVOLUTIONS) + 1


def test_the_ball_stays_white_under_every_evolution():
    skin = RunSkin(playing(EVOLUTIONS).world, 2)
    image = skin.ball(6, WHITE, CYAN, 3)
    x, y = image.get_rect().center
    rim = [(x + dx, y + dy) for dx, dy in ((0, 0), (9, 0), (-10, 0), (0, 9), (0, -10))]
    assert min(min(image.get_at(point)) for point in rim) > 245


@pytest.mark.parametrize("perk", ["spare", "aegis"])
@pytest.mark.parametrize(("width", "rise"), [(40, 0), (90, 0), (135, 8)])
def test_each_paddle_has_its_own_look_within_its_true_shape_and_shows_a_warning(width, rise, perk):
    world, capsule = playing([perk]).world, physics.paddle_capsule(0, 0, width, 12, rise)
    plain, looks = pygame.mask.from_surface(paddle_image(capsule, 2, RED), 240), set()
    for name in PADDLES:
        world.setup = world.setup._replace(plan=world.setup.plan._replace(paddle=name))
        image = RunSkin(world, 2).paddle(capsule, RED)
        solid = pygame.mask.from_surface(image, 240)
        assert solid.overlap_area(plain, (0, 0)) == plain.count() > 0.99 * solid.count()
        red = pygame.mask.from_threshold(image, RED, (90, 40, 40, 255))
        assert red.overlap_area(solid, (0, 0)) > 0.08 * solid.count()
        looks.add(as_bytes(image))
    assert len(looks) == len(PADDLES)


def test_a_storm_shows_a_few_bolts_at_once_from_a_few_sprites():
    player = playing(["tempest"], (844, 390), touch=True)
    play, bolts = player.app.shell.top, set()
    for frame in range(120):
        play.react([Event("lightning", 30 + frame, 60 + 3 * frame)] * 5)
        player.frames()
        showing = [it for it, _ in play.view.effects.sprites(0) if it.get_width() > 300]
        assert len(showing) <= 2
        bolts |= set(showing)
    assert 1 < len(bolts) <= 3


@pytest.mark.parametrize("size", [(320, 568), (700, 330)])
def test_changed_rectangles_give_the_pixels_of_a_full_redraw_with_every_perk(size):
    player = playing(list(RUN_PERKS), size, touch=True)
    twin, lit = Twin(player), set()
    with player.autopilot() as play:
        for _ in range(150):
            player.frames(seconds=1 / 24)
            lit |= set(play.view.perks.lit)
    assert (twin.partial_frames > 100, len(lit) > 10) == (True, True)


@pytest.mark.parametrize("kind", ["perk", "beam", "arc", "evolve"])
def test_what_a_perk_does_is_seen_and_heard(kind):
    player = playing(["prism"])
    play = player.app.shell.top
    play.react([Event(kind, *MIDDLE, name="prism")])
    effects = play.view.effects
    assert (len(effects.flashes + effects.words.flashes), player.host.played[-1][0]) == (1, kind)


def test_a_game_without_perks_has_no_view_of_them():
    play = Player("mode=cabinet").app.shell.top
    assert (play.view.perks, play.build_view) == (None, None)
