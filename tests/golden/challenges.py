"""Record the golden challenges that are missing: `python -m tests.golden.challenges`."""

from game.formats.challenge import challenge_for, challenge_from_code
from game.rules.content import modes
from game.rules.content.styles import Style
from tests.formats.test_replay import played
from tests.golden.record import golden, write
from tests.rules.worlds import campaign_levels

SETUPS = {
    "campaign": modes.campaign(7, Style("hard", "curved"), campaign_levels()[11], 12),
    "run": modes.run(10, Style(), 3, "tesla", ["twin"]),
    "daily": modes.daily(20_822),
}


def recorded(setup):
    code = challenge_for(played(setup, 3000), None, 500)
    rival, _ = challenge_from_code(code)
    result = [rival.score, rival.level, rival.score_at(1000)]
    return {"code": code, "seed": setup.seed, "result": result}


if __name__ == "__main__":
    stored = golden("challenges.json")
    write(
        "challenges.json", stored | {it: recorded(SETUPS[it]) for it in SETUPS if it not in stored}
    )
