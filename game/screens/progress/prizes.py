"""Perks, paddles, tiers and feats as entries."""

from functools import partial

import pygame
from pygame import Surface

from ... import text
from ...playthrough import unlocks
from ...playthrough.feats import FEATS
from ...playthrough.news import News
from ...playthrough.unlocks import UNLOCKS, Standing, Unlock
from ...rules.content.paddles import PADDLES
from ...rules.content.perks import RUN_PERKS
from ...rules.content.power_ups import POWER_UPS
from ...rules.content.tiers import TIERS
from ...saves.profile import Profile
from ...text import perks as names
from ...text import progress as words
from ...view.badges import badge, family_colour
from ...view.icons import paint_icon
from ...view.paint import oversampled, reduced, stroke
from ...view.perk_icons import star
from ...view.theme import (
    CYAN,
    GREEN,
    GROUND,
    MAGENTA,
    MUTED,
    ORANGE,
    PANEL,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    YELLOW,
    Colour,
    mix,
)
from .entries import Entry, pictogram

DIM = mix(PANEL, STEEL, 0.6)
MEDAL_COLOURS = CYAN, MAGENTA, GREEN, ORANGE, VIOLET, YELLOW, RED  # in turn
RIBBON = "P -4 1 -8 9 -4.5 8 -2.5 10 0 4 2.5 10 4.5 8 8 9 4 1"  # an icon


def paddle_picture(name: str, side: int, *, is_dim: bool = False) -> Surface:
    """In its family's colour, under the sign of its special. A later version's has a question."""
    paddle = PADDLES.get(name)
    colour = family_colour(RUN_PERKS[paddle.perk]) if paddle and not is_dim else DIM
    image = oversampled(side, side, colour)
    unit = image.get_width() / 20
    sign = POWER_UPS[paddle.special].icon if paddle else "question"
    paint_icon(image, sign, (10 * unit, 6.6 * unit), 12 * unit, colour)
    spine = [(2.6 * unit, 17 * unit), (17.4 * unit, 17 * unit)]
    stroke(image, colour, spine, 2.4 * unit)
    stroke(image, PANEL if is_dim else mix(colour, WHITE, 0.75), spine, 0.9 * unit)
    return reduced(image)


def _medal(sign: str, colour: Colour, side: int, *, is_earned: bool) -> Surface:
    """On a ribbon. One that is not earned is hollow."""
    metal = colour if is_earned else mix(PANEL, colour, 0.5)
    image = oversampled(side, side, metal)
    size = image.get_width()
    centre = size / 2, size * 0.42
    paint_icon(image, RIBBON, image.get_rect().center, size, mix(metal, GROUND, 0.35))
    rim = [(centre[0] + x * size * 0.42, centre[1] + y * size * 0.42) for x, y in star(14, 0.88)]
    pygame.draw.polygon(image, mix(metal, WHITE, 0.6 * is_earned), rim)
    pygame.draw.circle(image, metal if is_earned else PANEL, centre, size * 0.32)
    paint_icon(image, sign, centre, size * 0.44, GROUND if is_earned else MUTED)
    return reduced(image)


def perk_entry(name: str) -> Entry:
    perk = RUN_PERKS[name]
    return Entry(partial(badge, perk), names.PERKS[name][0], names.card(perk))


def paddle_entry(name: str) -> Entry:
    paddle = PADDLES[name]
    special, perk = text.POWER_UPS[paddle.special][0], names.PERKS[paddle.perk][0]
    about = words.PADDLE_ABOUT(special=special, perk=perk)
    return Entry(partial(paddle_picture, name), names.PADDLES[name], about)


def equipment(name: str) -> list[Entry]:
    """A paddle's special, and its starting perk."""
    paddle = PADDLES[name]
    special, about = text.POWER_UPS[paddle.special]
    perk = perk_entry(paddle.perk)
    return [
        Entry(partial(paddle_picture, name), words.SPECIAL(name=special), about),
        perk._replace(title=words.STARTS_WITH(name=perk.title)),
    ]


def tier_entry(number: int) -> Entry:
    tier = TIERS[number]
    about = names.tier_card(tier, TIERS[1])
    return Entry(partial(_tier_picture, number), words.TIER(tier=number), about)


def _tier_picture(number: int, side: int) -> Surface:
    """A stair with a step for each tier, lit up to this one."""
    image = oversampled(side, side, DIM)
    step = image.get_width() / (len(TIERS) + 1)
    for tier in TIERS:
        bar = (
            (tier - 0.4) * step,
            (len(TIERS) - 0.8 * tier - 1) * step,
            0.7 * step,
            (0.8 * tier + 1) * step,
        )
        pygame.draw.rect(image, YELLOW if tier <= number else DIM, bar)
    return reduced(image)


def _ask(feat: str) -> str:
    return words.FEATS.about(feat)(goal=FEATS[feat].goal)


def _progress(count: int, goal: int) -> str:
    return words.PROGRESS(count=count, goal=goal) if goal > 1 else ""


def feat_entry(profile: Profile, name: str) -> Entry:
    feat, title = FEATS[name], words.FEATS[name][0]
    opens = text.listed([unlock_name(unlock) for unlock in UNLOCKS if unlock.feat == name])
    about = text.sentences(_ask(name), opens and words.OPENS(names=opens))
    count = feat.progress(profile)
    colour = MEDAL_COLOURS[list(FEATS).index(name) % len(MEDAL_COLOURS)]
    medal = partial(_medal, feat.icon, colour, is_earned=count == feat.goal)
    if count == feat.goal:
        return Entry(medal, title, about, words.EARNED(), tint=colour)
    share = count / feat.goal if feat.goal > 1 else None
    return Entry(medal, title, about, _progress(count, feat.goal), share)


def _prize(unlock: Unlock) -> Entry:
    return (paddle_entry if unlock.kind == "paddle" else perk_entry)(unlock.id)


def unlock_name(unlock: Unlock) -> str:
    return words.UNLOCK_NAMES.message(unlock.kind)(name=_prize(unlock).title)


def lock_entry(profile: Profile, standing: Standing, unlock: Unlock) -> Entry:
    """What opens it, and how near that is."""
    how = text.sentences(
        _ask(unlock.feat), words.OR_STARS(stars=unlock.stars) if unlock.stars else ""
    )
    way = unlocks.nearer_way(profile, standing, unlock)
    tag = _progress(way.done, way.goal)
    tag = words.OF_STARS(count=way.done, goal=way.goal) if way.is_by_stars else tag
    return Entry(pictogram("lock", MUTED), words.LOCKED(), how, tag, way.share if tag else None)


def next_goal(profile: Profile, standing: Standing) -> list[Entry]:
    """The nearest unlock; once all are open, the nearest feat; then nothing."""
    if unlock := unlocks.next_unlock(profile, standing):
        name, picture = unlock_name(unlock), _prize(unlock).picture
        entry = lock_entry(profile, standing, unlock)._replace(title=name, picture=picture)
    elif feats := [feat for feat in FEATS.values() if feat.id not in standing.feats]:
        entry = feat_entry(profile, max(feats, key=lambda it: it.progress(profile) / it.goal).id)
    else:
        return []
    return [entry._replace(title=words.NEXT_UNLOCK(name=entry.title))]


def news_entries(profile: Profile, news: News) -> list[Entry]:
    opened = [tier_entry(news.tier)] if news.tier else []
    opened += [_prize(unlock)._replace(title=unlock_name(unlock)) for unlock in news.unlocks]
    feats = [feat_entry(profile, name)._replace(words=_ask(name)) for name in news.feats]
    return [
        *[entry._replace(tag=words.UNLOCKED(), tint=YELLOW) for entry in opened],
        *[entry._replace(tag=words.NEW_FEAT()) for entry in feats],
    ]


def named(entries: list[Entry], most: int) -> str:
    titles = text.listed([entry.title for entry in entries[:most]])
    more = len(entries) - most
    return words.AND_MORE(names=titles, count=more) if more > 0 else titles
