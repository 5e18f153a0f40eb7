"""Bricks fly in at a level's start."""

import pytest

from game.view.bricks.stage_view import StageView
from game.view.theme import PALETTES
from tests.rules.worlds import level_of
from tests.view.test_things import SIZES, playing

ROWS = ["r " * 13] * 12


def stage_of(level, size):
    player = playing(level, size)
    stage = StageView(player.world, player.app.shell.layout.camera, PALETTES[level.palette])
    stage.update()
    return stage


@pytest.mark.parametrize("size", SIZES)
def test_rows_land_in_turn_as_a_few_strips_and_leave_nothing_behind(size):
    stage, landed, flying = stage_of(level_of(*ROWS), size), [], []
    settled = stage.scenery
    for share in (0, 0.3, 0.6, 0.8, 1):
        stage.arrive(share)
        assert len(stage.scenery) == len(settled)
        landed.append(sum(map(len, stage.scenery)))
        flying.append(len(stage.movers(1)))
    assert 0 == landed[0] < landed[2] < landed[3] < landed[4]
    assert 0 == flying[-1] < flying[1] <= max(flying) <= 2 * len(ROWS)
    assert (stage.scenery is settled, stage.arrival.halves) == (True, {})


@pytest.mark.parametrize("size", SIZES)
def test_a_moving_part_comes_from_beyond_the_top_wall(size):
    stage, heights = stage_of(level_of("r r r", "Slide: 1 right 1 in 4 s"), size), []
    for share in (0, 0.6, 1):
        stage.arrive(share)
        ((image, place),) = stage.movers(1)
        heights.append(stage.camera.to_field(*image.get_rect(topleft=place).center)[1])
    assert heights[0] < 0 < heights[1] < heights[2] == pytest.approx(54, abs=1)
