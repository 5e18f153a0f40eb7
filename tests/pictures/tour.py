"""`python -m tests.pictures.tour FOLDER` saves every screen, world and boss at three sizes."""

import os
import sys
from pathlib import Path

import pygame

from game.formats.level_code import level_to_code
from tests.player import Player
from tests.rules.worlds import campaign_levels
from tests.screens.runs import clear_levels, lose, lost_game, with_everything_open, won_game
from tests.view import runs

DEVICES = {(390, 844): True, (844, 390): True, (1440, 900): False}  # size: whether it has touch
MENUS = (
    "campaign", "records", "run-start", "daily", "collection", "paddles", "feats", "history",
    "settings", "keys", "credits", "help", "my-levels", "games", "ending", "editor",
)  # fmt: skip


def menus(**device):
    storage = with_everything_open()
    for mode in ("run", "daily"):
        lost_game(mode, storage, levels=2)
    yield "first visit", Player(**device)
    player = Player("mode=campaign", storage=storage, **device)
    player.play_well()
    yield "won", player
    challenge = player.host.shared
    player.tap_id("challenge")
    yield "challenge", Player(challenge[-1].partition("#")[2], **device)
    yield "replay", Player(f"replay={player.state['replay']}", **device)
    player.tap_id("menu")
    yield "title", player
    for route in MENUS:
        title = player.app.shell.top
        player.app.shell.open(route)
        yield route, player
        del player.app.shell.stack[player.app.shell.stack.index(title) + 1 :]
    for mode in ("campaign", "cabinet"):
        player = Player(f"mode={mode}", **device)
        lose(player)
        yield f"{mode} lost", player


def a_run(**device):
    player = runs.at_offer(runs.LARGE_BUILD[:6], **device)
    yield "perks", player
    clear_levels(player)
    while player.state["screen"] != "next-level":
        player.tap(player.labels[0])
    yield "next level", player
    player.take_first_choices()
    with player.autopilot():
        yield "run", player
    player.tap_id("pause")
    yield "pause", player
    player = runs.at_offer(["gunner"], **device)
    runs.offer(player, "turret")
    player.tap_id("perk-turret")
    yield "evolution", player
    yield "run lost", lost_game(levels=3, **device)
    yield "run won", won_game(**device)
    yield "daily lost", lost_game("daily", levels=6, **device)


def worlds(**device):
    levels = campaign_levels()
    for level, following in zip(levels, levels[1:], strict=False):  # noqa: RUF007
        for shown in (level, following) if following.has_boss else ():
            player = Player(f"level={level_to_code(shown)}", **device)
            with player.autopilot():
                player.frames(90, seconds=1 / 30)
                yield shown.name, player


def tour(**device):
    for part in (menus, a_run, worlds):
        for name, player in part(**device):
            player.app.shell.notice.update(60)
            player.frames(75, seconds=1 / 30)  # flourishes end
            yield name, player


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for size, touch in DEVICES.items():
        folder = Path(sys.argv[1], "{}x{}".format(*size))
        folder.mkdir(parents=True, exist_ok=True)
        for number, (name, player) in enumerate(tour(size=size, touch=touch)):
            pygame.image.save(player.screen, folder / f"{number:02} {name}.png")
