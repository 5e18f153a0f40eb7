"""Directions without the C library's trigonometry, whose last bit differs between platforms."""

from math import copysign, pi, sqrt


def sine_and_cosine(degrees: float) -> tuple[float, float]:
    """For angles within ±80°, where nine terms of the Taylor series are exact to 1e-14."""
    angle = degrees * pi / 180
    series = 1.0
    for power in (17, 15, 13, 11, 9, 7, 5, 3):
        series = 1 - angle * angle / (power * (power - 1)) * series
    sine = angle * series
    return sine, sqrt(1 - sine * sine)


def sine_of_turn(turns: float) -> float:
    """The sine of any angle, given in whole turns. Exact at every quarter turn."""
    quarters = round(turns * 4)
    sine, cosine = sine_and_cosine((turns - quarters / 4) * 360)
    return (sine, cosine, 0.0 - sine, -cosine)[quarters % 4]


def rotated(vx: float, vy: float, degrees: float) -> tuple[float, float]:
    """Turn clockwise on the screen, by at most 80°."""
    sine, cosine = sine_and_cosine(degrees)
    return vx * cosine - vy * sine, vx * sine + vy * cosine


def with_speed(vx: float, vy: float, speed: float) -> tuple[float, float]:
    length = sqrt(vx * vx + vy * vy)
    if length == 0:
        return 0.0, speed
    return vx * speed / length, vy * speed / length


def steepened(vx: float, vy: float, degrees: float) -> tuple[float, float]:
    """The nearest velocity of the same speed that is at least `degrees` from the horizontal."""
    sine, cosine = sine_and_cosine(degrees)
    speed = sqrt(vx * vx + vy * vy)
    if abs(vy) >= speed * sine:
        return vx, vy
    return copysign(speed * cosine, vx), copysign(speed * sine, vy)
