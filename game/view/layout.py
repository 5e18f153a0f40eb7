"""Where the field and its panels go on a screen of any shape."""

from pygame import Rect

from ..host.base import Display
from .camera import Camera

BAR_HEIGHT = 56  # points, for the score above the field
MIN_PANEL_WIDTH = 130  # points, for the score beside it
MARGIN = 5


class Layout:
    """A point is a CSS pixel on a phone and a little more on a large screen."""

    def __init__(self, display: Display, field_size: tuple[int, int]) -> None:
        self.screen = display.surface.get_rect()
        self.density = display.density
        self.safe = safe = display.safe_area
        short, long = sorted((safe.width / self.density, safe.height / self.density))
        fits = min(short / 320, long / 560)  # below the smallest phone, all has to shrink
        zoom = fits if fits < 1 else max(1.0, min(short / 640, 1.6))
        self.point = self.density * zoom

        margin, aspect = self.px(MARGIN), field_size[0] / field_size[1]
        width = (safe.height - 2 * margin * (1 + 2 * (short > 500))) * aspect
        self.wide = safe.width - width >= 2 * self.px(MIN_PANEL_WIDTH)
        bar = 0 if self.wide else self.px(BAR_HEIGHT)
        if not self.wide:
            width = min(safe.width - 2 * margin, (safe.height - bar - margin) * aspect)
        field = Rect(0, 0, max(int(width), 8), max(round(int(width) / aspect), 12))
        field.center = safe.center
        if not self.wide:  # what is left over goes mostly to the thumb
            field.top = safe.top + bar + max(safe.height - bar - field.height, 0) // 8
        self.camera = Camera(field, field.width / field_size[0])

    def px(self, points: float) -> int:
        """Rounded up, so that a minimum size holds."""
        return -int(-points * self.point // 1)

    def to_css(self, rect: Rect) -> dict[str, float]:
        sides = zip(("x", "y", "width", "height"), rect, strict=True)
        return {name: pixels / self.density for name, pixels in sides}
