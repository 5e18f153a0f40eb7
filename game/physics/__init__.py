"""Swept collisions for a ball, a grid of boxes, moving bodies and a paddle.

Plain values go in and plain records come out, with the same bits on every platform.
Lengths are in any one unit, time is in seconds, and y points down. See docs/physics.md.
"""

from .angles import rotated, sine_of_turn, steepened, with_speed
from .bodies import sweep_bodies
from .contacts import Contact, Response, Surface
from .drive import Feel, drive_at, drive_to
from .flight import MAX_BOUNCES, Flight, move_ball
from .paddle import Decision, Outcome, Paddle, aim, resting_height
from .room import distance_to, is_free
from .shapes import (
    Arena,
    Ball,
    Bar,
    Body,
    Box,
    Capsule,
    Cells,
    Circle,
    Grid,
    Path,
    Shape,
    paddle_capsule,
    spine_points,
)
from .sweep import Hit, distance_to_spine, sweep_box, sweep_capsule, sweep_grid

__all__ = [
    "MAX_BOUNCES",
    "Arena",
    "Ball",
    "Bar",
    "Body",
    "Box",
    "Capsule",
    "Cells",
    "Circle",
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
    "Shape",
    "Surface",
    "aim",
    "distance_to",
    "distance_to_spine",
    "drive_at",
    "drive_to",
    "is_free",
    "move_ball",
    "paddle_capsule",
    "resting_height",
    "rotated",
    "sine_of_turn",
    "spine_points",
    "steepened",
    "sweep_bodies",
    "sweep_box",
    "sweep_capsule",
    "sweep_grid",
    "with_speed",
]
