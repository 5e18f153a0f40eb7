"""Which instruments stand on each side of the field, and how they share its height."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from ..layout import Layout
from . import dials, readouts
from .console import Console, Gauge

GAP = 7  # points
LIVES_HEIGHT, LIVES_WIDTH = 44, 84  # in less width, they go under the buttons
BUILD_SHARE = 0.58  # of its panel's height


class Slot(NamedTuple):
    instrument: Callable[[Console, Rect], list[Gauge]]
    least: int  # points of height
    most: int


PLACE, ACTS = Slot(dials.place, 66, 72), Slot(dials.place, 66, 96)
SCORE, COMBO = Slot(dials.score, 56, 84), Slot(dials.combo, 58, 108)
BRICKS, BOSS = Slot(dials.bricks, 44, 78), Slot(dials.boss, 82, 168)
SPECIAL, STARS = Slot(dials.special, 60, 92), Slot(dials.stars, 88, 146)
EFFECTS = Slot(dials.effects, 54, 124)


def instruments(console: Console, left: Rect, right: Rect, buttons: Rect) -> list[Gauge]:
    """Only those that the mode has. A build goes under the last."""
    world, layout = console.world, console.layout
    first = [ACTS if world.setup.plan else PLACE, SCORE]
    first += [COMBO] * bool(world.tuning.combo_points) + [BOSS if world.level.has_boss else BRICKS]
    second = [SPECIAL] * bool(world.setup.special and world.tuning.meter_size)
    second += [STARS] * readouts.has_stars(world)
    if world.setup.power_ups:  # it comes and goes, so nothing may stand under it
        (first if world.setup.perks else second).append(EFFECTS)
    lives, room = _lives_and_rest(layout, right, buttons, has_build=bool(world.setup.perks))
    gauges = dials.lives(console, lives)
    for slot, rect in _stacked(layout, first, left) + _stacked(layout, second, room):
        gauges += slot.instrument(console, rect)
    return gauges


def above_build(layout: Layout, right: Rect, buttons: Rect) -> int:
    """The y at which the instruments of a Run end."""
    lives, room = _lives_and_rest(layout, right, buttons, has_build=True)
    return max([lives.bottom, *[it.bottom for _, it in _stacked(layout, [SPECIAL], room)]])


def _lives_and_rest(
    layout: Layout, panel: Rect, buttons: Rect, *, has_build: bool
) -> tuple[Rect, Rect]:
    px, gap = layout.px, layout.px(GAP)
    lives = Rect(
        buttons.right + gap, panel.top, panel.right - buttons.right - gap, px(LIVES_HEIGHT)
    )
    if lives.width < px(LIVES_WIDTH):
        lives.update(panel.left, buttons.bottom + gap, panel.width, lives.height)
    bottom = panel.bottom - has_build * int(panel.height * BUILD_SHARE)
    return lives, Rect(panel.left, lives.bottom + gap, panel.width, bottom - lives.bottom - gap)


def _stacked(layout: Layout, slots: Sequence[Slot], room: Rect) -> list[tuple[Slot, Rect]]:
    """The last are left out if they cannot fit. All grow alike into what is spare."""
    height = room.height / layout.point + GAP
    while slots and sum(slot.least + GAP for slot in slots) > height:
        slots = slots[:-1]
    spare = height - sum(slot.least + GAP for slot in slots)
    growth = min(spare / max(sum(slot.most - slot.least for slot in slots), 1), 1)
    placed, top = [], room.top
    for slot in slots:
        pixels = int((slot.least + growth * (slot.most - slot.least)) * layout.point)
        placed.append((slot, Rect(room.left, top, room.width, pixels)))
        top += pixels + int(GAP * layout.point)
    return placed
