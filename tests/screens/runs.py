"""Steps that the tests of Runs share. A level ends at once, as if it had been played."""

import itertools

import pygame

from game.playthrough.dates import SECONDS_A_DAY, date_of
from game.playthrough.feats import COUNT, FEATS
from game.playthrough.news import take_news
from game.playthrough.progress import RUNS, wins_key
from game.rules.acts import RUN_LEVELS
from game.rules.content.paddles import PADDLES
from game.rules.content.tiers import TIERS
from tests.player import FakeHost, Player

DAY = 20_833  # on which the tests' clock starts


def move_to_day(day):
    FakeHost.dates = itertools.count(day * SECONDS_A_DAY + 3600, 0.1)


def _end_level(player, arrange):
    player.take_first_choices()
    play = player.app.shell.top
    player.press(pygame.K_SPACE)
    player.until(lambda: player.world.life.phase == "rally")
    player.world.score += 100
    arrange(player.world)
    player.until(lambda: player.app.shell.top is not play, seconds=0.25)


def clear_levels(player, count=1, lives_lost=0, seconds=0):
    def arrange(world):
        world.board.bricks_left, world.board.lives_lost = 0, lives_lost
        world.board.health[:] = [0] * len(world.board.health)
        world.board.boss_health = 0
        world.board.level_ticks += world.tuning.ticks(seconds)

    for _ in range(count):
        _end_level(player, arrange)


def lose(player):
    def arrange(world):
        world.lives, world.life.balls = 1, []

    _end_level(player, arrange)


def lost_game(mode="run", storage=None, levels=0, **options):
    player = Player(f"mode={mode}", storage=storage, **options)
    clear_levels(player, levels)
    lose(player)
    return player


def won_game(mode="run", storage=None, **options):
    player = Player(f"mode={mode}", storage=storage, **options)
    clear_levels(player, RUN_LEVELS)
    return player


def with_everything_open():
    """The storage of a player who has every paddle, perk and tier, and has been told so."""
    player = Player("autopilot=1")
    profile = profile_of(player)
    bests = {feat.key: {COUNT: feat.goal} for feat in FEATS.values() if feat.in_run}
    bests |= {wins_key(paddle): {"tier": len(TIERS)} for paddle in PADDLES}
    bests |= {f"daily {date_of(day)}": {"combo": 1000} for day in range(7)}
    profile.achieve_all(bests | {RUNS: {"played": 50}})
    take_news(profile)
    return player.host.storage


def profile_of(player):
    return player.app.shell.saves.profile


def all_text(player):
    """What a screen reader hears of the screen."""
    return player.app.shell.top.spoken()
