"""Where the field and its panels go on a screen of any shape."""

from pygame import Rect

from ..host.base import Display
from .camera import Camera

BAR_HEIGHT = 56  # points, for the score above the field
MIN_PANEL_WIDTH = 130  # points, for the score on one side of it and the lives on the other
COLUMN_WIDTH = 104  # points, for both at the far end of a side-on field
MIN_THUMB_WIDTH = 76  # points behind a side-on paddle
MARGIN = 5


class Layout:
    """A point is a CSS pixel on a phone and a little more on a large screen."""

    def __init__(
        self, display: Display, field_size: tuple[int, int], setting: str = "auto"
    ) -> None:
        """`setting` is "upright", the paddle's edge of a side-on field, or "auto"."""
        self.display = display
        self.screen = display.surface.get_rect()
        self.density = display.density
        self.safe = safe = display.safe_area
        short, long = sorted((safe.width / self.density, safe.height / self.density))
        fits = min(short / 320, long / 560)  # below the smallest phone, all has to shrink
        zoom = fits if fits < 1 else max(1.0, min(short / 640, 1.6))
        self.point = self.density * zoom
        self.is_landscape = self.screen.width > self.screen.height

        self.field_setting = setting
        if setting == "auto" and self.display.is_touch_screen and self.is_landscape:
            setting = "right"  # where most people have their better thumb
        edge = setting if setting in ("left", "right") else "bottom"
        across, down = field_size if edge == "bottom" else field_size[::-1]
        self._aspect = across / down
        self._tallest = safe.height - 2 * self.px(MARGIN) * (1 + 2 * (short > 500))

        self.panels: list[Rect] = []  # beside the field; without any, a bar stands above it
        self.thumb_room = Rect()  # behind the paddle
        if edge != "bottom" and self.is_landscape:
            field = self._beside_column(edge)
        elif safe.width - self._tallest * self._aspect >= 2 * self.px(MIN_PANEL_WIDTH):
            field = self._between_panels()
        else:
            field = self._under_bar(edge)
        self.camera = Camera(field, field.width / across, edge)

    def px(self, points: float) -> int:
        """Rounded up, so that a minimum size holds."""
        return -int(-points * self.point // 1)

    def to_css(self, rect: Rect) -> dict[str, float]:
        sides = zip(("x", "y", "width", "height"), rect, strict=True)
        return {name: pixels / self.density for name, pixels in sides}

    def _centred_field(self, most_width: int, most_height: int) -> Rect:
        width = max(int(min(most_width, most_height * self._aspect)), 12)
        field = Rect(0, 0, width, round(width / self._aspect))
        field.center = self.safe.center
        return field

    def _under_bar(self, edge: str) -> Rect:
        safe, bar, margin = self.safe, self.px(BAR_HEIGHT), self.px(MARGIN)
        field = self._centred_field(safe.width - 2 * margin, safe.height - bar - margin)
        spare = max(safe.height - bar - field.height, 0)
        field.top = safe.top + bar + spare // (8 if edge == "bottom" else 2)
        if edge == "bottom":
            self.thumb_room = Rect(field.bottomleft, (field.width, safe.bottom - field.bottom))
        return field

    def _between_panels(self) -> Rect:
        field, gap = self._centred_field(self.safe.width, self._tallest), self.px(24)
        size = field.left - self.safe.left - gap - self.px(8), field.height
        corners = (field.left - gap - size[0], field.top), (field.right + gap, field.top)
        self.panels = [Rect(corner, size) for corner in corners]
        return field

    def _beside_column(self, edge: str) -> Rect:
        safe, column, gap = self.safe, self.px(COLUMN_WIDTH), self.px(8)
        behind = self.px(MIN_THUMB_WIDTH if self.display.is_touch_screen else MARGIN)
        field = self._centred_field(safe.width - column - behind, self._tallest)
        spare = safe.width - column - behind - field.width
        column += spare // (8 if self.display.is_touch_screen else 2)  # the thumb gets most of it
        field.left = safe.left + column
        panel = Rect(safe.left + gap // 2, self.safe.centery, column - gap * 3 // 2, 0)
        panel.inflate_ip(0, self._tallest)
        self.panels = [panel]
        self.thumb_room = Rect(field.topright, (safe.right - field.right, field.height))
        if edge == "left":
            for rect in (field, panel, self.thumb_room):
                rect.left = safe.left + safe.right - rect.right
        return field
