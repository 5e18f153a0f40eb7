"""Flashes are counted as WCAG 2.3.1 counts them, from the pixels on the screen."""

import pygame
import pytest

from game.formats.level_code import level_to_code
from game.rules.content.perks import RUN_PERKS
from tests.player import Player
from tests.rules.worlds import level_of
from tests.view.runs import playing

RATE = 30  # frames a second
PATCH = 40  # CSS pixels; a ball that flies through one does not make it flash
STEP = 0.1  # of relative luminance; a flash is one such step up and one down
LINEAR = [(value / 255) ** 2.2 for value in range(256)]


def luminances(screen):
    small = pygame.transform.smoothscale(screen, [side // PATCH for side in screen.get_size()])
    rgb = [LINEAR[value] for value in pygame.image.tobytes(small, "RGB")]
    return [
        0.2126 * rgb[n] + 0.7152 * rgb[n + 1] + 0.0722 * rgb[n + 2] for n in range(0, len(rgb), 3)
    ]


def most_flashes_a_second(film):
    most = 0
    for patch in zip(*film, strict=True):
        turns, way, darkest, brightest = [], 0, patch[0], patch[0]
        for frame, now in enumerate(patch):
            darkest, brightest = min(darkest, now), max(brightest, now)
            step = (now - darkest >= STEP) - (brightest - now >= STEP)
            if step:
                turns += [frame] * (step != way)
                way, darkest, brightest = step, now, now
        for first in turns:
            most = max(most, sum(first <= turn < first + RATE for turn in turns) // 2)
    return most


def filmed(player, seconds):
    film = []
    with player.autopilot() as screen:
        while len(film) < seconds * RATE:
            if player.app.shell.top is not screen:
                break
            player.frames(seconds=1 / RATE)
            film.append(luminances(player.screen))
    return film


def wildest_build(*, is_calm):
    player = playing(list(RUN_PERKS))
    player.host.prefers_reduced_motion = is_calm
    return player


def test_a_strobe_is_counted():
    assert most_flashes_a_second([[0.05, 0.2 * (n // 3 % 2)] for n in range(60)]) == 5
    assert most_flashes_a_second([[n / 60] for n in range(60)]) == 0


def test_the_wildest_build_flashes_at_most_three_times_a_second():
    player, most = wildest_build(is_calm=False), []
    while player.world.number <= 5:
        player.take_first_choices()
        most.append(most_flashes_a_second(filmed(player, 60)))
    assert 0 < max(most) <= 3


def test_with_reduced_motion_the_wildest_build_neither_shakes_nor_stops():
    player = wildest_build(is_calm=True)
    with player.autopilot() as screen:
        while player.world.in_play:
            tick = player.world.tick
            player.frames(seconds=1 / RATE)
            assert player.world.tick == tick + 4 or not player.world.in_play
            assert player.app.canvas.shown.shake == (0, 0)
            assert screen.view.effects.shaken_at < 0


@pytest.mark.parametrize("world", range(6))
def test_with_reduced_motion_a_place_is_still(world):
    def pictures(is_calm):
        level = level_of("r")._replace(palette=world + 1)
        player = Player(f"level={level_to_code(level)}")
        player.host.prefers_reduced_motion = is_calm
        player.frames(2, seconds=1)
        seen = set()
        for _ in range(12):
            player.frames(seconds=0.2)
            seen.add(pygame.image.tobytes(player.screen, "RGB"))
        return len(seen)

    assert pictures(is_calm=True) == 1 < pictures(is_calm=False)
