from game.view.sharpness import FEWEST_PIXELS, MOST_PIXELS, Sharpness

LAPTOP = 3024 * 1720


def run(sharpness, gaps, *, drew=True):
    for seconds in gaps:
        sharpness.count(seconds, min(LAPTOP, sharpness.most_pixels), drew=drew)
    return sharpness.most_pixels


def test_smooth_play_with_a_stall_now_and_then_keeps_every_pixel():
    assert run(Sharpness(), ([1 / 60] * 50 + [3]) * 20) == MOST_PIXELS


def test_late_frames_halve_the_pixels_until_they_are_on_time_or_few():
    sharpness = Sharpness()
    assert run(sharpness, [1 / 30] * 61) == run(sharpness, [1 / 60] * 600) == LAPTOP // 2
    assert run(sharpness, [1 / 30] * 600) == FEWEST_PIXELS


def test_a_display_that_beats_at_30_hz_is_not_late():
    sharpness = Sharpness()
    run(sharpness, [1 / 30] * 200)  # before it has shown its beat
    run(sharpness, [1 / 30] * 20, drew=False)
    assert run(sharpness, [1 / 30] * 600) == MOST_PIXELS
