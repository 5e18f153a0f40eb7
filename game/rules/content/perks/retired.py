"""Perks that no new Run offers. Stored Runs and replays still play with them."""

from ...rows import Perk
from ..power_ups import catch_ball, pull_drops

ROWS = (
    Perk("lucky", "star", most=3, adds={"drop_chance": 0.05}),
    Perk("lasting", "slow", most=3, adds={"effect_scale": 0.4}),
    Perk("daredevil", "fast", most=3, adds={"speed_scale": 0.15, "score_scale": 0.5}),
    Perk("needle", "shrink", most=2, adds={"paddle_width": -16, "score_scale": 0.6}),
    Perk("demolition", "burst", most=1, adds={"blast_radius": 1}),
    Perk("lodestone", "magnet", most=2, does={"modify": pull_drops}, amount=110),
    Perk("sticky", "catch", most=1, does={"return": catch_ball}),
    Perk("purist", "sun", most=1, adds={"harm_scale": -1, "drop_chance": -0.03}),
    Perk("memory", "undo", most=2, adds={"combo_keep": 0.4}),
    Perk("storm", "bolt", most=2, adds={"help_share": 0.1}),
    Perk("collector", "star", most=3, adds={"drop_points": 150, "drop_speed": 35}),
)
