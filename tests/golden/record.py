"""Record the golden replays that are missing: `python -m tests.golden.record`.

One that exists is never recorded again. It stands for the replays that players have shared.
"""

import json
from pathlib import Path

from game.rules import modes
from game.rules.autopilot import Autopilot
from game.rules.game import Game
from game.rules.replay import replay_to_code
from tests.rules.worlds import campaign_levels, wild_commands, wild_game

FOLDER = Path(__file__).parent


def piloted(setup):
    game, pilot = Game(setup), Autopilot()
    while not game.world.over:
        game.advance(pilot.command(game.world))
    return game


def wild(seed):
    game = wild_game(seed)
    for _, command in zip(range(9000), wild_commands(game, seed), strict=False):
        game.advance(command)
    return game


GAMES = {
    "cabinet.replay": lambda: piloted(modes.cabinet(7)),
    "campaign-curved-weighted.replay": lambda: piloted(
        modes.campaign(5, modes.Style("hard", "curved", "weighted"), campaign_levels()[47], 48)
    ),
    "run-1.replay": lambda: wild(2),
    "run-2.replay": lambda: wild(5),
}


def main():
    results = json.loads((FOLDER / "results.json").read_text())
    for name in sorted(GAMES.keys() - results.keys()):
        replay = GAMES[name]().replay()
        (FOLDER / name).write_text(replay_to_code(replay) + "\n")
        results[name] = {key: getattr(replay.result, key) for key in ("tick", "score", "digest")}
    (FOLDER / "results.json").write_text(json.dumps(results, indent=2) + "\n")


if __name__ == "__main__":
    main()
