"""The player's records: merging them, and fitting earlier ones to today's campaign."""

from itertools import pairwise

from ..folder.campaign import KEY_PREFIX, Campaign

Bests = dict[str, dict[str, int]]  # such as "cabinet": {"score": 320}

REACHED = "reached"  # a figure of a campaign level: it and all before it are open


def keep_higher(bests: Bests, key: str, figures: dict[str, int]) -> None:
    best = bests.get(key, {})
    bests[key] = best | {name: max(value, best.get(name, 0)) for name, value in figures.items()}


def fitted(bests: Bests, campaign: Campaign) -> Bests:
    """A copy in which records follow their levels, and what was open stays open."""
    bests = dict(bests)
    for old, new in campaign.moved_records(bests).items():
        keep_higher(bests, new, bests.pop(old))
    for key in _reached_in_first_edition(bests, campaign):
        keep_higher(bests, key, {REACHED: 1})
    return bests


def _reached_in_first_edition(bests: Bests, campaign: Campaign) -> list[str]:
    """Stars without the figure were won before it existed, and opened the level then next."""
    won = [
        key
        for key, best in bests.items()
        if key.startswith(KEY_PREFIX) and best.get("stars") and REACHED not in best
    ]
    if not won:
        return []  # without reading the whole campaign
    order = campaign.first_edition_keys()
    following = dict(pairwise(order))
    return won + [following[key] for key in won if key in following]
