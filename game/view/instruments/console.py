"""What every instrument is made with, and what it reads besides the world."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import Rect, Surface

from ...rules.world import World
from ..figures import Figures, figures
from ..fitting import LEGIBLE, fit
from ..glass import plate
from ..layout import Layout
from ..lettering import Lettering
from ..look import Look
from ..paint import Sprite
from ..theme import INK, Colour

SMALLEST = 12  # points, of any text
DIGIT_WIDTH = 0.66  # of its size
CORNER = 8  # points


class Captions(NamedTuple):
    heading: str  # what is being played
    status: str = ""  # in its place, while there is one
    banner: str = ""  # large, in the field
    hint: str = ""  # under the banner
    prompt: str = ""  # what to do now
    thumb: str = ""  # behind the paddle, on a touch screen


class Gauge(NamedTuple):
    """A scenery group. It is drawn again only when what it reads has changed."""

    read: Callable[[], Any]
    draw: Callable[[Any], list[Sprite]]


class Console:
    def __init__(self, world: World, layout: Layout, lettering: Lettering, look: Look) -> None:
        self.world, self.layout, self.lettering, self.px = world, layout, lettering, layout.px
        self.look, self.accent = look, look.palette.accent
        self.draw_score: Callable[[int], list[Sprite]] = lambda _: []  # see `add_score`
        self.captions = Captions("")
        self.timers: list[tuple[str, int]] = []  # each effect, and the steps left of it
        self.decor: list[Sprite] = []  # what never changes

    def plate(self, rect: Rect, accent: Colour | None = None) -> list[Sprite]:
        return plate(rect, accent or self.accent, self.px(CORNER))

    def words(
        self, words: str, points: float, colour: Colour = INK, most: int = 0, **at: tuple[int, int]
    ) -> Sprite:
        """They shrink to be at `most` so wide. `at` is a place of a `Rect`, such as `midleft`."""
        size = self.px(points)
        if most and points > SMALLEST:
            size = max(self.lettering.fitting_size(words, size, most, margin=2), self.px(SMALLEST))
        image = self.lettering.line(words, size, colour, most)
        return image, image.get_rect(**at).topleft

    def lines(self, words: str, size: int, colour: Colour, box: tuple[int, int]) -> list[Surface]:
        """They wrap, and then shrink from a `size` in pixels, to fit a box."""
        lines, size = fit(self.lettering, words, size, self.px(LEGIBLE), box)
        return [self.lettering.line(line, size, colour, box[0]) for line in lines]

    def figures(self, points: float, colour: Colour = INK, shine: float = 0) -> Figures:
        return figures(self.lettering, self.px(points), colour, shine)

    def points_for(self, digits: float, width: int, most: float) -> float:
        """The size at which so many digits fit."""
        return max(min(width // (digits * DIGIT_WIDTH * self.layout.point), most), SMALLEST)
