"""What follows the last boss of a Run."""

import pytest

from game.formats.replay import replay_from_code, verify
from game.playthrough.playthrough import Options
from game.rules.acts import ACT_LEVELS, RUN_LEVELS
from game.rules.content import modes
from game.rules.content.styles import Style
from game.screens.play import flow
from tests.player import Player
from tests.rules.worlds import level_of
from tests.saves.visits import leave, saved_seeds


@pytest.fixture(scope="module")
def at_summit():
    """The storage of a player who has closed the game at the victory."""
    act = *[level_of("o* " * 13)] * (ACT_LEVELS - 1), level_of("r$ " * 13, "Boss: 3")
    player, levels = Player("mode=cabinet"), act * (RUN_LEVELS // ACT_LEVELS)
    flow.play(player.app.shell, modes.run(1, Style())._replace(levels=levels), Options())
    while "go-on" not in player.ids:
        player.play_well()
    assert player.world.number == RUN_LEVELS
    assert verify(replay_from_code(player.state["replay"])).score == player.world.score
    return leave(player)


def continued(storage):
    player = Player(storage=dict(storage))
    player.tap("Continue")
    player.frames()
    return player


def test_going_on_leads_through_the_choices_to_the_sequel_even_across_a_reload(at_summit):
    player = continued(at_summit)
    player.tap_id("go-on")
    while player.state["offer"]:
        assert player.state["screen"] in ("perks", "evolution")
        player.tap(player.labels[0])
    player = continued(leave(player))
    player.tap_id("go-on")
    assert len(player.state["routes"]) == 2
    player.take_first_choices()
    assert (player.state["screen"], player.state["level"]) == ("play", RUN_LEVELS + 1)


def test_finishing_ends_the_game_and_it_is_in_the_history_once(at_summit):
    player = continued(at_summit)
    player.tap_id("finish")
    assert (player.state["screen"], saved_seeds(player.host.storage)) == ("menu", [])
    assert [run.result for run in player.app.shell.saves.profile.history.runs()] == ["won"]
