"""Who each boss is. One that a player has drawn takes after one that suits its palette.

A limb is a brush of limbs.py, its root, its girth, and the points that it runs through or bends
towards. The root is given from -1 to 1 across and down the body, the points in field units from
the root. A limb that is off the middle has a mirrored twin.
"""

from typing import NamedTuple

from ...rules.level import Level
from ..theme import CYAN, GREEN, MAGENTA, ORANGE, RED, VIOLET, YELLOW, Colour, Palette

ANGER = ((255, 140, 50), RED)  # the light of every boss in its later phases


class Character(NamedTuple):
    eye: str  # its kind, of those in features.py
    mouth: str
    light: Colour  # of its rim and its limbs
    skin: Colour  # in its portrait
    is_machine: bool  # it has panels, and not scales
    head: str  # the right half of its portrait's outline, from the top, within 50 of the middle
    eyes: str  # in its portrait: x, y, width and height of each that is not on the left
    limbs: str

    def light_in(self, phase: int) -> Colour:
        return (self.light, *ANGER)[phase - 1]


ROUND = "0 -46 20 -42 37 -29 46 -10 46 10 37 30 20 43 0 47"
BOX = "0 -42 34 -42 46 -30 46 22 30 44 0 44"
SKULL = "0 -38 26 -42 46 -26 48 4 34 22 28 44 0 48"
HEART = "0 -34 22 -44 44 -32 48 -8 34 24 16 44 0 50"
WEDGE = "0 -46 18 -40 50 -8 50 14 28 40 0 44"
PAIR, TRIO, CYCLOPS = "22 -8 38 30", "23 -3 36 27; 0 -27 24 19", "0 -11 68 48"
VISOR, ORB, WIDE = "0 -13 80 28", "0 -14 56 56", "24 -10 40 36"

CHARACTERS = {
    "Sun King": Character("almond", "grin", YELLOW, (255, 176, 40), False, ROUND, TRIO, """
        leaf .6 -.75 11 18 -14 30 -40; leaf .95 -.45 13 28 -8 54 -34; leaf 1 0 13 26 6 56 -2
        leaf .95 .5 13 22 16 52 24; leaf .6 .9 12 10 22 34 42; leaf 0 1 13 0 24 0 50"""),
    "Warden": Character("visor", "grille", CYAN, (70, 130, 240), True, BOX, VISOR, """
        rod 1 -.6 5 30 -8 44 -38; rod 1 .1 7 40 4 56 44 38 74; leaf .55 1 11 0 20 0 52"""),
    "Cinderjaw": Character("burning", "furnace", ORANGE, (226, 58, 40), False, SKULL, PAIR, """
        horn 1 -.35 15 62 10 76 -22 48 -62; horn 1 .55 10 40 10 40 44 8 66
        leaf .3 1 9 6 18 -2 42"""),
    "Thorn Queen": Character("petalled", "lips", GREEN, (200, 96, 232), False, HEART, PAIR, """
        leaf .75 -.6 15 22 -24 58 -36; leaf 1 -.1 13 24 -6 46 14
        vine .75 .55 7 56 20 -10 66 70 100 44 54; vine .25 1 6 26 30 -30 44 6 74"""),
    "Leviathan": Character("fish", "maw", CYAN, (40, 150, 214), False, ROUND, WIDE, """
        fan 1 -.3 0 26 -52 46 -22 46 14 26 40; horn .9 .4 11 44 30 -20 60 40 104
        horn .3 .45 8 30 34 -24 62 8 98; fangs .02 -.6 24 70 0; fangs .02 .36 -24 70 0
        lure 0 -1 8 0 -48 30 -50 34 -24"""),
    "Overmind": Character("lens", "wave", VIOLET, (160, 90, 240), True, ROUND, ORB, """
        rod .5 -1 4 12 -24 38 -42; fan 1 -.1 0 34 -46 58 -16 58 18 34 46
        vine .5 1 6 30 24 -22 42 16 72"""),
    "Pincer": Character("beady", "mandibles", MAGENTA, (240, 72, 104), False, WEDGE, PAIR, """
        rod .75 -.5 4 26 -26 48 -4; rod .75 -.2 4 30 -12 48 16; horn .3 -.8 5 -4 -30 30 -52 62 -36
        horn .2 .2 9 20 20 12 44 -10 54"""),
    "Stargazer": Character("starry", "gasp", CYAN, (74, 120, 250), True, ROUND, CYCLOPS, """
        fan .7 -.6 0 14 -56 42 -46 60 -18; fan .7 .6 0 60 18 42 46 14 56; rod 0 1 5 0 22 0 46"""),
    "Jailer": Character("keyhole", "clenched", YELLOW, (120, 140, 196), True, BOX, PAIR, """
        horn .8 -.45 13 44 0 56 -24 36 -58; rod 1 .3 5 20 16 24 40 14 62
        rod .45 1 5 0 18 0 36 0 54"""),
    "Hive Mother": Character("compound", "sting", YELLOW, (250, 186, 48), False, HEART, WIDE, """
        rod .2 -.85 4 10 -24 36 -32; leaf .5 -.05 19 34 14 84 34; leaf .4 .25 13 18 22 48 54
        leaf 0 1 7 0 20 0 44"""),
    "Hydra": Character("snake", "forked", GREEN, (52, 200, 140), False, SKULL, PAIR, """
        fan .85 -.65 0 14 -46 40 -32 48 -4 30 18; fan 1 .45 0 20 -30 28 -4 20 24
        vine .75 1 5 16 18 -16 30 4 50; vine 0 1 5 16 18 -16 30 4 50"""),
    "Dreadnought": Character("sight", "guns", ORANGE, (104, 120, 214), True, WEDGE, CYCLOPS, """
        leaf .5 -.7 12 0 -24 0 -58; fan .95 0 0 22 -54 44 -18 40 22
        rod .75 .6 6 14 18 14 46; rod 0 -1 4 0 -20 0 -40"""),
}  # fmt: skip
BY_MATERIAL = {
    "plain": "Warden", "glass": "Sun King", "plate": "Warden", "rock": "Cinderjaw",
    "leaf": "Thorn Queen", "sea glass": "Hydra", "crystal": "Overmind",
}  # fmt: skip


def character_of(level: Level, palette: Palette) -> Character:
    return CHARACTERS.get(level.name) or CHARACTERS[BY_MATERIAL[palette.material]]
