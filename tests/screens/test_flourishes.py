import pygame
import pytest

from game import text
from game.screens.progress.flourish import Cue
from game.view.canvas import Canvas
from game.view.confetti import confetti
from game.view.paint import rects_of
from tests.player import Player
from tests.screens.runs import all_text, clear_levels, lose
from tests.screens.test_run import check_fit
from tests.screens.test_screens import SIZES
from tests.view.runs import LARGE_BUILD, at_offer


def picture(surface):
    return pygame.image.tobytes(surface, "RGB")


def at_results(lives_lost=0, is_calm=False, **options):
    player = Player("mode=campaign", **options)
    player.host.prefers_reduced_motion = is_calm
    clear_levels(player, lives_lost=lives_lost)
    player.app.shell.notice.update(60)
    player.host.played.clear()
    return player


def sounds(player):
    return [name for name, _, _ in player.host.played]


@pytest.mark.parametrize(("lives_lost", "count"), [(0, 3), (1, 2)])
def test_the_score_counts_and_the_earned_stars_land_in_turn_and_then_it_rests(lives_lost, count):
    player = at_results(lives_lost)
    assert not player.app.resting
    player.frames(50, seconds=1 / 30)
    stars = [name for name in sounds(player) if name.startswith("star")]
    assert stars == [f"star {n + 1}" for n in range(count)]
    assert (sounds(player).count("count") > 3, player.app.resting) == (True, True)


def test_a_press_or_reduced_motion_shows_the_very_end_at_once():
    waited, pressed, calm = at_results(), at_results(), at_results(is_calm=True)
    waited.frames(10, seconds=0.2)
    pressed.read_the_screen()
    pressed.tap_at(1, 1)
    calm.frames()
    assert picture(waited.screen) == picture(pressed.screen) == picture(calm.screen)
    assert (pressed.app.resting, calm.app.resting, sounds(pressed)) == (True, True, [])


def test_a_button_works_before_the_flourish_is_over():
    player = at_results()
    assert player.app.shell.top.animated
    player.tap_id("next-level")
    assert (player.state["screen"], player.state["level"]) == ("play", 2)


def test_each_frame_of_a_flourish_is_as_if_drawn_afresh():
    player = at_results()
    shell = player.app.shell
    fresh = Canvas(player.screen.copy(), shell.layout, always_full=True)
    for _ in range(16):
        player.frames(seconds=0.1)
        fresh.draw(shell.scene())
        assert picture(fresh.screen) == picture(player.screen)


def test_only_a_beaten_record_is_stamped():
    player = at_results()
    assert text.NEW_RECORD() not in all_text(player)
    player.tap_id("play-again")
    player.world.score += 500
    lose(player)
    player.frames(10, seconds=0.2)
    assert (text.NEW_RECORD() in all_text(player), sounds(player).count("record")) == (True, 1)


@pytest.mark.parametrize("size", SIZES)
def test_a_poster_fits_and_its_confetti_keeps_off_the_score(size):
    player = at_results(size=size)
    check_fit(player)
    cues = player.app.shell.top.cues
    score = rects_of(next(cue for cue in cues if cue.sound == "count").motion(1))
    falling = max(cues, key=lambda cue: cue.seconds)
    pieces = [rect for step in range(20) for rect in rects_of(falling.motion(step / 20))]
    assert pieces
    assert not any(digit.collidelistall(pieces) for digit in score)


def test_confetti_has_all_fallen_by_its_end():
    assert confetti(pygame.Rect(0, 0, 300, 200), 10)(1) == []


def test_beats_are_spread_evenly_up_to_a_cues_end():
    cue = Cue(1, 2, list, "count", beats=4)
    assert [cue.beats_by(seconds) for seconds in (0, 1.4, 1.5, 2.9, 3, 9)] == [0, 0, 1, 3, 4, 4]


def test_cards_are_dealt_one_by_one():
    player = Player("mode=run&seed=5")
    player.frames(40)
    assert (sounds(player).count("card"), player.app.resting) == (3, True)


def test_a_picked_perks_badge_lands_on_its_place_in_the_build():
    player = at_offer(LARGE_BUILD[:4])
    player.world.run.picks = 2
    player.tap(player.labels[0])
    screen = player.app.shell.top
    ((badge, corner),) = next(it for it in screen.cues if it.sound == "star 1").motion(1)
    ((row, row_corner),) = next(it.content for it in screen.page.placed if it.button.id == "build")
    under = row.subsurface(badge.get_rect(topleft=corner).move(-row_corner[0], -row_corner[1]))
    assert under.get_bounding_rect() == badge.get_bounding_rect()
