"""The numbers that the rules play by. Lengths are in field units, speeds in units a second.

A record holds only the numbers that differ from these defaults, so the defaults never change:
a mode retunes the game by passing others. A number added later defaults to "no effect".
"""

from typing import NamedTuple

FIELD_WIDTH = 400
FIELD_HEIGHT = 600


class Tuning(NamedTuple):
    ticks_per_second: float = 120
    lives: float = 3

    ball_radius: float = 7
    start_speed: float = 260
    top_speed: float = 480
    ramp_seconds: float = 90  # of one rally, from start speed to top speed
    speed_scale: float = 1
    speedup_per_level: float = 0  # share of the start speed
    min_angle: float = 20  # degrees from the horizontal
    serve_lean: float = 0.3  # sideways units for each unit upwards
    serve_spread: float = 8  # degrees either way
    serve_balls: float = 1
    max_balls: float = 12

    paddle_y: float = 560
    paddle_width: float = 90
    paddle_thickness: float = 12
    paddle_curve: float = 0  # how high the middle rises, as a share of the width
    paddle_speed: float = 6000
    paddle_acceleration: float = 600_000
    paddle_easing: float = 1
    key_speed: float = 600
    forgiveness: float = 3

    grid_top: float = 44
    cell_width: float = 28
    cell_height: float = 20
    classic_hits: float = 0  # 1: a hit reverses one axis, and one brick breaks in a tick
    ball_damage: float = 1
    heal_seconds: float = 5
    fuse_seconds: float = 0.07  # between the links of a chain of explosions
    blast_radius: float = 1  # cells
    blast_damage: float = 2

    brick_points: float = 10
    combo_points: float = 2  # more for each brick already in the combo
    combo_keep: float = 0  # the share of a combo that outlasts a miss
    drop_points: float = 25
    score_scale: float = 1

    max_charge: float = 0  # that cushions give a ball; 0 turns the carom off
    carom_points: float = 0  # more times the points of a shot's bricks, for each bank
    meter_size: float = 0

    drop_chance: float = 0.14  # bonus bricks bring the total to about one in five
    harm_scale: float = 1  # on the odds of harmful drops
    drop_speed: float = 150
    drop_radius: float = 10
    effect_scale: float = 1  # on how long helpful effects last
    hold_seconds: float = 2.5  # until a caught ball leaves by itself
    split_angle: float = 28  # degrees between a ball and its copy
    floor_y: float = 594
    floor_lingers: float = 0  # 1: until each ball that it has saved is above the paddle again
    shot_speed: float = 720
    rocket_damage: float = 3

    orbit_seconds: float = 6  # without progress, until a bounce is nudged; 0 turns this off
    orbit_nudge: float = 14  # degrees
    upright_share: float = 0.03  # less of the speed going sideways counts as a vertical orbit
    gift_seconds: float = 7  # without progress, until a power-up is given; 0 turns this off
    help_share: float = 0.12  # of the bricks; lightning helps with the last of them
    help_seconds: float = 2  # that lightning takes to charge
    rescue_seconds: float = 0  # without a hit, until lightning helps anyway; 0 turns this off
    recall_seconds: float = 0  # without progress or a return, until a ball is fetched; 0 is never

    def ticks(self, seconds: float) -> int:
        return round(seconds * self.ticks_per_second)

    def limited(self) -> "Tuning":
        """The nearest tuning that the rules can play, whatever perks or a replay asked for."""
        numbers = []
        for name, value in zip(self._fields, self, strict=True):
            low, high = LIMITS.get(name, (0, 1000))
            numbers.append(max(low, min(high, value)))
        return Tuning(*numbers)


# Bricks stay clear of the paddle's lane, and one tick's work stays small. These also cap what
# perks add up to, so they are as frozen as the defaults.
LIMITS: dict[str, tuple[float, float]] = {
    "ticks_per_second": (60, 240),
    "lives": (1, 99),
    "ball_radius": (3, 8),
    "start_speed": (50, 5000),
    "top_speed": (50, 5000),
    "ramp_seconds": (1, 1000),
    "speed_scale": (0.3, 10),
    "min_angle": (5, 30),
    "serve_lean": (0, 1),
    "serve_spread": (0, 15),
    "serve_balls": (1, 12),
    "max_balls": (1, 32),
    "paddle_y": (500, 565),
    "paddle_thickness": (8, 14),
    "paddle_curve": (0, 0.1),
    "paddle_speed": (1, 20_000),
    "paddle_acceleration": (1, 10_000_000),
    "paddle_easing": (0.1, 1),
    "key_speed": (1, 5000),
    "forgiveness": (0, 6),
    "grid_top": (0, 60),
    "cell_width": (20, 50),
    "cell_height": (20, 22),
    "ball_damage": (1, 9),
    "blast_radius": (1, 3),
    "combo_keep": (0, 0.9),
    "score_scale": (0.1, 1000),
    "max_charge": (0, 5),
    "drop_speed": (50, 1000),
    "drop_radius": (4, 16),
    "effect_scale": (0.5, 1000),
    "split_angle": (0, 60),
    "floor_y": (594, 600),
    "shot_speed": (100, 5000),
    "orbit_nudge": (0, 40),
}
