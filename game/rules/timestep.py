"""Turn the time between frames into whole ticks."""

from .setup import Setup

MAX_FRAME_SECONDS = 0.25  # a longer stall is dropped, so that it cannot cost a ball


class Timestep:
    def __init__(self, setup: Setup) -> None:
        self.rate = setup.tuning.ticks_per_second
        self.most = setup.mode.max_frame_ticks or MAX_FRAME_SECONDS * self.rate
        # How far the frame lies past the last tick. Starting halfway keeps a display that runs
        # at a multiple of the tick rate from jittering between two counts.
        self.between = 0.5

    def ticks_for(self, seconds: float, speed: float = 1) -> int:
        ticks, self.between = divmod(self.between + min(seconds * self.rate, self.most) * speed, 1)
        return int(ticks)
