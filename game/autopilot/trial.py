"""Let the autopilot play a level, and note how it went."""

from ..rules.setup import Setup
from ..rules.step import step
from ..rules.world import World
from .pilot import EXPERT, Autopilot, Skill

MAX_SECONDS = 600  # of play; a level that takes an expert longer counts as not clearable
MAX_STALL_SECONDS = 120


class Trial:
    """Lives do not run out, and nothing comes to the rescue: the question is the level."""

    def __init__(self, setup: Setup, skill: Skill = EXPERT) -> None:
        tuning = setup.tuning._replace(lives=99, rescue_seconds=0)
        self.world = World(setup._replace(tuning=tuning))
        self.pilot = Autopilot(skill, setup.seed)
        self.break_ticks: list[int] = []  # when each brick fell
        self.longest_stall_ticks = 0
        self._hit_tick = 0

    @property
    def cleared(self) -> bool:
        return self.world.life.phase == "won"

    @property
    def finished(self) -> bool:
        world = self.world
        stalled = self.longest_stall_ticks > world.tuning.ticks(MAX_STALL_SECONDS)
        return not world.in_play or stalled or world.tick > world.tuning.ticks(MAX_SECONDS)

    @property
    def seconds(self) -> float:
        return self.world.tick / self.world.tuning.ticks_per_second

    def play(self, ticks: int) -> None:
        world, pilot = self.world, self.pilot
        for _ in range(ticks):
            if not world.in_play:
                break
            bricks_before = world.board.bricks_left
            if step(world, pilot.command(world)):
                broken = max(bricks_before - world.board.bricks_left, 0)
                self.break_ticks += [world.tick] * broken
                if broken or (world.life.hit_tick == world.life.progress_tick == world.tick):
                    self._note_stall()
                    self._hit_tick = world.tick
        self._note_stall()

    def play_out(self) -> "Trial":
        while not self.finished:
            self.play(1000)
        return self

    def _note_stall(self) -> None:
        self.longest_stall_ticks = max(self.longest_stall_ticks, self.world.tick - self._hit_tick)
