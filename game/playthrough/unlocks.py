"""What feats, stars and wins have opened. It follows from the records, and is not stored."""

from typing import Literal, NamedTuple

from ..rules.content.paddles import PADDLES
from ..rules.content.perks import RUN_PERKS
from ..rules.content.tiers import TIERS
from ..saves.profile import Profile
from . import progress
from .feats import FEATS

Kind = Literal["paddle", "perk"]
PADDLE_SETTING, TIER_SETTING = "run paddle", "run tier"


class Unlock(NamedTuple):
    kind: Kind
    id: str
    feat: str
    stars: int = 0  # in the campaign, which open it as well


# The easiest come first. A paddle or a perk without a row is open from the start.
# The first three ask for many stars or none, so that they are left for a newcomer's first Runs.
UNLOCKS = (
    Unlock("paddle", "sapper", "debut", stars=30),
    Unlock("perk", "thin cut", "back for more"),
    Unlock("paddle", "tesla", "hooked", stars=60),
    Unlock("perk", "countdown", "giant killer", stars=6),
    Unlock("perk", "sky strike", "alchemist", stars=18),
    Unlock("perk", "medic", "comeback"),
    Unlock("paddle", "shepherd", "deep run", stars=90),
    Unlock("perk", "high stakes", "unbroken", stars=39),
    Unlock("paddle", "warden", "clean sheet", stars=120),
    Unlock("perk", "sniper", "sprinter", stars=51),
    Unlock("perk", "parting shot", "juggler", stars=75),
    Unlock("perk", "called shot", "bank job"),
    Unlock("perk", "depth charge", "wrecker"),
    Unlock("perk", "fork", "stormbringer"),
    Unlock("perk", "covering fire", "trigger happy"),
    Unlock("perk", "bullseye", "safe hands"),
    Unlock("perk", "echo", "specialist"),
    Unlock("perk", "skylight", "all-rounder"),
    Unlock("perk", "fireworks", "habit", stars=105),
    Unlock("paddle", "gunship", "champion", stars=150),
    Unlock("perk", "fence", "apex", stars=135),
    Unlock("perk", "herd", "day won", stars=165),
    Unlock("perk", "outriggers", "climber", stars=180),
)
_BY_NAME = {(row.kind, row.id): row for row in UNLOCKS}


class Standing(NamedTuple):
    """All that decides what is open."""

    feats: list[str]  # those that are earned
    stars: int
    tier: int  # the highest that is open

    @classmethod
    def of(cls, profile: Profile) -> "Standing":
        feats = [name for name, feat in FEATS.items() if feat.progress(profile) == feat.goal]
        tier = min(progress.highest_tier_won(profile) + 1, len(TIERS))
        return cls(feats, progress.totals(profile).stars, tier)

    def has(self, unlock: Unlock) -> bool:
        return unlock.feat in self.feats or 0 < unlock.stars <= self.stars

    def lock_on(self, kind: Kind, name: str) -> Unlock | None:
        unlock = _BY_NAME.get((kind, name))
        return None if unlock is None or self.has(unlock) else unlock

    def locked_perks(self) -> list[str]:
        return [name for name in RUN_PERKS if self.lock_on("perk", name)]

    def can_use(self, perk: str) -> bool:
        """An evolution needs both its parents."""
        return not any(self.lock_on("perk", name) for name in (perk, *RUN_PERKS[perk].parents))


def chosen(profile: Profile, standing: Standing) -> tuple[int, str]:
    """The tier and the paddle of the next Run. Imported settings may name locked ones."""
    tiers = {str(tier): tier for tier in range(1, standing.tier + 1)}
    paddles = [name for name in PADDLES if not standing.lock_on("paddle", name)]
    tier, paddle = [profile.settings.get(name, "") for name in (TIER_SETTING, PADDLE_SETTING)]
    return tiers.get(tier, 1), paddle if paddle in paddles else paddles[0]


class Way(NamedTuple):
    """How far the player is along one of the ways to an unlock."""

    done: int
    goal: int
    is_by_stars: bool = False

    @property
    def share(self) -> float:
        return self.done / self.goal


def nearer_way(profile: Profile, standing: Standing, unlock: Unlock) -> Way:
    feat = FEATS[unlock.feat]
    by_stars = [Way(standing.stars, unlock.stars, is_by_stars=True)] if unlock.stars else []
    return max([Way(feat.progress(profile), feat.goal), *by_stars], key=lambda way: way.share)


def next_unlock(profile: Profile, standing: Standing) -> Unlock | None:
    locked = [unlock for unlock in UNLOCKS if not standing.has(unlock)]
    return max(locked, key=lambda it: nearer_way(profile, standing, it).share, default=None)
