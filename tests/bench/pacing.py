"""How long each level takes a beginner and an expert, and where the time goes."""

from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median

from game.autopilot.pilot import BEGINNER, EXPERT
from game.autopilot.trial import Trial
from game.rules.content import modes
from game.rules.content.styles import Style
from game.rules.stars import stars_earned
from tests.rules.worlds import campaign_levels, generated_setup

SEEDS = range(1, 12)
COLUMNS = "seconds  lives  last tenth  longest spell"


def measure(job):
    trial = Trial(*job).play_out()
    breaks, world = trial.break_ticks, trial.world
    last_tenth = 1 - breaks[-1 - max(len(breaks) // 10, 1)] / world.tick
    spell = trial.longest_stall_ticks / world.tuning.ticks_per_second
    return (
        trial.seconds,
        world.board.lives_lost,
        last_tenth,
        spell,
        trial.cleared,
        stars_earned(world)[2],
    )


def summary(results):
    seconds, lives, last_tenth, spell, cleared, in_par = zip(*results, strict=True)
    figures = f"{median(seconds):7.0f} {mean(lives):6.1f} {median(last_tenth):11.0%}"
    return (
        f"{figures} {median(spell):8.1f} ({max(spell):2.0f})"
        + ("" if all(cleared) else " NOT CLEARED")
        + f" {mean(in_par):4.0%}"
    )


def table(pool, rows, group_size, group_name):
    print(f"{'':22}| beginner{'':39}| expert\n{'':22}| {COLUMNS}   par | {COLUMNS}   par")
    group = [[], []]
    for count, (name, setups) in enumerate(rows, 1):
        results = [
            list(pool.map(measure, [(s, skill) for s in setups])) for skill in (BEGINNER, EXPERT)
        ]
        print(f"{name:22}| {summary(results[0])} | {summary(results[1])}", flush=True)
        group = [old + new for old, new in zip(group, results, strict=True)]
        if count % group_size == 0:
            name = f"== {group_name} {count // group_size}"
            print(f"{name:22}| {summary(group[0])} | {summary(group[1])}")
            group = [[], []]


def main():
    print(f"Pacing on Normal: medians of {len(SEEDS)} games, mean lives lost, (worst spell)")
    campaign = [
        (f"{n:2} {level.name}", [modes.campaign(seed, Style(), level, n) for seed in SEEDS])
        for n, level in enumerate(campaign_levels(), 1)
    ]
    runs = [(f"{n:2} generated", [generated_setup(s, n) for s in SEEDS]) for n in range(1, 21)]
    with ProcessPoolExecutor() as pool:
        table(pool, campaign, 8, "world")
        table(pool, runs, 5, "run, stage")


if __name__ == "__main__":
    main()
