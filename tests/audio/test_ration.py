import itertools

from game.audio.ration import Ration


def steps_in_frames(step_seconds, *, is_busy):
    done = []
    ration = Ration(lambda: len(done) * step_seconds, busy=1, idle=8)
    work, counts = (done.append(n) for n in itertools.count()), []
    for _ in range(8):
        before = len(done)
        ration.spend(work, is_busy=is_busy)
        counts.append(len(done) - before)
    return counts


def test_a_long_step_is_paid_for_by_the_frames_after_it():
    assert steps_in_frames(4, is_busy=True) == [1, 0, 0, 0, 1, 0, 0, 0]


def test_more_is_done_while_no_ball_is_in_play():
    assert steps_in_frames(4, is_busy=False) == [2] * 8
