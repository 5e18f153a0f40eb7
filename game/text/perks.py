"""The words of a Run's content. A sentence takes its numbers from the row that it describes."""

# ruff: noqa: RUF001 (the multiplication sign is meant)

from collections.abc import Mapping, Sequence
from typing import Protocol

from . import SEPARATOR, listed, stacked
from .message import Entries, Message, Names


class _Row(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def amount(self) -> float: ...
    @property
    def threshold(self) -> float: ...
    @property
    def adds(self) -> Mapping[str, float]: ...


class _Numbers(dict[str, float]):
    """A stored Run may list a perk without one of today's numbers."""

    def __missing__(self, name: str) -> float:
        return 0


FAMILIES = Names(
    "family of perks",
    {
        "carom": "Bank",
        "blast": "Blast",
        "lightning": "Lightning",
        "swarm": "Swarm",
        "guns": "Guns",
        "control": "Control",
    },
)
PERKS = Entries(
    "perk",
    {
        "follow through": ("Follow Through", "A banked ball has {amount:+g} charge[s]."),
        "thin cut": ("Thin Cut", "The paddle's outer {threshold:.0%} gives {amount:g} charge[s]."),
        "live rails": ("Live Rails", "After its first brick, {amount:.0%} of walls charge a ball."),
        "skylight": ("Skylight", "A ball off the ceiling pierces for {amount:g} s."),
        "trick shot": ("Trick Shot", "Each bank fills {amount:.0%} of the special."),
        "wide angle": ("Wide Angle", "A bank off a wall widens the paddle for {amount:g} s."),
        "called shot": (
            "Called Shot",
            "Hit the marked brick: full charge, and {amount:g} point[s] or more.",
        ),
        "hustler": ("Hustler", "Each bank pays {carom_points:g} time[s] more for a shot's bricks."),
        "momentum": ("Momentum", "{combo_points:+g} point[s] a brick for each step of the combo."),
        "comet": ("Comet", "A banked ball pierces for {amount:g} s from its first brick."),
        "prism": ("Prism", "A bank off a wall beams {amount:g} hit[s] along the lowest row."),
        "volatile": ("Volatile", "{amount:.0%} of broken bricks explode."),
        "percussion": ("Percussion", "One shot in {threshold:g} explodes on its first brick."),
        "depth charge": ("Depth Charge", "{amount:.0%} of bricks hit from above explode."),
        "minefield": ("Minefield", "{amount:g} brick[s] of each level turn[s|] explosive."),
        "heavy": (
            "Heavyweight",
            "Balls do {ball_damage:+g} hit[s], but fly {speed_scale:.0%} faster.",
        ),
        "countdown": ("Countdown", "Every {threshold:g} brick[s] of a combo, one explodes."),
        "weak spot": (
            "Weak Spot",
            "Hit the marked brick for two blasts. The next comes in {threshold:g} s.",
        ),
        "shock wave": ("Shock Wave", "A blast slows the balls for {amount:g} s."),
        "fireworks": ("Fireworks", "Each blast pays {amount:g} point[s]."),
        "supernova": (
            "Supernova",
            "One blast in {threshold:g} beams {amount:g} hit[s] along its row.",
        ),
        "meteor": ("Meteor", "{amount:.0%} of shots explode on their first brick."),
        "sparks": ("Sparks", "{amount:.0%} of broken bricks call lightning on another."),
        "arc": ("Arc", "A shot's first brick calls {amount:g} strike[s] beside it."),
        "static": ("Static", "Keep moving for up to {amount:g} strike[s] a second."),
        "lightning rod": (
            "Lightning Rod",
            "Hit the marked brick for {amount:g} strike[s] round it.",
        ),
        "sky strike": ("Sky Strike", "A ball off the ceiling calls {amount:g} strike[s]."),
        "gathering storm": (
            "Gathering Storm",
            "Lightning clears the last bricks {help_share:.0%} sooner, and faster.",
        ),
        "high voltage": ("High Voltage", "Lightning does {amount:+g} hit[s]."),
        "fork": ("Fork", "{amount:.0%} of strikes call another."),
        "fence": ("Electric Fence", "A floor charges in {threshold:g} s, and saves one ball."),
        "ball lightning": (
            "Ball Lightning",
            "The top ball zaps a brick near it every {threshold:g} s.",
        ),
        "tempest": ("Tempest", "From a combo of {threshold:g}, {amount:g} strikes a second."),
        "twin": ("Twin", "Every serve has {serve_balls:+g} ball[s]."),
        "splitter": ("Splitter", "{amount:.1%} of broken bricks split the ball."),
        "mitosis": (
            "Mitosis",
            "One return in {threshold:g} adds {amount:g} ball[s]. Paddle {paddle_width:+g}.",
        ),
        "echo": (
            "Echo",
            "{amount:.0%} of banks off a wall split the ball. Paddle {paddle_width:+g}.",
        ),
        "hive": ("Hive", "Hit the marked brick for {amount:+g} ball[s]. Paddle {paddle_width:+g}."),
        "second wind": (
            "Second Wind",
            "{threshold:g} s with one ball bring {amount:g} more[]. Paddle {paddle_width:+g}.",
        ),
        "crowd": ("Crowd", "A ball's bricks pay {amount:g} point[s] for each other ball."),
        "parting shot": ("Parting Shot", "Each lost ball but the last fires {amount:g} rocket[s]."),
        "herd": (
            "Herd",
            "A return with {threshold:g} ball[s] up widens the paddle for {amount:g} s.",
        ),
        "hydra": ("Hydra", "{amount:.0%} of lost balls come back, but never the last."),
        "starburst": (
            "Starburst",
            "Every {threshold:g} s, the top ball bursts into {amount:g} more[].",
        ),
        "gunner": ("Gunner", "Bolts at every return: {amount:+g}."),
        "turret": ("Turret", "Hold still to fire {amount:g} bolt[s] every {threshold:g} s."),
        "covering fire": (
            "Covering Fire",
            "While a ball is up high, {amount:g} bolt[s] every {threshold:g} s.",
        ),
        "barrage": ("Barrage", "Every {threshold:g} bricks of a combo fire {amount:g} rocket[s]."),
        "sniper": ("Sniper", "A return from the paddle's middle {threshold:.0%} fires a lance."),
        "ammo crate": ("Ammo Crate", "Hit the marked brick for {amount:g} s of cannon."),
        "hollow point": ("Hollow Point", "Bolts do {amount:+g} hit[s]."),
        "bounty": ("Bounty", "Each bolt, rocket or lance that hits pays {amount:g} point[s]."),
        "outriggers": (
            "Outriggers",
            "Paddle {paddle_width:+g}. An outer return fires {amount:g} bolt[s].",
        ),
        "gatling": ("Gatling", "The paddle sprays a bolt every {threshold:g} s."),
        "artillery": ("Artillery", "One return in {threshold:g} fires {amount:g} rocket[s]."),
        "broad": ("Broad Beam", "A wider paddle: {paddle_width:+g}, from about 90."),
        "spare": ("Spare", "{lives:+g} li[fe|ves]."),
        "calm": ("Calm", "{speed_scale:+.0%} ball speed, {score_scale:+.0%} points."),
        "net": ("Safety Net", "A floor saves {amount:g} ball[s] in each level."),
        "medic": ("Medic", "Clear a level without loss for {amount:+g} li[fe|ves]."),
        "bullseye": (
            "Bullseye",
            "A return from the middle {threshold:.0%} pierces for {amount:g} s.",
        ),
        "treasure": (
            "Treasure",
            "Hit the marked brick for {amount:+g} power-up[s].",
        ),
        "capacitor": ("Capacitor", "The special's meter is shorter: {meter_size:+g} step[s]."),
        "high stakes": (
            "High Stakes",
            "{score_scale:+.0%} points, but {start_speed:+g} to {top_speed:+g} ball speed.",
        ),
        "aegis": ("Aegis", "Every {threshold:g} s, {amount:g} s of floor and full charge."),
        "midas": ("Midas", "More drops, which come to you and pay {drop_points:+g} point[s]."),
        "lucky": ("Lucky", "Bricks drop more."),
        "lasting": ("Long Life", "Helpful effects last longer."),
        "daredevil": ("Daredevil", "Many more points, but faster balls."),
        "needle": ("Needle", "Many more points, but a narrower paddle."),
        "demolition": ("Demolition", "Blasts reach twice as far."),
        "lodestone": ("Lodestone", "Helpful drops drift to the paddle."),
        "sticky": ("Sticky", "The paddle always catches the ball."),
        "purist": ("Purist", "No harmful drops, but fewer drops in all."),
        "memory": ("Memory", "A miss costs only part of the combo."),
        "storm": ("Storm", "Lightning comes sooner for the last bricks."),
        "collector": ("Collector", "Drops score much more, but fall faster."),
    },
)
PADDLES = Names(
    "paddle",
    {
        "lancer": "Lancer",
        "sapper": "Sapper",
        "tesla": "Tesla",
        "shepherd": "Shepherd",
        "gunship": "Gunship",
        "warden": "Warden",
    },
)
DAILY_RULES = Entries(
    "rule of the day",
    {
        "powder keg": ("Powder Keg", "Start with Minefield and Volatile."),
        "thunderstorm": ("Thunderstorm", "Start with Tempest, against thicker walls."),
        "three at once": ("Three at Once", "Three balls a serve, and a narrower paddle."),
        "armoury": ("Armoury", "Start with two guns, against thicker walls."),
        "banker": ("Banker", "Banks pay four times as much, and up to five count."),
        "one life": ("One Life", "One life, with a net and a fence."),
        "needle": ("Needle", "A tiny paddle, seven lives and double points."),
        "rush hour": ("Rush Hour", "Fast from the first serve, with seven lives."),
        "downpour": ("Downpour", "It rains power-ups, good and bad."),
        "drought": ("Drought", "Only bonus bricks drop anything. One more life."),
        "hair trigger": ("Hair Trigger", "The special fills twice as fast."),
        "marbles": ("Marbles", "Tiny balls, which slip through gaps."),
        "arch": ("Arch", "A wide, curved paddle."),
        "big bang": ("Big Bang", "Blasts reach twice as far, against thicker walls."),
        "gauntlet": ("Gauntlet", "Three hazards in a level, and seven lives."),
        "sharpshooter": ("Sharpshooter", "Start with two marked bricks to aim at."),
    },
)
REWARDS = Entries(
    "reward",
    {
        "life": ("Extra life", "One more life."),
        "pick": ("Extra pick", "Take one more perk."),
        "points": ("Double points", "This level's points count twice."),
        "meter": ("Full special", "Start the level after it with a full meter."),
        **{
            it: (f"{name} perks", f"The next offer is all {name}.")
            for it, name in FAMILIES.english.items()
        },
    },
)
TIER_PARTS = (
    Message("Start speed ×{figure:g}"),
    Message("Top speed ×{figure:g}"),
    Message("Armour ×{figure:g}"),
    Message("Hazards {figure:+g}"),
    Message("Bad drops ×{figure:g}"),
    Message("{figure:g} li[fe|ves]"),
)
FIRST_TIER = Message("The Run as it comes.")


def card(perk: _Row) -> str:
    """What taking it once does."""
    numbers = _Numbers(perk.adds, amount=perk.amount, threshold=perk.threshold)
    return PERKS.about(perk.id).fill(numbers)


def tier_card(tier: Sequence[float], first: Sequence[float]) -> str:
    """How a tier's row differs from the first one's."""
    figures = zip(TIER_PARTS, tier[1:], first[1:], strict=True)
    parts = [words(figure=figure) for words, figure, usual in figures if figure != usual]
    return SEPARATOR.join(parts) or FIRST_TIER()


def perk_list(perks: list[str]) -> str:
    return listed([stacked(PERKS.name(it)(), perks.count(it)) for it in dict.fromkeys(perks)])
