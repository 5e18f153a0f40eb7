"""The setup of a new game, with this player's settings and progress."""

from ..chance import MASK
from ..formats.level_code import parse_stored_level
from ..rules.content import modes
from ..rules.level import Level
from ..rules.setup import Mode, Setup
from ..saves import Saves
from ..saves.packs import Pack
from . import progress
from .dates import day_of


def new_seed(saves: Saves) -> int:
    return int(saves.store.host.unix_time() * 1000) & MASK


def for_mode(saves: Saves, mode: Mode, seed: int | None = None) -> Setup | None:
    """In the campaign, the first level without a star. None if a level has to be chosen."""
    if mode.levels == "campaign":
        number = progress.first_open_level(saves.profile)
        return for_campaign(saves, number, seed) or for_campaign(saves, 1, seed)
    if mode.id == "run":
        return for_run(saves, seed)
    if mode.is_daily:
        seed = day_of(saves.store.host.unix_time())
    return mode.new(_or_new(saves, seed), saves.profile.style) if mode.new else None


def for_run(saves: Saves, seed: int | None = None) -> Setup:
    from . import unlocks  # start-up does not wait for it

    profile = saves.profile
    standing = unlocks.Standing.of(profile)
    tier, paddle = unlocks.chosen(profile, standing)
    return modes.run(_or_new(saves, seed), profile.style, tier, paddle, standing.locked_perks())


def for_campaign(saves: Saves, number: int, seed: int | None = None) -> Setup | None:
    campaign, style = saves.profile.campaign, saves.profile.style
    level, numbers = campaign.level(number), campaign.description.numbers
    return level and modes.campaign(_or_new(saves, seed), style, level, number, **numbers)


def for_level(saves: Saves, level: Level, number: int = 1, seed: int | None = None) -> Setup:
    return modes.custom(_or_new(saves, seed), saves.profile.style, level, number)


def for_pack(saves: Saves, pack: Pack, number: int) -> Setup | None:
    level = parse_stored_level(pack.texts[number - 1]) if number <= len(pack.texts) else None
    return level and for_level(saves, level, number)


def again(saves: Saves, setup: Setup) -> Setup:
    """The same game afresh, with today's settings."""
    if setup.mode.levels == "campaign":
        return for_campaign(saves, _campaign_number(saves, setup)) or setup
    if setup.mode.levels == "chosen":
        return for_level(saves, setup.levels[0], setup.first_number)
    return for_mode(saves, setup.mode) or setup


def following(saves: Saves, setup: Setup, pack: Pack | None) -> Setup | None:
    """The next level of the campaign, or of the pack that this one is from."""
    if setup.mode.levels == "campaign":
        return for_campaign(saves, _campaign_number(saves, setup) + 1)
    return pack and for_pack(saves, pack, setup.first_number + 1)


def _campaign_number(saves: Saves, setup: Setup) -> int:
    return saves.profile.campaign.number_now(setup.levels[0], setup.first_number)


def _or_new(saves: Saves, seed: int | None) -> int:
    return new_seed(saves) if seed is None else seed
