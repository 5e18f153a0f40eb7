"""A boss looks alive, and still shows exactly what is solid."""

import pygame
import pytest

from game.rules import boss
from game.rules.content import designs
from game.rules.state import Hazard
from game.view.bosses.characters import CHARACTERS, character_of
from game.view.bosses.portrait import boss_portrait
from game.view.bosses.view import BossView
from game.view.bricks.stage_view import StageView
from game.view.paint import rects_of
from game.view.theme import PALETTES
from tests.rules.worlds import campaign_levels, level_of
from tests.view.test_things import SIZES, playing

BOSSES = [level for level in campaign_levels() if level.has_boss]
BOSSES += [designs.design_boss(1, name, 60, 1) for name in designs.BOSSES]
SMALL = level_of("r r r r r", "r r$ r$ r r$", "r r r r2 r", "Slide: 1-3 across 1 in 4 s")


def view_of(level, size=SIZES[0]):
    player = playing(level, size)
    stage = StageView(player.world, player.app.shell.layout.camera, PALETTES[level.palette])
    view = BossView(stage, PALETTES[level.palette])
    drawn(view, 0)
    return view


def drawn(view, now, *, is_calm=False):
    view.stage.update()
    return view.movers(1, now, is_calm=is_calm)


def wound(view, now):
    world = view.world
    world.events, world.board.boss_rests_until = [], 0
    boss.wound(world, view.anatomy.eyes[0].cells[0], False, None)
    view.react(world.events, now)


def is_flashing(sprites):
    return any(image.get_at((0, 0))[:3] == (255, 255, 255) for image, _ in sprites)


def test_each_boss_has_a_character_and_a_portrait_of_its_own():
    playing(SMALL)
    assert [level.name for level in BOSSES] == list(CHARACTERS)
    portraits = [boss_portrait(level, PALETTES[level.palette], 40) for level in BOSSES]
    assert {image.get_size() for image in portraits} == {(40, 40)}
    assert {boss_portrait(level, PALETTES[level.palette], 1).get_size() for level in BOSSES} == {
        (1, 1)
    }
    assert len({pygame.image.tobytes(image, "RGBA") for image in portraits}) == len(BOSSES)
    assert len({it.eye for it in CHARACTERS.values()}) == len(BOSSES)
    assert len({it.mouth for it in CHARACTERS.values()}) == len(BOSSES)
    assert character_of(SMALL, PALETTES[3]) is CHARACTERS["Cinderjaw"]


def test_a_beaten_boss_looks_it():
    playing(SMALL)
    for level in BOSSES:
        proud, beaten = [
            boss_portrait(level, PALETTES[level.palette], 40, is_beaten=it) for it in (False, True)
        ]
        assert pygame.image.tobytes(proud, "RGBA") != pygame.image.tobytes(beaten, "RGBA")


@pytest.mark.parametrize("size", SIZES)
def test_the_hull_is_opaque_on_solid_cells_and_a_haze_on_broken_ones(size):
    view = view_of(BOSSES[0], size)
    health, stage = view.world.board.health, view.world.stage
    for cell in sorted(view.anatomy.body)[::3]:
        health[cell] *= stage.cells[cell].kind.is_core
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fblits(drawn(view, 0))
    for cell in view.anatomy.body:
        x, y = stage.centre(cell)
        for across, down in ((0, 0), (-12, -8), (12, 8)):
            alpha = picture.get_at(view.camera.to_screen(x + across, y + down)).a
            assert alpha == 255 if health[cell] else 0 < alpha < 160


def test_a_broken_plate_repaints_only_the_rows_beside_it():
    view = view_of(BOSSES[0])
    before = set(view.stage.movers(1))
    view.world.board.health[max(view.anatomy.body)] = 0
    view.stage.update()
    assert len(set(view.stage.movers(1)) - before) == 3  # two strips and the haze


def test_limbs_are_faint_and_wither_with_the_plates():
    view = view_of(BOSSES[0])
    before = rects_of([sprite for _, sprite in view.posture.limbs])
    cores = [cell for eye in view.anatomy.eyes for cell in eye.cells]
    for cell in view.anatomy.body.difference(cores):
        view.world.board.health[cell] = 0
    limbs = rects_of(drawn(view, 0)[: len(before)])
    for _, (image, _) in view.posture.limbs:
        assert 0 < max(pygame.image.tobytes(image, "RGBA")[3::4]) < 128
    assert all(now.width < was.width for now, was in zip(limbs, before, strict=True))


def test_cores_side_by_side_are_one_eye_which_spreads_only_over_solid_cells():
    view = view_of(SMALL)
    assert [len(eye.cells) for eye in view.anatomy.eyes] == [2, 1]
    outer, box = view.anatomy.eyes[1].box, view.face.boxes[1]
    assert (box.left < outer.left, box.right == outer.right) == (True, True)


def test_a_wall_of_cores_is_many_eyes():
    eyes = view_of(level_of(*["r$ " * 7] * 4)).anatomy.eyes
    assert sorted(len(eye.cells) for eye in eyes) == [2, 2, 6, 6, 6, 6]


def test_an_eye_follows_the_ball_and_has_moods():
    view, seen = view_of(SMALL), []
    face, life = view.face, view.world.life
    for x in (10, 390):
        life.balls[0].body = life.balls[0].body._replace(x=x, y=80)
        view.world.tick += 60
        seen.append(face.eyes("watch")[0][1][0])
    seen += [face.eyes(mood)[0][1][0] for mood in ("glare", "blink", "wince", "dead")]
    assert len({pygame.image.tobytes(image, "RGBA") for image in seen}) == 6
    calm = face.mood(1, 9)
    life.hazards = [Hazard("freeze", 100, 140)]
    assert (calm, face.mood(1, 9), face.mood(1, 0.1)) == ("watch", "glare", "wince")


@pytest.mark.parametrize(("is_calm", "flashes"), [(False, 3), (True, 0)])
def test_a_stream_of_wounds_flashes_at_most_three_times_a_second(is_calm, flashes):
    view, lit = view_of(BOSSES[0]), []
    for tenth in range(10, 20):
        wound(view, tenth / 10)
        lit.append(is_flashing(drawn(view, tenth / 10, is_calm=is_calm)))
    assert sum(now and not was for was, now in zip([False, *lit], lit, strict=False)) == flashes


def test_only_a_warning_lies_on_the_field_and_nothing_falls_with_it():
    view = view_of(SMALL)
    calm = len(drawn(view, 0))
    assert view.scenery() == []
    view.world.life.hazards = [Hazard("freeze", 20, 60)]
    assert rects_of(view.scenery())[0].collidepoint(view.camera.to_screen(40, 560))
    assert len(drawn(view, 0)) == calm


def test_a_boss_flies_apart_unless_motion_is_reduced():
    view = view_of(SMALL)
    view.world.board.boss_health = 1
    wound(view, 1)
    early, late = [rects_of(drawn(view, now)) for now in (1, 1.6)]
    assert len(early) == len(late) == 15 + 2 + len(view.posture.limbs)
    assert late[0].unionall(late).height > early[0].unionall(early).height
    assert drawn(view, 1.6, is_calm=True) == drawn(view, 3) == view.scenery() == []
