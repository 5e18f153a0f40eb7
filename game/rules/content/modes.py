"""Every mode, and the setup of a new game in it. This is where the game is retuned."""

from collections.abc import Collection, Mapping

from ...chance import MASK, Chance
from .. import acts, offers
from ..level import Brick, Level
from ..rows import Behaviour
from ..setup import Mode, Plan, Route, Setup
from ..tuning import Tuning
from .bricks import BRICK_KINDS
from .daily_rules import rule_for
from .paddles import PADDLES
from .perks import RUN_PERKS
from .power_ups import POWER_UPS, lay_floor
from .stress import full_field, keep_going
from .styles import Style
from .tiers import TIERS

CAMPAIGN_SPEEDUP = 0.007
FULL_SPEEDUP_LEVELS = 72
RESCUE_SECONDS = 20  # a level that someone drew may have bricks that no ball can reach
# What every mode but Cabinet and the stress test adds to the defaults.
HOUSE_RULES = {
    "max_charge": 3, "carom_points": 2, "meter_size": 240, "drop_chance": 0.115,
    "recall_seconds": 9.5, "floor_lingers": 1,
}  # fmt: skip
SPECIAL = "lance"
# A Run's power comes from its perks, so its bricks drop less.
RUN_RULES = {
    "lives": TIERS[1].lives,
    "speedup_per_level": 0.05,
    "drop_chance": 0.035,
    "max_balls": 6,
    "meter_size": 360,
}

CABINET = Tuning(
    ticks_per_second=60,
    ball_radius=6,
    start_speed=240,
    top_speed=240,
    min_angle=15,
    serve_lean=2 / 2.8,
    serve_spread=11,
    paddle_width=60,
    paddle_thickness=10,
    paddle_speed=9000,
    paddle_easing=0.8,
    grid_top=0,
    cell_width=50,
    classic_hits=1,
    combo_points=0,
    drop_chance=0,
    orbit_seconds=0,
    gift_seconds=0,
    help_share=0,
)


def campaign(seed: int, style: Style, level: Level, number: int, **its_own: float) -> Setup:
    # An author's own campaign may be long; its late levels must not start at top speed.
    speedup = CAMPAIGN_SPEEDUP * min(1, FULL_SPEEDUP_LEVELS / number)
    numbers = {"speedup_per_level": speedup, "rescue_seconds": RESCUE_SECONDS, **its_own}
    return _styled("campaign", seed, style, numbers, level)._replace(first_number=number)


def custom(seed: int, style: Style, level: Level, number: int = 1, **its_own: float) -> Setup:
    numbers = {"rescue_seconds": RESCUE_SECONDS, **its_own}
    return _styled("custom", seed, style, numbers, level)._replace(first_number=number)


def run(
    seed: int, style: Style, tier: int = 1, paddle: str = "lancer", locked: Collection[str] = ()
) -> Setup:
    row, gifts = TIERS[tier], (PADDLES[paddle].perk,)
    plan = Plan(tier, paddle, "", gifts, row.extra_hazards, row.weight)
    setup = _planned("run", seed, style, plan, locked)
    tuning = setup.tuning._replace(
        start_speed=round(setup.tuning.start_speed * row.start_speed),
        top_speed=round(setup.tuning.top_speed * row.top_speed),
        ramp_seconds=setup.tuning.ramp_seconds / row.start_speed,
        lives=row.lives,
        harm_scale=setup.tuning.harm_scale * row.harm,
    )
    return setup._replace(tuning=tuning)


def daily(day: int, _style: Style | None = None) -> Setup:
    rule, paddle = rule_for(day), Chance(day).pick(list(PADDLES.values()))
    plan = Plan(1, paddle.id, rule.id, (paddle.perk, *rule.gifts), rule.extra_hazards, rule.weight)
    setup = _planned("daily", day, Style(), plan, ())
    return setup._replace(tuning=setup.tuning._replace(**rule.numbers))


def cabinet(seed: int, _style: Style | None = None) -> Setup:
    level = Level("", 8, (Brick(BRICK_KINDS["plain"], "c"),) * 32)
    return _setup("cabinet", seed, CABINET, level)._replace(power_ups={})


def stress(seed: int, _style: Style | None = None) -> Setup:
    tuning = Tuning(serve_balls=12, help_share=0, drop_chance=0, start_speed=400)
    return _setup("stress", seed, tuning, full_field())


def _planned(mode: str, seed: int, style: Style, plan: Plan, locked: Collection[str]) -> Setup:
    """A gift is given even if it is locked, and an evolution is open if its parents are."""
    closed = [name for name in locked if name not in plan.gifts]
    perks = {
        name: row
        for name, row in RUN_PERKS.items()
        if not any(it in closed for it in (name, *row.parents))
    }
    setup = _styled(mode, seed, style, RUN_RULES, special=PADDLES[plan.paddle].special)
    return setup._replace(perks=perks, plan=plan)


def _styled(
    mode: str,
    seed: int,
    style: Style,
    numbers: Mapping[str, float],
    *levels: Level,
    special: str = SPECIAL,
) -> Setup:
    setup = _setup(mode, seed, style.tuning(**{**HOUSE_RULES, **numbers}), *levels, special=special)
    return setup._replace(difficulty=style.difficulty)


def _setup(
    mode: str, seed: int, tuning: Tuning, *levels: Level, special: str | None = None
) -> Setup:
    """It lists only the power-ups that can appear, so that older versions can play more games."""
    used = [special, *[name for name, row in POWER_UPS.items() if row.odds]]
    for level in levels:
        used += [brick.bonus for brick in level.cells if brick and brick.bonus]
        used += [threat.attack.effect for threat in level.script.threats]
    used += [brought for name in used if name for brought in POWER_UPS[name].brings]
    power_ups = {name: row for name, row in POWER_UPS.items() if name in used}
    return Setup(MODES[mode], seed & MASK, tuning, levels, power_ups, special=special)


def _generate(setup: Setup, number: int, route: int) -> Level:
    from . import generator, run_levels  # a first visit does not wait for them

    if setup.plan:
        return run_levels.level_on(setup, setup.plan, number, setup.routes(number)[route])
    return generator.generate_level(setup.seed, number, setup.power_ups.values())


def _routes(setup: Setup, number: int) -> list[Route]:
    from . import run_levels

    return run_levels.routes(setup, number)


_RUN: Behaviour = {
    "begin": offers.open_run,
    "modify": acts.speed_up_sequel,
    "tick": acts.run_clocks,
}
_ROWS = (
    Mode("campaign", "star", "campaign", record_per="level"),
    Mode("run", "bolt", "generated", record_per="difficulty", new=run, generate=_generate,
         routes=_routes, does=_RUN),
    Mode("daily", "sun", "generated", record_per="day", new=daily, generate=_generate,
         routes=_routes, does=_RUN, is_styled=False),
    Mode("cabinet", "target", "built in", record_per="mode", new=cabinet,
         max_frame_ticks=5, is_styled=False, is_classic=True),
    Mode("custom", "play", "chosen", record_per="level"),
    Mode("stress", "burst", "built in", record_per="mode", new=stress,
         does={"modify": lay_floor, "tick": keep_going}, is_styled=False, is_endless=True),
)  # fmt: skip
MODES = {row.id: row for row in _ROWS}
# Those that need no level to be chosen, and that a person can play.
ONE_TAP_MODES = [mode for mode in _ROWS if mode.new and not mode.is_endless]
