"""The build beside the field. A perk's badge lights while it acts."""

from pygame import Rect

from ..rules.motion import LOWEST
from ..rules.tuning import FIELD_WIDTH
from ..rules.world import World
from ..text import perks as words
from .badges import fitting, largest_size, pitch, stacked_badge, stacks
from .layout import Layout
from .lettering import Lettering
from .paint import Sprite
from .theme import MUTED

LARGEST, SMALLEST = 32, 15  # points
DEEPEST = 60  # points behind the paddle; the rest is the thumb's
CLEAR_OF_FRAME = 4  # points
NAMED_WIDTH = 190  # points: a panel this wide has room for names


class BuildView:
    def __init__(
        self, world: World, layout: Layout, lettering: Lettering, taken: list[Rect]
    ) -> None:
        """It keeps clear of what is `taken`."""
        self.world, self.layout, self.lettering = world, layout, lettering
        self.counts, self.taken = stacks(world.perks), taken
        for room in self._rooms(taken):
            self.size = largest_size(len(self.counts), room.size, layout.px(LARGEST))
            if self.size >= layout.px(SMALLEST):
                break
        is_wide_panel = len(layout.panels) > 1 and room.width >= layout.px(NAMED_WIDTH)
        has_names = is_wide_panel and len(self.counts) * pitch(self.size) <= room.height
        is_behind_side_on = layout.camera.is_side_on and room.height > room.width
        self.rects = self._grid(room, is_by_columns=has_names or is_behind_side_on)
        self.names = self._names() if has_names else []
        self.area = self.rects[0].unionall(self.rects)
        self.sprites: list[Sprite] = []
        self._lit: list[str] | None = None

    @property
    def thumb_room(self) -> Rect:
        """What is left of it."""
        room = self.layout.thumb_room
        return _without(room, [self.area], 0, is_across=self.layout.camera.is_side_on)

    def scenery(self, lit: list[str]) -> list[Sprite]:
        if lit != self._lit:
            self._lit, perks, size, lettering = (
                lit,
                self.world.setup.perks,
                self.size,
                self.lettering,
            )
            self.sprites = self.names + [
                (stacked_badge(perks[name], count, size, lettering, is_lit=name in lit), at.topleft)
                for (name, count), at in zip(self.counts.items(), self.rects, strict=True)
            ]
        return self.sprites

    def _rooms(self, taken: list[Rect]) -> list[Rect]:
        """The best first. The last are in the field, for a screen that it fills."""
        layout, camera, field = self.layout, self.layout.camera, self.layout.camera.field
        safe, gap, depth = layout.safe, layout.px(CLEAR_OF_FRAME), layout.px(DEEPEST)
        left = field.left - gap - depth if camera.edge == "left" else field.right + gap
        beside = Rect(left, field.top, depth, field.height)
        if layout.panels:
            rooms = [beside] * (len(layout.panels) == 1) + layout.panels[-1:]
        else:
            under = _without(Rect(field.left, field.bottom + gap, field.width, safe.h), taken, gap)
            rooms = [Rect(under.topleft, (under.width, depth)), beside]
        if not self.world.level.has_boss:  # its health bar is there
            rooms.append(camera.box(4, 3, FIELD_WIDTH - 8, self.world.tuning.grid_top - 4))
        rooms.append(camera.box(4, LOWEST + 2, FIELD_WIDTH - 8, 44))
        return [_without(room.clip(safe), taken, gap) for room in rooms]

    def _grid(self, room: Rect, *, is_by_columns: bool) -> list[Rect]:
        """From the field outwards."""
        size, step = self.size, pitch(self.size)
        length = room.height if is_by_columns else room.width
        cells = [divmod(n, max(fitting(size, length), 1)) for n in range(len(self.counts))]
        is_leftwards = room.right <= self.layout.camera.field.left
        left, way = (room.right - size, -1) if is_leftwards else (room.left, 1)
        return [
            Rect(left + way * column * step, room.top + row * step, size, size)
            for column, row in (cells if is_by_columns else [cell[::-1] for cell in cells])
        ]

    def _names(self) -> list[Sprite]:
        px, sprites = self.layout.px, []
        for name, rect in zip(self.counts, self.rects, strict=True):
            line = self.lettering.line(words.PERKS[name][0], px(13), MUTED)
            sprites.append(
                (line, line.get_rect(midleft=(rect.right + px(8), rect.centery)).topleft)
            )
        return sprites


def _without(room: Rect, taken: list[Rect], gap: int, *, is_across: bool = False) -> Rect:
    """The larger part that each thing in it leaves: above or below, or else left or right."""
    for rect in [rect.inflate(2 * gap, 2 * gap) for rect in taken if room.colliderect(rect)]:
        sides = (
            [{"right": rect.left}, {"left": rect.right}]
            if is_across
            else [{"bottom": rect.top}, {"top": rect.bottom}]
        )
        room = max([room.clip(room.move_to(**side)) for side in sides], key=lambda it: it.w * it.h)
    return room
