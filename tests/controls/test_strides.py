from itertools import pairwise
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.controls.strides import Strides
from game.rules.content import modes
from game.rules.content.styles import Style
from tests.controls.finger import PHONES, play_by_thumb
from tests.rules.worlds import level_of

places = st.floats(30, 370)


def targets(xs):
    strides = Strides()
    return [strides.follow(x, 120) / 2 for x in xs]


@given(st.lists(places, min_size=1))
def test_the_target_is_always_within_three_units_and_ends_on_the_nearest_step(xs):
    xs += [xs[-1]] * 8
    followed = targets(xs)
    assert all(abs(x - target) <= 3 for x, target in zip(xs, followed, strict=True))
    assert abs(followed[-1] - xs[-1]) <= 0.25


def test_a_jump_lands_exactly_and_at_once():
    assert targets([100] * 10 + [333.5])[-1] == 333.5


def test_a_slow_drag_is_followed_within_a_unit():
    xs = [100 + tick * 0.21 for tick in range(300)]
    assert max(abs(x - target) for x, target in zip(xs, targets(xs), strict=True)) < 1


def test_a_tremble_leaves_the_paddle_still():
    assert set(targets([200, *[200.6, 199.5, 200.2] * 20])) == {200}


@pytest.mark.parametrize("phone", PHONES, ids=str)
def test_the_paddle_neither_trails_nor_strays_from_a_modelled_thumb(phone):
    setup = modes.custom(1, Style(), level_of(*["r3 " * 13] * 8))
    _, trace = play_by_thumb(setup, phone, seconds=20)
    trace = [(x, target / 2) for x, target in trace if x]
    moves = [(x - before, x - target) for (before, _), (x, target) in pairwise(trace)]
    assert mean(abs(x - target) for x, target in trace) < 0.5
    assert abs(mean(miss if move > 0 else -miss for move, miss in moves if abs(move) > 1)) < 0.25
