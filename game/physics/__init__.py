"""Swept collisions for a ball, a grid of boxes and a moving paddle.

Plain values go in and plain records come out, with the same bits on every platform.
Lengths are in any one unit, time is in seconds, and y points down. See docs/physics.md.
"""

from .angles import rotated, steepened, with_speed
from .drive import Feel, drive_at, drive_to
from .flight import MAX_BOUNCES, Contact, Flight, Response, move_ball
from .paddle import Decision, Outcome, Paddle, aim, resting_height
from .shapes import Arena, Ball, Box, Capsule, Grid, Path, paddle_capsule, spine_points
from .sweep import Hit, distance_to_spine, sweep_box, sweep_capsule, sweep_grid

__all__ = [
    "MAX_BOUNCES",
    "Arena",
    "Ball",
    "Box",
    "Capsule",
    "Contact",
    "Decision",
    "Feel",
    "Flight",
    "Grid",
    "Hit",
    "Outcome",
    "Paddle",
    "Path",
    "Response",
    "aim",
    "distance_to_spine",
    "drive_at",
    "drive_to",
    "move_ball",
    "paddle_capsule",
    "resting_height",
    "rotated",
    "spine_points",
    "steepened",
    "sweep_box",
    "sweep_capsule",
    "sweep_grid",
    "with_speed",
]
