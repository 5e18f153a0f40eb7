"""What the player has earned, and has not been told of yet."""

from typing import NamedTuple

from ..saves.profile import Profile
from .feats import FEATS
from .unlocks import UNLOCKS, Standing, Unlock

TOLD = "told"  # a figure of a feat's record, and the key of a record for stars and tiers


class News(NamedTuple):
    feats: list[str]
    unlocks: list[Unlock]
    tier: int  # one that has opened, or 0


NO_NEWS = News([], [], 0)


def take_news(profile: Profile) -> News:
    """Each piece comes once, in whichever tab asks first."""
    now, known = Standing.of(profile), _told(profile)
    news = News(
        [name for name in now.feats if name not in known.feats],
        [unlock for unlock in UNLOCKS if now.has(unlock) and not known.has(unlock)],
        now.tier if now.tier > known.tier else 0,
    )
    if news != NO_NEWS:
        told = {FEATS[name].key: {TOLD: 1} for name in news.feats}
        profile.achieve_all(told | {TOLD: {"total stars": now.stars, "tier": now.tier}})
    return news


def _told(profile: Profile) -> Standing:
    feats = [name for name, feat in FEATS.items() if profile.best(feat.key, TOLD)]
    return Standing(feats, profile.best(TOLD, "total stars"), profile.best(TOLD, "tier") or 1)
