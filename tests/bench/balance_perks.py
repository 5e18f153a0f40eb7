"""What each perk is worth: one level with it against the same level without it."""

from statistics import mean

from game.rules.content.perks import RUN_PERKS
from tests.bench.runs import Job, difference, play

LEVEL = 4
SAMPLES = (24, 48, 96, 192)  # more seeds are played only while a perk's effect is in doubt
BEYOND_NOISE = 3  # standard errors; 2 would be too few for so many looks
BETTER = {"seconds": -1, "lives": 1, "score": 1}
# Who plays to a perk, if not the expert. Only one who misses can show what saves a ball.
PILOTS = {
    **dict.fromkeys(("bullseye", "sniper"), "from the middle"),
    **dict.fromkeys(("broad", "calm", "net", "fence", "herd", "wide angle"), "beginner"),
    **dict.fromkeys(("shock wave", "aegis", "outriggers", "parting shot", "hydra"), "beginner"),
}
BEGINNERS_TIER = 3
# What a build that plays to a perk has already.
COMPANY = {"shock wave": ("percussion",), "fireworks": ("percussion",), "bounty": ("gunner",),
           "crowd": ("mitosis",), "herd": ("second wind",), "parting shot": ("mitosis",),
           "fork": ("arc",), "high voltage": ("arc",)}  # fmt: skip


class Games:
    """Each is played once, however many perks are compared with it."""

    def __init__(self, pool):
        self.pool, self.results = pool, {}

    def played(self, jobs):
        new = [job for job in jobs if job not in self.results]
        self.results |= zip(new, self.pool.map(play, new), strict=True)
        return [self.results[job] for job in jobs]


def jobs_for(perk, count, *, with_it):
    """An evolution is compared with its parents when they do not evolve."""
    pilot = PILOTS.get(perk.id, "expert")
    company = perk.parents or COMPANY.get(perk.id) or perk.needs[:1]
    own = () if perk.parents or not with_it else (perk.id,)
    job = Job(0, pilot, gifts=company + own, first_level=LEVEL, is_one_level=True)
    job = job._replace(
        tier=BEGINNERS_TIER if pilot == "beginner" else 1,
        locked=(perk.id,) if perk.parents and not with_it else (),
    )
    return [job._replace(seed=seed) for seed in range(1, count + 1)]


def measure(games, perk):
    """The seeds played, and for each figure its change, the error of that and its size without."""
    for count in SAMPLES:
        held, plain = [games.played(jobs_for(perk, count, with_it=it)) for it in (True, False)]
        changes = {
            figure: (*difference(held, plain, figure), mean(getattr(it, figure) for it in plain))
            for figure in BETTER
        }
        if gains(changes):
            break
    return count, changes


def gains(changes):
    return [
        figure
        for figure, (change, error, _) in changes.items()
        if change * BETTER[figure] > BEYOND_NOISE * error
    ]


def scaled(changes, figure):
    """Lives as they are, and the others as shares."""
    change, error, size = changes[figure]
    return (change, error) if figure == "lives" else (change / size, error / size)


def report(pool, names=RUN_PERKS):
    print(f"Perks, on level {LEVEL}. The last column names the gains that are beyond noise.")
    print(f"  {'':16}{'pilot':16}seeds  {'time':12}  {'lives':13}  score")
    games, measured = Games(pool), {}
    for name in names:
        count, changes = measure(games, RUN_PERKS[name])
        measured[name] = changes
        figures = [number for figure in BETTER for number in scaled(changes, figure)]
        columns = "{:+5.0%} ± {:3.0%}  {:+6.2f} ± {:4.2f}  {:+5.0%} ± {:3.0%}".format(*figures)
        verdict = ", ".join(gains(changes)) or "NONE"
        print(
            f"  {name:16}{PILOTS.get(name, 'expert'):16}{count:5}  {columns}  {verdict}", flush=True
        )
    for figure, sign in BETTER.items():
        worths = {name: sign * scaled(changes, figure)[0] for name, changes in measured.items()}
        print(f"  Best for {figure}: {max(worths, key=worths.get)}")
