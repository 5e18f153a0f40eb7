"""Pictures of a setting's value, for a button with the "setting" look."""

from pygame import Surface

from ..view.paint import blank, gradient
from ..view.theme import CYAN, GROUND, MUTED, WHITE, mix
from .plates import rounded
from .widgets import EDGE


def switch(size: tuple[int, int], *, is_on: bool) -> Surface:
    width, height = size
    track = (mix(CYAN, GROUND, 0.35), CYAN) if is_on else (GROUND, mix(GROUND, EDGE, 0.5))
    image, inset = rounded(gradient(size, track), height), max(height // 9, 1)
    side = height - 2 * inset
    knob = rounded(gradient((side, side), (WHITE, WHITE) if is_on else (MUTED, EDGE)), side)
    image.blit(knob, (width - side - inset if is_on else inset, inset))
    return image


def steps(size: tuple[int, int], *, index: int, count: int) -> Surface:
    """One of several choices: its mark is the tall one."""
    return _bars(size, [(0.8, True) if n == index else (0.3, False) for n in range(count)])


def rising(size: tuple[int, int], *, filled: int, count: int) -> Surface:
    """An amount, such as a volume: the bars that it does not reach lie flat."""
    bars = [(0.3 + 0.7 * (n + 1) / count, True) for n in range(filled)]
    return _bars(size, bars + [(0.15, False)] * (count - filled), level=1)


def _bars(size: tuple[int, int], bars: list[tuple[float, bool]], level: float = 0.5) -> Surface:
    image, pitch = blank(*size, CYAN).convert_alpha(), size[0] / max(len(bars), 4)
    left = (size[0] - pitch * len(bars)) / 2 + pitch / 6
    for index, (share, is_lit) in enumerate(bars):
        colours = (mix(CYAN, WHITE, 0.5), CYAN) if is_lit else (EDGE, EDGE)
        bar = rounded(gradient((int(pitch * 0.7), int(size[1] * share)), colours), size[1] // 6)
        image.blit(bar, (left + index * pitch, (size[1] - bar.get_height()) * level))
    return image
