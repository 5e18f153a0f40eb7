"""How long each level takes a beginner and an expert, who wins it, and what banking is worth.

With a file of levels and the number of its first as arguments, it measures only those.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from game.autopilot.pilot import BEGINNER, EXPERT, STRAIGHT_SHOOTER
from game.autopilot.trial import Trial
from game.levels.packs import parse_pack
from game.rules.content import modes
from game.rules.content.styles import Style
from game.rules.stars import stars_earned
from tests.rules.worlds import campaign_levels

SEEDS = range(1, 12)
BOSS_SEEDS = range(1, 46)  # their games vary more
COLUMNS = "seconds  lives   won  last tenth  longest spell   par"
LEVEL_SECONDS, BOSS_SECONDS = (40, 120), (60, 150)
BANKERS = {
    "seeks banks": EXPERT,
    "ignores them": EXPERT._replace(bank_worth=0),
    "shoots straight": STRAIGHT_SHOOTER,
}


class Result(NamedTuple):
    seconds: float
    lives_lost: int
    is_won: bool  # with the lives that a player has
    last_tenth: float
    spell: float
    is_cleared: bool
    is_in_par: bool
    score: int


def measure(job):
    trial = Trial(*job)
    world, fewest_lives = trial.world, trial.world.lives
    spare_lives = world.lives - job[0].tuning.lives
    while not trial.finished:
        trial.play(60)
        fewest_lives = min(fewest_lives, world.lives)
    breaks = trial.break_ticks or [0]
    return Result(
        trial.seconds,
        world.board.lives_lost,
        trial.cleared and fewest_lives > spare_lives,
        1 - breaks[max(len(breaks) * 9 // 10 - 1, 0)] / world.tick,
        trial.longest_stall_ticks / world.tuning.ticks_per_second,
        trial.cleared,
        stars_earned(world)[2],
        world.score,
    )


def summary(results, wanted=(0, 1000)):
    seconds, lives, won, last_tenth, spell, cleared, in_par, _ = zip(*results, strict=True)
    mark = " " if wanted[0] <= median(seconds) <= wanted[1] else "!"
    return (
        f"{median(seconds):6.0f}{mark} {mean(lives):6.1f} {mean(won):5.0%}"
        f" {median(last_tenth):11.0%} {median(spell):9.1f} ({max(spell):2.0f}) {mean(in_par):5.0%}"
    ) + ("" if all(cleared) else " NOT CLEARED")


def table(pool, rows, group_size, group_name):
    print(f"{'':22}| {'beginner':{len(COLUMNS)}} | expert\n{'':22}| {COLUMNS} | {COLUMNS}")
    group = [[], []]
    for count, (name, setups) in enumerate(rows, 1):
        wanted = BOSS_SECONDS if setups[0].levels[0].has_boss else LEVEL_SECONDS
        results = [
            list(pool.map(measure, [(s, skill) for s in setups])) for skill in (BEGINNER, EXPERT)
        ]
        print(f"{name:22}| {' | '.join(summary(it, wanted) for it in results)}", flush=True)
        group = [old + new[: len(SEEDS)] for old, new in zip(group, results, strict=True)]
        if count % group_size == 0:
            name = f"== {group_name} {count // group_size}"
            print(f"{name:22}| {summary(group[0])} | {summary(group[1])}")
            group = [[], []]


def campaign_rows(levels, first_number=1):
    return [
        (f"{n:2} {level.name}", [modes.campaign(seed, Style(), level, n) for seed in seeds])
        for n, level in enumerate(levels, first_number)
        for seeds in [BOSS_SEEDS if level.has_boss else SEEDS]
    ]


def compare_bankers(pool, rows):
    print("The expert's mean score over the campaign, three games a level, when it")
    setups = [setup for _, setups in rows for setup in setups[:3]]
    for name, skill in BANKERS.items():
        results = list(pool.map(measure, [(setup, skill) for setup in setups]))
        score, seconds = mean(it.score for it in results), mean(it.seconds for it in results)
        print(f"  {name:16}{score:8.0f} in {seconds:.0f} s")


def main(path="", first_number="1"):
    print(f"Pacing on Normal: medians of {len(SEEDS)} games, or of {len(BOSS_SEEDS)} for a boss.")
    print("Lives are the mean lost. The worst spell without progress is in brackets.")
    print("A ! marks a time outside the level's or the boss's range.")
    with ProcessPoolExecutor() as pool:
        if path:
            levels = parse_pack(Path(path).read_text(), path)
            table(pool, campaign_rows(levels, int(first_number)), 12, "world")
            return
        campaign = campaign_rows(campaign_levels())
        table(pool, campaign, 12, "world")
        compare_bankers(pool, campaign)


if __name__ == "__main__":
    main(*sys.argv[1:])
