"""A Run's hazards and bosses, each in one short sentence. A boss has its level's name."""

from .message import Entries, Names

HAZARDS = Entries(
    "hazard",
    {
        "nests": ("Nests", "Drifters hatch, float down and turn the ball."),
        "weeds": ("Weeds", "Some bricks spread when they break."),
        "traps": ("Traps", "Eight bricks hold harmful drops."),
        "menders": ("Menders", "Rows of bricks mend when left alone."),
        "fog": ("Fog", "The lowest bricks are hidden, and take four hits."),
        "shields": ("Shields", "A row below breaks only to a banked ball."),
        "chaos": ("Chaos", "Low walls send the ball off any way."),
        "studs": ("Studs", "Low steel sends the ball straight back."),
        "bumpers": ("Bumpers", "Low bumpers kick the ball back faster."),
        "sway": ("Sway", "The bricks swing from side to side."),
        "march": ("March", "The bricks march down towards the paddle."),
    },
)
BOSSES = Names(
    "boss",
    {
        "pincer": "Shoot between its claws while they are apart.",
        "stargazer": "Dig to its pupil, past the circling moons.",
        "jailer": "Hit a switch to open the bars under its face.",
        "hive mother": "Her tail grows back. Go in through a wing.",
        "hydra": "Three heads, and only a bank breaks their fangs.",
        "dreadnought": "Its keel is steel. The portals lead to its deck.",
    },
)
