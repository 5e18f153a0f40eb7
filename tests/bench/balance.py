"""Whether the Run is fair: its perks, families, tiers and ends, over paired seeds.

Name sections as arguments to run only those.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles

from game.playthrough.unlocks import Standing
from game.rules.acts import RUN_LEVELS
from game.rules.content.daily_rules import DAILY_RULES
from game.rules.content.paddles import PADDLES
from game.rules.content.perks import FAMILIES, RUN_PERKS
from game.rules.content.tiers import TIERS
from tests.bench import balance_perks
from tests.bench.runs import PARKED_AT, Job, difference, play, share

SEEDS = range(1, 61)
FEW_SEEDS = range(1, 9)
PADDLE_OF = {paddle.family: paddle.id for paddle in PADDLES.values()}


def play_all(pool, seeds, **job):
    return list(pool.map(play, [Job(seed, **job) for seed in seeds]))


def report(name, results):
    minutes = [it.seconds / 60 for it in results if it.is_won]
    line = f"  {name:24} wins {share([it.is_won for it in results])}"
    line += f"  level {median(it.level for it in results):4.1f}"
    if len(minutes) > 4:
        low, *_, high = quantiles(minutes, n=10, method="inclusive")
        line += f"  won in {median(minutes):4.1f} min ({low:.1f}-{high:.1f})"
    print(line, flush=True)


def tiers(pool):
    print("Tiers, with the first paddle. A won Run's minutes are of play: median (10%-90%).")
    for pilot, taste, tier in (
        ("beginner", "random", 1),
        ("expert", "synergy", 1),
        ("expert", "synergy", len(TIERS) // 2),
        ("expert", "synergy", len(TIERS)),
    ):
        results = play_all(pool, SEEDS, pilot=pilot, taste=taste, tier=tier)
        report(f"tier {tier}, {pilot}", results)
    locked = tuple(Standing([], 0, 1).locked_perks())
    report("tier 1, nothing unlocked", play_all(pool, SEEDS, locked=locked))


def families(pool):
    print("Families: the beginner at tier 1, with the family's paddle and its perks first.")
    for family in FAMILIES:
        report(family, play_all(pool, SEEDS, taste=family, paddle=PADDLE_OF[family]))


def synergy(pool):
    print("Tastes: the beginner at tier 1, with each paddle in turn.")
    seeds, paddles = range(1, 2 * len(SEEDS) + 1), list(PADDLES)
    results = {}
    for taste in ("random", "synergy"):
        jobs = [Job(seed, taste=taste, paddle=paddles[seed % len(paddles)]) for seed in seeds]
        report(taste, results.setdefault(taste, list(pool.map(play, jobs))))
    for figure in ("is_won", "level"):
        gain, error = difference(results["synergy"], results["random"], figure)
        print(f"  synergy less random, {figure}: {gain:+.2f} ± {error:.2f}")


def whole_builds():
    """Each family with every perk stacked as far as it goes, all at once, and the evolutions."""
    rows = [row for row in RUN_PERKS.values() if not row.parents]
    builds = {
        family: tuple(row.id for row in rows if row.family == family for _ in range(row.most))
        for family in FAMILIES
    }
    everything = tuple(name for build in builds.values() for name in build)
    parents = tuple(name for row in RUN_PERKS.values() for name in row.parents)
    return builds | {"all 12 evolutions": parents, "every perk": everything}


def parked(pool):
    print("A paddle that only serves and fires, at a wall or in the middle, given a whole build.")
    for name, gifts in whole_builds().items():
        jobs = [Job(seed, pilot, gifts=gifts) for seed in FEW_SEEDS for pilot in PARKED_AT]
        report(name, list(pool.map(play, jobs)))


def endless(pool):
    print("The sequel: where the expert's game ends, from the last boss on with a whole build.")
    for name, gifts in whole_builds().items():
        job = {"pilot": "expert", "taste": "synergy", "gifts": gifts, "goes_on": True}
        results = play_all(pool, FEW_SEEDS[:4], first_level=RUN_LEVELS, **job)
        levels, ended = [it.level for it in results], sum(it.is_over for it in results)
        print(
            f"  {name:24} {ended} of {len(results)} end, at level {min(levels)}-{max(levels)},"
            f" within {max(it.seconds for it in results) / 60:.0f} min",
            flush=True,
        )


def dailies(pool):
    print("Dailies: the expert, on one day of each rule.")
    days = range(20_000, 20_000 + len(DAILY_RULES))
    report("all rules", play_all(pool, days, pilot="expert", taste="synergy", is_daily=True))


SECTIONS = {
    "perks": balance_perks.report, "families": families, "synergy": synergy, "tiers": tiers,
    "parked": parked, "endless": endless, "dailies": dailies,
}  # fmt: skip


def main(*names):
    print("Balance on Normal. Each ± is one standard error.")
    with ProcessPoolExecutor() as pool:
        for name in names or SECTIONS:
            SECTIONS[name](pool)


if __name__ == "__main__":
    main(*sys.argv[1:])
