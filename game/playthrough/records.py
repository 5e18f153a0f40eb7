"""What a finished level or game adds to the player's stars and records."""

import zlib

from ..levels.level_text import compact_text
from ..rules.acts import has_won_run, is_at_summit
from ..rules.level import Level
from ..rules.setup import Mode, Plan
from ..rules.stars import stars_earned
from ..rules.world import World
from ..saves.bests import REACHED, Bests
from ..saves.profile import Profile
from . import progress, streak
from .dates import date_of

WON = "won"  # a figure of a Run or a Daily


def custom_key(level: Level) -> str:
    """By content, so that stars follow a level from pack to pack."""
    return f"custom {zlib.crc32(compact_text(level).encode()):08x}"


def mode_key(mode: Mode, variant: str = "") -> str:
    return f"{mode.id} {variant}".strip()


def planned_variant(variant: str, tier: int) -> str:
    """Records from before there were tiers are of an endless game, and stay apart."""
    return f"{variant} tier {tier}"


def key_for(profile: Profile, world: World) -> str:
    setup, mode = world.setup, world.setup.mode
    if mode.record_per == "level":
        return (profile.campaign.key_now if mode.levels == "campaign" else custom_key)(world.level)
    variants = {"day": date_of(setup.seed), "difficulty": setup.difficulty, "mode": ""}
    variant = variants[mode.record_per]
    return mode_key(mode, planned_variant(variant, setup.plan.tier) if setup.plan else variant)


def record(profile: Profile, world: World) -> int:
    """At the end of a level. Returns the best score until then."""
    return _record(profile, world, has_ended=world.over or is_at_summit(world))


def record_given_up(profile: Profile, world: World) -> None:
    """A Run's score counts however it stops."""
    if world.setup.perks and world.score:
        _record(profile, world, has_ended=True)


def _record(profile: Profile, world: World, *, has_ended: bool) -> int:
    key, plan = key_for(profile, world), world.setup.plan
    earlier = profile.best(key, "score")
    bests = {key: _figures(profile, world)}
    if plan:
        bests |= _run_records(profile, world, plan, has_ended=has_ended)
    profile.achieve_all(bests)
    return earlier


def _figures(profile: Profile, world: World) -> dict[str, int]:
    setup, figures = world.setup, {"score": world.score}
    if world.tuning.combo_points:
        figures["combo"] = world.best_combo
    if setup.mode.levels == "campaign":
        figures[REACHED] = 1
    if setup.perks:
        figures["level"] = world.number
    else:
        figures["stars"] = sum(stars_earned(world))
    if has_won_run(world):
        figures[WON] = 1
    if setup.mode.is_daily and 0 <= streak.today(profile) - setup.seed <= 1:
        figures[streak.ON_TIME] = 1
    return figures


def _run_records(profile: Profile, world: World, plan: Plan, *, has_ended: bool) -> Bests:
    from . import feats, past_runs  # start-up does not wait for them

    bests = feats.counts_in(world)
    if has_won_run(world) and not world.setup.mode.is_daily:
        bests[progress.wins_key(plan.paddle)] = {"tier": plan.tier}
    if has_ended:
        profile.history.add(past_runs.past_run(world, profile.store.host.unix_time()))
        bests[progress.RUNS] = {"played": progress.runs_played(profile)}  # the history forgets
    return bests
