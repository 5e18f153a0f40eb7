"""A model of a thumb on a phone, which plays through the real Steering. No person was measured.

It sweeps towards the ball with least jerk, misses by a little and corrects, and rests. It trembles
at 9 Hz throughout. The touch screen adds noise, and keeps a beat of its own. Frames come unevenly.
"""

import math
import random
from typing import NamedTuple

from game.autopilot.pilot import Autopilot
from game.controls.steering import Steering
from game.formats.recorded_game import Game
from game.rules.commands import PRESS
from game.rules.timestep import Timestep
from game.ui.pointer import Pointer

TREMOR, TREMOR_HZ = 0.25, 9  # field units, which are about CSS pixels on a phone
NOISE = 0.12  # of the touch screen, as a standard deviation
GRAIN = 1 / 3  # it reports whole device pixels
SAMPLE_JITTER, FRAME_JITTER = 0.0005, 0.0005  # seconds
DROPPED_FRAMES = 0.03


class Phone(NamedTuple):
    touch_hz: float
    frame_hz: float


PHONES = [Phone(60, 60), Phone(120, 60), Phone(60, 120), Phone(120, 120)]


class Thumb:
    def __init__(self, dice, longest_rest):
        self.dice, self.longest_rest = dice, longest_rest
        self.start = self.goal = 200.0
        self.begins = self.ends = self.rests_until = 0.0
        self.is_correcting = True

    def place(self, now, ball_x):
        if now >= self.rests_until:
            self._plan(now, ball_x)
        done = min((now - self.begins) / (self.ends - self.begins), 1)
        eased = done**3 * (10 - 15 * done + 6 * done**2)
        tremor = TREMOR * math.sin(math.tau * TREMOR_HZ * now)
        return self.start + (self.goal - self.start) * eased + tremor

    def _plan(self, now, ball_x):
        dice, self.is_correcting = self.dice, not self.is_correcting
        goal = self.goal + dice.gauss(0, 12) if self.is_correcting else ball_x + dice.gauss(0, 60)
        self.start, self.goal = self.goal, max(50, min(350, goal))
        seconds = 0.12 + 0.09 * math.log2(1 + abs(self.goal - self.start) / 15)  # Fitts's law
        self.begins, self.ends = now, now + seconds * dice.uniform(0.8, 1.5)
        self.rests_until = self.ends + self.is_correcting * dice.uniform(0, self.longest_rest)


def play_by_thumb(setup, phone, seconds=60, seed=1, longest_rest=0.8):
    """The game, and for each tick where the screen had the thumb and where the paddle was sent."""
    dice, game = random.Random(seed), Game(setup._replace(tuning=setup.tuning._replace(lives=99)))
    world, thumb, steering = game.world, Thumb(dice, longest_rest), Steering()
    timestep, chooser, trace = Timestep(setup), Autopilot(), []
    frame, sample, last_frame_time, x = 0, dice.random(), 0.0, None
    while last_frame_time < seconds and not world.over:
        frame += 1 + (dice.random() < DROPPED_FRAMES)
        now = frame / phone.frame_hz + dice.gauss(0, FRAME_JITTER)
        while (sampled := sample / (phone.touch_hz * 1.002)) <= now:
            sample += 1
            ball_x = world.life.balls[0].body.x if world.life.balls else 200
            place = thumb.place(sampled + dice.gauss(0, SAMPLE_JITTER), ball_x)
            phase, x = "move" if x else "down", round(dice.gauss(place, NOISE) / GRAIN) * GRAIN
            steering.point(Pointer(phase, x, 0, 0), x, None)
        for _ in range(timestep.ticks_for(now - last_frame_time)):
            if not world.in_play:
                game.advance(chooser.command(world))
                continue
            if world.life.phase == "serve" or world.has_special:
                steering.action = PRESS
            game.advance(command := steering.command(0, world))
            trace.append((steering.target, command.target))
        last_frame_time = now
    return game, trace
