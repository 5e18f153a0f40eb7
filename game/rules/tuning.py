"""Every number that the rules play by. Replays and saves carry their own copy.

Lengths are in field units and speeds in units a second. A number added later must default to
"no effect", so that records made without it play as they did.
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

    drop_chance: float = 0.14  # bonus bricks bring the total to about one in five
    harm_scale: float = 1  # on the odds of harmful drops
    drop_speed: float = 150
    drop_radius: float = 10
    effect_scale: float = 1  # on how long helpful effects last
    hold_seconds: float = 2.5  # until a caught ball leaves by itself
    split_angle: float = 28  # degrees between a ball and its copy
    floor_y: float = 594
    shot_speed: float = 720
    rocket_damage: float = 3

    orbit_seconds: float = 6  # without progress, until a bounce is nudged; 0 turns this off
    orbit_nudge: float = 14  # degrees
    upright_share: float = 0.03  # less of the speed going sideways counts as a vertical orbit
    gift_seconds: float = 7  # without progress, until a power-up is given; 0 turns this off
    help_share: float = 0.12  # of the bricks; lightning helps with the last of them
    help_seconds: float = 2  # that lightning takes to charge
    rescue_seconds: float = 0  # without a hit, until lightning helps anyway; 0 turns this off

    # Only perks and the stress test raise these.
    burst_chance: float = 0
    spark_chance: float = 0
    split_chance: float = 0
    return_bolts: float = 0
    bullseye_seconds: float = 0
    bullseye_offset: float = 0.12
    skylight_seconds: float = 0
    combo_rockets: float = 0
    rocket_combo: float = 15
    nets: float = 0
    magnet_pull: float = 0
    always_catch: float = 0
    flawless_lives: float = 0
    endless: float = 0

    def ticks(self, seconds: float) -> int:
        return round(seconds * self.ticks_per_second)

    def limited(self) -> "Tuning":
        """The nearest tuning that the rules can play, whatever perks or a replay asked for."""
        numbers = []
        for name, value in zip(self._fields, self, strict=True):
            low, high = LIMITS.get(name, (0, 1000))
            numbers.append(max(low, min(high, value)))
        return Tuning(*numbers)


# Bricks stay clear of the paddle's lane, and one tick's work stays small.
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
    "drop_speed": (50, 1000),
    "drop_radius": (4, 16),
    "effect_scale": (0.5, 1000),
    "split_angle": (0, 60),
    "floor_y": (594, 600),
    "shot_speed": (100, 5000),
    "orbit_nudge": (0, 40),
    "return_bolts": (0, 4),
    "combo_rockets": (0, 4),
    "rocket_combo": (2, 1000),
}

DIFFICULTIES: dict[str, dict[str, float]] = {
    "easy": {"start_speed": 200, "top_speed": 340, "paddle_width": 112, "harm_scale": 0},
    "normal": {},
    "hard": {"start_speed": 320, "top_speed": 620},
    "impossible": {"start_speed": 450, "top_speed": 1100, "ramp_seconds": 120},
}
SHAPES: dict[str, dict[str, float]] = {"flat": {}, "curved": {"paddle_curve": 0.09}}
FEELS: dict[str, dict[str, float]] = {
    "direct": {},
    "weighted": {"paddle_speed": 1000, "paddle_acceleration": 1000 / 0.11},
}

CABINET = Tuning(
    ticks_per_second=60,
    ball_radius=6,
    start_speed=240,
    top_speed=240,
    min_angle=15,
    serve_lean=2 / 2.8,
    serve_spread=11,
    paddle_width=60,
    paddle_thickness=10,
    paddle_speed=9000,
    paddle_easing=0.8,
    grid_top=0,
    cell_width=50,
    classic_hits=1,
    combo_points=0,
    drop_chance=0,
    orbit_seconds=0,
    gift_seconds=0,
    help_share=0,
)


class PowerUp(NamedTuple):
    odds: float  # relative to the others
    seconds: float  # 0 for one that acts at once
    amount: float = 0


POWER_UPS = {
    "multiball": PowerUp(11, 0, 2),  # new balls
    "wide": PowerUp(12, 20, 1.5),  # times the width
    "shrink": PowerUp(8, 10, 0.68),
    "catch": PowerUp(7, 10),
    "slow": PowerUp(7, 10, 0.72),  # times the speed
    "fast": PowerUp(8, 8, 1.3),
    "pierce": PowerUp(3.5, 5),
    "cannon": PowerUp(7, 6, 0.6),  # seconds between shots
    "rockets": PowerUp(4, 5, 1.8),
    "floor": PowerUp(7, 10),
    "life": PowerUp(1.5, 0, 1),
    "magnet": PowerUp(7, 20, 170),  # units a second
}
HARMFUL = ("shrink", "fast")


class Perk(NamedTuple):
    most: int  # how often it stacks
    adds: dict[str, float]  # to the tuning


PERKS = {
    "broad": Perk(4, {"paddle_width": 14}),
    "spare": Perk(9, {"lives": 1}),
    "twin": Perk(3, {"serve_balls": 1}),
    "heavy": Perk(1, {"ball_damage": 1, "speed_scale": 0.08}),
    "lucky": Perk(3, {"drop_chance": 0.05}),
    "lasting": Perk(3, {"effect_scale": 0.4}),
    "calm": Perk(3, {"speed_scale": -0.1, "score_scale": -0.1}),
    "daredevil": Perk(3, {"speed_scale": 0.15, "score_scale": 0.5}),
    "needle": Perk(2, {"paddle_width": -16, "score_scale": 0.6}),
    "volatile": Perk(3, {"burst_chance": 0.04}),
    "demolition": Perk(1, {"blast_radius": 1}),
    "sparks": Perk(3, {"spark_chance": 0.12}),
    "splitter": Perk(3, {"split_chance": 0.025}),
    "gunner": Perk(3, {"return_bolts": 1}),
    "bullseye": Perk(2, {"bullseye_seconds": 0.9}),
    "skylight": Perk(3, {"skylight_seconds": 0.3}),
    "barrage": Perk(2, {"combo_rockets": 1}),
    "net": Perk(3, {"nets": 1}),
    "lodestone": Perk(2, {"magnet_pull": 110}),
    "sticky": Perk(1, {"always_catch": 1}),
    "purist": Perk(1, {"harm_scale": -1, "drop_chance": -0.03}),
    "memory": Perk(2, {"combo_keep": 0.4}),
    "momentum": Perk(4, {"combo_points": 2}),
    "medic": Perk(1, {"flawless_lives": 1}),
    "storm": Perk(2, {"help_share": 0.1}),
    "collector": Perk(3, {"drop_points": 150, "drop_speed": 35}),
}
# Every level of a run adds this too. Perks multiply, and would otherwise outgrow any level.
RUN_TOLL = {"paddle_width": -1.2, "drop_chance": -0.006, "effect_scale": -0.02}
