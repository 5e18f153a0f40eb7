"""Steps that the tests of saves share."""

import pygame

from game.folder.campaign import record_key
from game.saves import backup
from tests.player import Player


def mid_rally(link="", storage=None, ticks=500):
    player = Player(link, storage=storage)
    player.play_well(lambda: player.world.tick > ticks)
    return player


def leave(player):
    player.send(pygame.WINDOWFOCUSLOST)
    return player.host.storage


def saves_in(storage):
    """As a later visit finds them."""
    return Player("autopilot=1", storage=storage).app.shell.saves


def saved_seeds(storage):
    return sorted(game.seed for game in saves_in(storage).games.saved())


def stars_in(storage, number=1):
    profile = saves_in(storage).profile
    return profile.best(record_key(profile.campaign.level(number)), "stars")


def exported(player):
    (content,) = backup.export(player.app.shell.saves)
    return content.encode()


def game_key(storage):
    (key,) = [key for key in storage if key.startswith("game-")]
    return key
