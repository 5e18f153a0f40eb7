import unicodedata

import pygame
import pytest

from game import physics
from game.rules.content.power_ups import POWER_UPS
from game.rules.effects import grant
from game.view.canvas import Canvas
from game.view.field import FieldView
from game.view.paint import scaled
from game.view.sprites import paddle_image
from tests.player import Player
from tests.view.runs import playing


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


class Twin:
    """Redraws every scene in full, and keeps what the reported rectangles alone would show."""

    def __init__(self, player):
        canvas = player.app.canvas
        self.full = Canvas(canvas.screen.copy(), canvas.layout, always_full=True)
        self.presented, self.partial_frames, self.shakes = canvas.screen.copy(), 0, 0
        draw = canvas.draw

        def draw_both(scene):
            rects = draw(scene)
            self.full.draw(scene)
            self.presented.blits([(canvas.screen, rect, rect) for rect in rects])
            self.partial_frames += canvas.layout.screen not in rects
            self.shakes += any(scene.shake)
            assert pixels(self.presented) == pixels(self.full.screen)
            return rects

        canvas.draw = draw_both


@pytest.mark.parametrize("size", [(320, 568), (700, 330)])
def test_changed_rectangles_give_the_pixels_of_a_full_redraw(size):
    player = Player("mode=run&seed=5&autopilot=1", size)
    twin = Twin(player)
    for name in POWER_UPS:
        grant(player.world, name)
        player.frames(50, seconds=1 / 24)
        if name in ("slow", "pierce"):
            player.press(pygame.K_d)
            player.app.shell.notify("A notice over the field")
    assert player.world.number > 1
    player.until(lambda: player.state["phase"] == "rally")
    player.tap("Pause", "Settings", "Paddle feel", "Back", "Menu")
    for _ in range(12):  # the title's buttons lie over a running game
        player.press(pygame.K_TAB)
        player.frames(10, seconds=1 / 24)
    assert twin.partial_frames > 1700
    assert twin.shakes > 0


def test_nothing_of_one_level_is_left_on_screen_in_the_next():
    player = playing(["spare"])
    for name in POWER_UPS:
        grant(player.world, name)
    player.play_well()
    while player.state["screen"] != "play":
        player.app.shell.top.behind.view.effects.saturate()
        player.tap(player.labels[0])
    play, shell = player.app.shell.top, player.app.shell
    assert (player.state["level"], list(play.view.effects.shards)) == (2, [])
    shown = pixels(player.screen)
    play.view = FieldView(play.world, shell.layout, shell.lettering, play.view.palette)
    fresh = Canvas(player.screen.copy(), shell.layout)
    fresh.draw(shell.scene())
    assert shown == pixels(fresh.screen)


@pytest.mark.parametrize("rise", [0, 8])
@pytest.mark.parametrize("width", [61.2, 90, 135])
def test_the_drawn_paddle_is_the_capsule_that_collides(width, rise):
    Player()
    capsule, scale = physics.paddle_capsule(0, 0, width, 12, rise), 2
    image = paddle_image(capsule, scale, (255, 255, 255))
    middle_x, middle_y = image.get_rect().center
    for x in range(image.get_width()):
        for y in range(image.get_height()):
            point = (x + 0.5 - middle_x) / scale, (y + 0.5 - middle_y) / scale
            outside = physics.distance_to_spine(capsule, *point) - capsule.radius
            if abs(outside) > 0.5:
                assert (image.get_at((x, y)).a > 240) == (outside < 0)


def test_every_ball_in_play_is_drawn():
    player = Player("mode=stress")
    player.frames(200)
    player.frames(seconds=(0.999 - player.app.shell.top.timestep.between) / 120)
    balls = player.state["balls"]
    assert len(balls) == 12
    player.host.prefers_reduced_motion = True  # no shake
    player.frames(seconds=0)
    for ball in balls:
        pixel = player.screen.get_at([round(n) for n in player.on_field(ball["x"], ball["y"])])
        assert min(pixel.g, pixel.b) > 225  # white, or tinted by the glow of a ball beside it


def test_the_countdown_shows_where_the_paddle_will_go():
    player = Player()
    player.press(pygame.K_SPACE, pygame.K_p, pygame.K_p)
    spot = [round(n) for n in player.on_field(60, 560)]
    before = player.screen.get_at(spot).g
    player.finger(pygame.FINGERDOWN, *player.on_field(60))
    assert (player.screen.get_at(spot).g > before + 50, player.state["paddle"]["x"]) == (True, 200)


def test_a_paused_game_rests_and_draws_nothing():
    player = Player()
    player.tap("Pause")
    assert player.app.resting
    assert player.app.canvas.draw(player.app.shell.scene()) == []


def test_reduced_motion_turns_shake_off():
    def shakes(reduced):
        player = Player("mode=stress")
        player.host.prefers_reduced_motion, count = reduced, 0
        for _ in range(300):
            player.frames()
            count += any(player.app.canvas.shown.shake)
        return count

    assert shakes(True) == 0 < shakes(False)


def test_the_overlay_marks_a_hit_and_a_near_miss():
    player = Player("mode=cabinet&seed=7")
    player.press(pygame.K_SPACE, pygame.K_d)
    for x in (200, 243):
        player.world.life.balls[0].body = physics.Ball(x, 520, 0, 240, 6)
        player.frames(16)
    marks = player.app.shell.top.view.overlay.marks
    assert [(mark.outcome, round(mark.clearance, 1)) for _, mark in marks] == [
        ("front", 0),
        ("out of reach", 4),
    ]


def test_m_mutes_and_the_cabinet_says_so():
    player = Player("mode=cabinet")
    player.press(pygame.K_m, pygame.K_SPACE)
    player.frames(200)
    assert player.host.played == []
    assert player.app.shell.top.captions().status == "60 fps · rally · sound off"


def test_an_accent_that_is_saved_apart_is_drawn_on_its_letter():
    lettering = Player().app.shell.lettering
    latin_1 = "".join(map(chr, range(0xC0, 0x100)))
    forms = (latin_1, unicodedata.normalize("NFD", latin_1))
    joined, apart = [pygame.image.tobytes(lettering.line(form, 14), "RGBA") for form in forms]
    assert joined == apart


@pytest.mark.parametrize("size", [(1, 1), (1, 5), (5, 1)])
def test_no_single_row_or_column_reaches_smoothscale_to_be_widened(size, monkeypatch):
    sizes = []
    monkeypatch.setattr("pygame.transform.smoothscale", lambda it, _: sizes.append(it.get_size()))
    scaled(pygame.Surface(size), (9, 9))
    assert min(sizes[0]) == 2
