"""A station in orbit round a ringed planet."""

from math import cos, radians, sin

import pygame

from ...chance import Chance
from ..theme import BLACK, CYAN, WHITE, mix
from .easel import Easel
from .motifs import arc, outline, stars
from .place import Mover

SPACE, HULL, SHADE = (8, 5, 28), (196, 196, 240), (62, 54, 116)
NEBULA = (84, 14, 76), (44, 14, 100), (10, 44, 84), (96, 30, 50)
CLOUD_BANDS = (236, 150, 220), (170, 96, 226), (255, 196, 190), (124, 80, 214), (206, 116, 214)
PLANET, RADIUS, TILT = (150, -70), 176, -17
FLATNESS = 0.2  # of a circle round the planet, as we see it
# From, to and brightness.
RINGS = (214, 232, 0.2), (234, 268, 0.5), (268, 280, 0.75), (288, 316, 0.4), (320, 326, 0.22)
BRIGHT_STARS = (-470, -430, 16), (-300, -300, 8), (300, -470, 9), (480, -250, 12), (130, 170, 9)
MOONS = (400, -400, 40), (-400, -6, 56), (-620, -330, 40), (-130, 222, 44)
ROCK = outline("-12,-2 -8,-8 -3,-7 2,-10 9,-6 12,1 7,5 5,9 -6,7")
FACET = outline("-12,-2 -8,-8 -3,-7 2,-10 9,-6 2,-4 -2,1 -7,1 -6,7")


def paint(easel: Easel) -> None:
    _space(easel)
    planet = easel.at(*PLANET, 1, TILT)
    _rings(planet, 180)
    _globe(planet)
    shade = easel.soft((0, WHITE))
    _night(shade.at(*PLANET, 1, 52))
    shade.blur()
    easel.spread(shade, pygame.BLEND_RGB_MULT)
    planet.line((255, 214, 250), arc(RADIUS, RADIUS, 178, 310, 48), 1.2)
    planet.line((58, 36, 124), arc(RADIUS - 2, RADIUS - 2, -14, 150, 40), 5)  # covers a soft edge
    _rings(planet, 0)
    _station(easel.at(-122, -150, 0.9, -24))
    for x, y, radius in MOONS:
        if easel.shows(x, radius) and easel.is_clear(x, y, radius):
            _moon(easel.at(x, y, radius / 50))
    _asteroids(easel)


def _asteroids(easel: Easel) -> None:
    chance = Chance(6)
    for x in easel.columns(40):
        y, size = easel.bottom - chance.between(0, 80), 0.3 + 2 * chance.share() ** 3
        if easel.is_clear(x, y, 12 * size):
            rock = easel.at(x, y, size, chance.between(-30, 30))
            rock.shape((30, 20, 62), ROCK)
            rock.shape((104, 76, 160), FACET)


def _space(easel: Easel) -> None:
    sky, chance = easel.soft((0, SPACE)), Chance(12)
    for x in range(-720, 720, 9):
        y = -230 - x * 0.3 + 50 * sin(x / 90) + chance.between(-95, 95)
        size = 30 + 170 * chance.share() ** 3
        colour = mix(
            BLACK, NEBULA[(x // 170 + chance.below(2)) % 4], 0.45 + min(abs(x), 450) / 2500
        )
        if easel.shows(x, size):
            sky.glow(colour, x, y, size, size * 0.8)
    sky.glow((110, 20, 90), 420, 90, 260, 170)
    sky.glow((40, 30, 120), -60, easel.bottom + 40, 420, 260)
    sky.glow((190, 90, 220), PLANET[0] - 50, PLANET[1] - 60, 300)
    easel.spread(sky)
    stars(easel, 260, easel.bottom)
    for x, y, size in BRIGHT_STARS:
        if easel.is_clear(x, y, size):
            easel.glow((120, 130, 220), x, y, size)
            easel.glow(WHITE, x, y, size * 2, 1.2)
            easel.glow(WHITE, x, y, 1.2, size * 2)


def _globe(planet: Easel) -> None:
    """Each band of cloud is all that lies south of a latitude."""
    planet.disc(CLOUD_BANDS[1], 0, 0, RADIUS)
    chance, latitude = Chance(8), -72.0
    while latitude < 44:
        across, y = RADIUS * cos(radians(latitude)), RADIUS * sin(radians(latitude))
        parallel = [(x, y + down) for x, down in arc(across, across * FLATNESS * 0.7, 180, 0, 20)]
        limb = arc(RADIUS, RADIUS, latitude, latitude + 24, 5)
        far_limb = [(-x, down) for x, down in reversed(limb)]
        colour = mix(chance.pick(CLOUD_BANDS), CLOUD_BANDS[1], 0.3)
        south = [(x, limb[-1][1] + down) for x, down in arc(limb[-1][0], across * 0.1, 0, 180, 12)]
        planet.shape(colour, parallel + limb + south + far_limb)
        latitude += chance.between(2, 8)


def _night(shade: Easel) -> None:
    """Ever darker, up to the limb that faces right."""
    limb = arc(RADIUS - 4, RADIUS - 4, -90, 90)
    for step in range(24):
        terminator = arc(RADIUS * (step / 22 - 0.96), RADIUS - 4, 90, -90)
        shade.shape(mix(WHITE, (26, 20, 60), (step / 23) ** 0.9), limb + terminator)


def _rings(planet: Easel, start: int) -> None:
    for inner, outer, brightness in RINGS:
        edges = [arc(reach, reach * FLATNESS, start, start + 180, 40) for reach in (inner, outer)]
        planet.shape(mix((40, 24, 96), (244, 176, 250), brightness), edges[0] + edges[1][::-1])


def _moon(moon: Easel) -> None:
    moon.glow((30, 50, 90), -10, -10, 80)
    moon.disc((150, 196, 236), 0, 0, 50)
    for x, y, radius in (-30, -16, 7), (-6, -36, 5), (-32, 14, 4), (-4, -8, 11), (18, -28, 3):
        moon.disc((126, 168, 220), x, y, radius)
    for reach, colour in (14, (104, 134, 196)), (22, (56, 66, 134)), (31, (24, 22, 68)):
        moon.at(0, 0, 1, 45).shape(colour, arc(50.5, 50.5, -90, 90) + arc(reach, 50.5, 90, -90))


def _station(station: Easel) -> None:
    station.line(SHADE, arc(64, 19, 180, 360), 9)
    station.lit(SHADE, outline("-3,-84 3,-84 3,-24 9,-18 9,22 3,28 3,62 -3,62 -3,28 -9,22 -9,-18 "
                               "-3,-24"), HULL, (-1.6, 0))  # fmt: skip
    for point in arc(62, 18, 30, 330, 5):
        station.line(mix(SHADE, HULL, 0.4), [(0, 0), point], 1.6)
    station.line(HULL, arc(64, 19, 0, 180), 9)
    station.at(0, 2).line(mix(SHADE, HULL, 0.25), arc(64, 19, 0, 180), 8)
    for x, y in arc(64, 19, 20, 160, 11):
        station.disc(CYAN, x, y + 2, 1.3)
    for x in (-54, -30, 8, 32):
        panel = station.at(x, -66)
        panel.shape((30, 60, 150), outline("0,-9 22,-9 22,9 0,9"), (110, 160, 255))
        panel.line((110, 160, 255), [(-8, 0), (22, 0)])


def _shuttle(easel: Easel, _pose: float) -> None:
    ship = easel.at(0, 0, 1, -11)
    ship.shape((60, 170, 255), outline("-10,-2 -26,0 -10,2"))
    ship.shape(mix(SHADE, HULL, 0.5), outline("4,0 -12,9 -15,9 -10,0"))
    ship.shape(HULL, outline("22,1 12,-3 -4,-4 -11,-10 -14,-10 -11,-3 -11,3 14,3"))
    ship.shape(SHADE, outline("16,-1 11,-2.5 7,-2.5 8,-0.5"))


MOVERS = (Mover(_shuttle, (54, 24), (-190, -40), (190, -114), 26, head_start=0.2),)
