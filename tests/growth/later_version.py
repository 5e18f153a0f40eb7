"""Runs in a copy of the project that has the rows of test_new_rows.py. Prints what it stored."""

import json

import pygame

from game.formats.level_code import level_to_code
from game.formats.recorded_game import Game
from game.formats.replay import replay_from_code, replay_to_code, result_of, verify
from game.formats.snapshot import digest
from game.playthrough.playthrough import Options
from game.rules.content import modes
from game.rules.content.styles import Style
from game.screens.play import flow
from tests.golden.record import FOLDER, golden
from tests.player import Player
from tests.rules.worlds import level_of
from tests.saves.visits import exported, leave


def verified(code):
    replay = replay_from_code(code)
    return result_of(verify(replay)) == replay.result


def all_pages(player):
    labels = []
    for _ in range(8):
        labels += [placed.button.label for placed in player.app.shell.top.page.placed]
        player.press(pygame.K_PAGEDOWN)
    return labels


def play_the_brick_and_the_power_up(storage):
    code = level_to_code(level_of("r " * 13, "y§ gß " * 6 + "y§"))
    player = Player(f"level={code}&seed=1", storage=storage)
    player.play_well(lambda: "odd drop" in player.world.life.effects)
    player.play_well(lambda: player.world.board.level_counts.get("odd brick"))
    assert player.world.life.effects["odd drop"] and player.world.board.level_counts["odd brick"]
    player.tap("Pause", "Keep level", "Resume")
    player.play_well()
    return code, player.state["replay"]


def play_the_perk(storage):
    player = Player("mode=cabinet", storage=storage)
    setup = modes.run(1, Style())
    only, plan = {"odd perk": setup.perks["odd perk"]}, setup.plan._replace(gifts=())
    flow.play(player.app.shell, setup._replace(perks=only, plan=plan), Options())
    player.play_well()
    player.tap("odd perk")
    player.play_well(
        lambda: player.world.board.bricks_left < player.world.board.bricks_at_start - 9
    )
    resumed = Player(storage=dict(leave(player)))
    resumed.tap("Continue")
    assert resumed.state["digest"] == player.state["digest"]
    assert resumed.world.throwaway_count == player.world.throwaway_count > 0
    assert "odd perk" in resumed.world.streams
    player.world.chance_for("odd perk").share()
    assert player.state["digest"] != resumed.state["digest"]
    return replay_to_code(resumed.app.shell.top.replay())


def look_at_the_menus(storage):
    player = Player(storage=storage)
    player.tap("Help", "Bricks")
    assert "odd brick" in all_pages(player)
    player.tap("Drops")
    assert "odd drop" in all_pages(player)
    player.tap("Back", "My Levels", "New level", "All bricks")
    assert "odd brick" in all_pages(player)
    player.tap("Back", "odd brick", "Bonus")
    assert "odd drop" in all_pages(player)
    player.tap("Back", "Back", "Back", "Settings", "odd setting", "Paddle shape")
    assert player.app.shell.settings["odd setting"] == "never"
    return exported(player).decode()


def main():
    storage = {}
    level, brick_replay = play_the_brick_and_the_power_up(storage)
    replays = [brick_replay, play_the_perk(storage)]
    export = look_at_the_menus(storage)

    goldens = [(FOLDER / name).read_text() for name in golden("results.json")]
    assert all(map(verified, [*replays, *goldens, *golden("behaviours.json").values()]))
    for record in golden("mid-rally-1.json").values():
        assert digest(Game.from_record(record).world) == record["world"]["digest"]
    cabinet = Game(modes.cabinet(1)).replay()
    made = {"level": level, "replays": replays, "storage": storage, "export": export}
    print(json.dumps(made | {"cabinet": replay_to_code(cabinet)}))


if __name__ == "__main__":
    main()
