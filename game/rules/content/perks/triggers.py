"""When a perk acts: by luck, by a count, by a clock, or when its marked brick is hit."""

from collections.abc import Callable

from .... import physics
from ... import bricks
from ...rows import Behaviour
from ...state import Ball
from ...world import World
from ..power_ups import pay

LEAST_THRESHOLD = 0.1  # whatever a replay asks for


def threshold(world: World, perk_id: str) -> float:
    return world.setup.perks[perk_id].threshold


def is_lucky(world: World, perk_id: str, probability: float) -> bool:
    return world.chance_for(perk_id).happens(probability)


def adds_up(world: World, perk_id: str, amount: float) -> bool:
    """Count towards the perk's threshold, from level to level, and say when it is reached."""
    counts, goal = world.run.run_counts, max(threshold(world, perk_id), LEAST_THRESHOLD)
    times_reached, counts[perk_id] = divmod(counts.get(perk_id, 0) + amount, goal)
    return times_reached > 0


def is_due(world: World, perk_id: str, pace: float = 1) -> bool:
    """Ask once a tick. The threshold is in seconds."""
    return adds_up(world, perk_id, pace / world.tuning.ticks_per_second)


def combo_reaches(world: World, perk_id: str) -> bool:
    return world.life.combo % max(int(threshold(world, perk_id)), 2) == 0


def is_fresh_shot(ball: Ball) -> bool:
    """At a return. A swipe that meets a rising ball again is none."""
    return ball.before.vy > 0


def is_wall_bank(ball: Ball, surface: str) -> bool:
    return surface == "wall" and ball.is_banking


def pay_for(world: World, points: float, cell: int) -> bool:
    """Each time that its moment comes."""
    pay(world, points)
    return True


def marking(perk_id: str, reward: Callable[[World, float, Ball, int], object]) -> Behaviour:
    """Mark a brick that is open from below, and the next after the threshold's seconds."""

    def keep_mark(world: World, _: float) -> None:
        marks = world.board.marks
        if perk_id in marks:
            if not world.board.health[marks[perk_id]]:
                del marks[perk_id]
        elif is_due(world, perk_id) and (cells := bricks.lowest_cells(world)):
            marks[perk_id] = world.chance_for(perk_id).pick(cells)

    def hit_mark(
        world: World, strength: float, ball: Ball, cell: int, contact: physics.Contact
    ) -> bool:
        if is_hit := world.board.marks.get(perk_id) == cell:
            del world.board.marks[perk_id]
            reward(world, strength, ball, cell)
        return is_hit

    return {"tick": keep_mark, "touch": hit_mark}
