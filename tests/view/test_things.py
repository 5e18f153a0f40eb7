"""Things are drawn where they collide, upright and side-on."""

import pygame
import pytest

from game import physics
from game.chance import Chance
from game.formats.level_code import level_to_code
from game.rules.effects import grant
from game.rules.parts import shape_in
from game.view.paint import rects_of
from tests.player import Player
from tests.rules.wild import crowded_level, gap_to
from tests.rules.worlds import SPARE, level_of
from tests.view.test_drawing import Twin

SIZES = [(600, 1100), (1100, 600)]


def playing(level, size=SIZES[0], link=""):
    return Player(f"level={level_to_code(level)}&seed=3{link}", size, touch=True)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("word", ["w", "@", "/", "\\", "()"])
def test_a_moving_thing_covers_the_pixels_of_its_shape(word, size):
    player = playing(level_of(SPARE, ".", word, "Circle: G3 down 3 in 5 s"), size)
    player.frames(50)
    view, (body,) = player.app.shell.top.view, player.world.arena.bodies
    ((image, (left, top)),) = view.stage.movers(1)
    assert abs(body.vx) > 20
    for x in range(image.get_width()):
        for y in range(image.get_height()):
            gap = gap_to(body.shape, *view.camera.to_field(left + x + 0.5, top + y + 0.5))
            is_solid = image.get_at((x, y)).a > 200
            assert is_solid if gap < -2.2 else not is_solid or gap < 1.2


@pytest.mark.parametrize("size", [(320, 568), (700, 330)])
def test_changed_rectangles_give_the_pixels_of_a_full_redraw_in_a_crowd(size):
    boss = next(it for n in range(9) if (it := crowded_level(Chance(n))).has_boss)
    player = playing(boss, size, "&autopilot=1")
    twin, warnings = Twin(player), 0
    for frame in range(500):
        player.frames(seconds=1 / 24)
        warnings += bool(player.world.life.hazards)
        if frame % 120 == 0:
            grant(player.world, "darkness")
            player.press(pygame.K_d)
    assert (warnings > 0, twin.partial_frames > 400) == (True, True)


def test_the_overlay_outlines_each_shape():
    player = playing(level_of(SPARE, "@ . / . r", "Slide: 2 right 1 in 4 s"))
    view, world = player.app.shell.top.view, player.world
    outlines = rects_of(view.overlay.sprites(world, 200, view.layout, view.lettering))
    for column, shape in ((4, "circle"), (6, "rising bar")):
        box = world.stage.whole.box(13 + column)
        thing = shape_in(box, shape)
        width = 2 * thing.radius + (box.right - box.left) * isinstance(thing, physics.Bar)
        rect = outlines[pygame.Rect(view.camera.box(*box[:2], 28, 20)).collidelist(outlines)]
        assert rect.width / view.camera.scale == pytest.approx(width + 2, abs=1)
    assert len(outlines) == 5  # two bricks, two things and the paddle


@pytest.mark.parametrize("size", SIZES)
def test_every_effect_at_once_has_a_timer_inside_the_field(size):
    player = playing(level_of("rh"), size)  # a ghost is listed only where a brick holds it
    for name, power_up in player.world.setup.power_ups.items():
        if power_up.seconds:
            player.world.life.effects[name] = 100
    player.frames()
    timers = rects_of(player.app.shell.top.hud.groups[-2])
    icons, field = timers[::3], player.app.shell.top.camera.field
    assert len(icons) == len(player.world.life.effects) > 20
    assert all(map(field.contains, timers))
    assert [len(icon.collidelistall(icons)) for icon in icons] == [1] * len(icons)


def test_a_tap_fires_the_special_and_the_end_of_a_drag_does_not():
    player = playing(level_of("r3 " * 13))
    player.tap_at(*player.on_field(200))
    player.world.meter = int(player.world.tuning.meter_size)
    player.finger(pygame.FINGERDOWN, *player.on_field(200))
    player.finger(pygame.FINGERMOTION, *player.on_field(260))
    player.finger(pygame.FINGERUP, *player.on_field(260))
    player.frames(2)
    view = player.app.shell.top.view
    prompt = view.lettering.line(
        "Tap to fire", round(12 * view.camera.scale), (255, 225, 77), outline=True
    )
    assert player.state["meter"] == 1
    shown = [pygame.image.tobytes(image, "RGBA") for image, _ in player.app.canvas.shown.movers]
    assert pygame.image.tobytes(prompt, "RGBA") in shown
    player.tap_at(*player.on_field(260))
    player.frames(2)
    assert (player.state["meter"], len(player.world.life.shots)) == (0, 2)
