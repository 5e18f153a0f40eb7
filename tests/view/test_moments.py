import pygame
import pytest

from game import physics
from game.formats.level_code import level_to_code
from game.rules.fever import FEVER_COMBOS
from game.view.moments import tempo
from tests.player import Player
from tests.rules.worlds import SPARE, level_of
from tests.view.test_drawing import Twin, pixels

ONE_BRICK = ". . . . . . r . . . . . ."


def aimed_at_the_middle(*rows, is_calm=False):
    """In a rally, with the ball on its way up to the first row's middle brick."""
    player = Player(f"level={level_to_code(level_of(*rows))}")
    player.host.prefers_reduced_motion = is_calm
    player.press(pygame.K_SPACE)
    x, y = player.world.stage.centre(6)
    player.world.life.balls[0].body = physics.Ball(x, y + 120, 0, -360, 6)
    return player


def ticks_in_frames(player, count):
    ticks = []
    for _ in range(count):
        before = player.world.tick
        player.frames()
        ticks.append(player.world.tick - before)
    return ticks


def heard(player):
    return [name for name, *_ in player.host.played]


def test_a_blast_holds_the_game_still_for_a_beat():
    player = aimed_at_the_middle(ONE_BRICK.replace("r", "o*"), SPARE, SPARE)
    ticks = ticks_in_frames(player, 60)
    assert ticks.count(0) == 4
    assert ticks[-10:] == [2] * 10


def test_the_last_brick_falls_in_slow_motion():
    player = aimed_at_the_middle(ONE_BRICK)
    ticks = []
    while player.world.in_play:
        ticks += ticks_in_frames(player, 1)
    assert (ticks[:8], sum(ticks[-13:-1])) == ([2] * 8, 6)
    effects = player.app.shell.top.view.effects
    began = effects.now
    player.frames(30)
    assert effects.now - began == pytest.approx(0.5 * tempo.SLOW)
    assert "last brick" in heard(player)


def test_a_press_ends_the_slow_approach():
    player = aimed_at_the_middle(ONE_BRICK)
    player.until(lambda: ticks_in_frames(player, 1) != [2])
    player.finger(pygame.FINGERDOWN, 195, 700)
    assert ticks_in_frames(player, 2) == [2, 2]


def test_no_flourish_changes_a_tick():
    def outcome(is_calm):
        player = aimed_at_the_middle(". . . . . r o* r . . . . .", is_calm=is_calm)
        player.until(lambda: not player.world.in_play)
        return player.state["tick"], player.state["score"]

    assert outcome(is_calm=True) == outcome(is_calm=False)


def test_a_press_skips_the_finale_unless_it_was_meant_for_play():
    player = aimed_at_the_middle(ONE_BRICK)
    player.until(lambda: not player.world.in_play)
    player.tap_at(200, 700)
    player.frames(30)
    assert player.state["screen"] == "play"
    player.tap_at(200, 700)
    assert player.state["screen"] == "results"


def test_bricks_fly_in_until_a_press():
    player = Player()
    player.frames(6)
    flying = pixels(player.screen)
    assert 0 < player.app.shell.top.view.stage.share < 0.5
    assert heard(player) == ["arrive"]
    player.press(pygame.K_UNKNOWN, pygame.K_LEFT)
    assert player.app.shell.top.view.stage.share == 1
    assert pixels(player.screen) != flying


def test_cabinet_keeps_an_even_pace():
    player = Player("mode=cabinet")
    player.frames(3)
    assert (player.app.shell.top.view.stage.share, heard(player)) == (1, [])


def test_each_tier_of_the_combo_has_its_own_frame_and_trail():
    frames, trails = set(), set()
    for tier, combo in enumerate((0, *FEVER_COMBOS)):
        player = aimed_at_the_middle(SPARE, SPARE)
        player.world.life.combo = combo
        player.frames(14)
        view = player.app.shell.top.view
        frames.add(pixels(player.app.canvas.still.subsurface(view.camera.box(0, 300, 40, 99))))
        trails.add(len(view.balls.movers(0, view.fever.tier, moving=False)))
        assert (f"fever {tier}" in heard(player)) == (tier > 0)
    assert len(frames) == len(trails) == 4


def test_words_in_the_field_never_overlap():
    player = Player("mode=stress")
    words, most = player.app.shell.top.view.effects.words, 0
    for _ in range(200):
        player.frames(seconds=1 / 30)
        rects = [
            image.get_rect(topleft=at).inflate(-2, -2) for image, at in words.sprites(words.now)
        ]
        most = max(most, len(rects))
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
    assert most > 3


def test_a_screen_opens_from_the_middle_and_then_rests():
    player = Player(transitions=True)
    player.frames(60)
    twin = Twin(player)
    player.tap("Pause")
    player.frames(30)
    edge, middle = pygame.Rect(0, 0, 390, 120), pygame.Rect(0, 400, 390, 40)
    before = [pixels(player.screen.subsurface(rect)) for rect in (edge, middle)]
    player.tap("Settings")
    after = [pixels(player.screen.subsurface(rect)) for rect in (edge, middle)]
    assert (after[0] == before[0], after[1] == before[1], player.app.resting) == (
        True,
        False,
        False,
    )
    player.frames(30)
    assert player.app.resting
    twin.full.shown = None
    twin.full.draw(player.app.shell.scene())
    assert pixels(player.screen) == pixels(twin.full.screen)


def test_with_reduced_motion_a_screen_opens_at_once():
    player = Player(transitions=True)
    player.host.prefers_reduced_motion = True
    player.tap("Pause")
    assert player.app.resting


def test_the_frame_follows_a_rising_combo_at_once_but_does_not_flicker():
    lights = Player().app.shell.top.view.fever
    shown = []
    for step, tier in enumerate((1, 2, 3, 0, 0, 0, 0, 0, 0, 1, 1)):
        lights.follow(tier, step * 0.11)
        shown.append(lights.tier)
    assert shown == [1, 2, 3, 3, 3, 3, 3, 0, 0, 0, 0]
