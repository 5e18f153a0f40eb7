"""Put a scene on the screen, touching only the pixels that changed."""

from typing import NamedTuple

from pygame import Rect, Surface

from .backdrop import Backdrop, paint_backdrop
from .layout import Layout
from .paint import Sprite, block, rects_of
from .theme import CYAN

MANY_RECTS = 24  # more than this are cheaper to repaint as one
LIP, LIP_STEPS = 14, 4  # points: the lit edges of a scene that is opening


class Scene(NamedTuple):
    """Back to front. Sprites are compared by identity: reuse one that has not changed."""

    backdrop: Backdrop
    scenery: list[list[Sprite]]  # groups that seldom change, kept composed off screen
    movers: list[Sprite]  # clipped to the field, and drawn anew every frame
    overlay: list[Sprite]
    shake: tuple[int, int] = (0, 0)
    opened: float = 1  # below 1, only a band of it shows, between what is left of the last one


class Canvas:
    def __init__(self, screen: Surface, layout: Layout, *, always_full: bool = False) -> None:
        self.screen = screen
        self.layout = layout
        self.always_full = always_full  # the baseline of the benchmark, and of a test
        self.backdrop = Surface(screen.get_size())
        self.still = Surface(screen.get_size())  # the backdrop with the scenery on it
        self.shown: Scene | None = None
        self.scenery_rects: list[list[Rect]] = []
        self.mover_rects: list[Rect] = []
        self.overlay_rects: list[Rect] = []

    def release(self) -> None:
        """Before the next is made: two sets of screen-sized surfaces would grow the heap."""
        self.backdrop = self.still = self.screen

    def draw(self, scene: Scene) -> list[Rect]:
        """Returns the rectangles that need presenting."""
        shown, self.shown = self.shown, scene
        if shown is None or scene.backdrop != shown.backdrop:
            paint_backdrop(self.backdrop, self.layout, scene.backdrop)
            return self._draw_all(scene if shown else scene._replace(opened=1))
        if self.always_full or len(scene.scenery) != len(shown.scenery):
            return self._draw_all(scene)
        if scene == shown:
            return []

        dirty = self._update_scenery(shown, scene) + self.mover_rects
        if scene.overlay != shown.overlay:
            dirty += _differences(shown.overlay, scene.overlay)
            self.overlay_rects = rects_of(scene.overlay)
        if shown.opened < 1 or scene.opened < 1:
            is_still = shown._replace(opened=scene.opened) == scene and shown.opened < scene.opened
            return self._open(scene, shown.opened if is_still else 0)
        if any(shown.shake) or any(scene.shake):
            area = self.layout.camera.field.unionall(dirty)
            self.mover_rects = self._repaint(area, scene)
            return [area]

        self.screen.blits([(self.still, rect, rect) for rect in dirty], doreturn=False)
        self.mover_rects = self._draw_movers(self.layout.camera.field, scene)
        dirty += self.mover_rects
        # Both steps went over the overlay, wherever they met it.
        spoiled = [
            rect.clip(touching[0].unionall(touching))
            for rect in self.overlay_rects
            if (touching := [dirty[index] for index in rect.collidelistall(dirty)])
        ]
        for area in _fewer(spoiled):
            self._repaint(area, scene)
        return dirty

    def _draw_all(self, scene: Scene) -> list[Rect]:
        self.scenery_rects = [rects_of(group) for group in scene.scenery]
        self.overlay_rects = rects_of(scene.overlay)
        self._compose(self.layout.screen, scene)
        return self._open(scene, 0)

    def _open(self, scene: Scene, before: float) -> list[Rect]:
        """Paint the band from the middle out. What was open `before` is there already."""
        screen, lip = self.layout.screen, self.layout.px(LIP)
        band, done = [
            screen.inflate(0, screen.height * (share - 1)) for share in (scene.opened, before)
        ]
        areas = [band]
        if done.height > 2 * lip and not scene.movers:
            depth = done.top - band.top + lip + 1
            areas = [Rect(0, top, screen.width, depth) for top in (band.top, band.bottom - depth)]
        for area in areas:
            self.mover_rects = self._repaint(area, scene)
        if scene.opened < 1:
            for step in range(1, LIP_STEPS + 1):
                depth = max(lip * step * step // LIP_STEPS**2, 1)
                for top in (band.top, band.bottom - depth):
                    line = Rect(0, top, screen.width, depth)
                    self.screen.blit(block(*line.size, CYAN, 255 // step**2), line)
        return areas

    def _update_scenery(self, shown: Scene, scene: Scene) -> list[Rect]:
        if scene.scenery == shown.scenery:
            return []
        changed: list[Rect] = []
        for index, (old, new) in enumerate(zip(shown.scenery, scene.scenery, strict=True)):
            if old is not new and old != new:
                changed += _differences(old, new)
                self.scenery_rects[index] = rects_of(new)
        changed = _fewer(_merged(changed))
        for area in changed:
            self._compose(area, scene)
        return changed

    def _compose(self, area: Rect, scene: Scene) -> None:
        touching = area.collidelistall
        groups = zip(scene.scenery, self.scenery_rects, strict=True)
        self.still.set_clip(area)
        self.still.blit(self.backdrop, area, area)
        self.still.fblits([group[index] for group, rects in groups for index in touching(rects)])

    def _repaint(self, area: Rect, scene: Scene) -> list[Rect]:
        screen, field = self.screen, self.layout.camera.field.clip(area)
        screen.blit(self.still, area, area)
        if any(scene.shake):
            screen.blit(self.still, field, field.move(-scene.shake[0], -scene.shake[1]))
        drawn = self._draw_movers(field, scene)
        screen.set_clip(area)
        screen.fblits(scene.overlay)
        screen.set_clip(None)
        return drawn

    def _draw_movers(self, clip: Rect, scene: Scene) -> list[Rect]:
        movers, (dx, dy) = scene.movers, scene.shake
        if dx or dy:
            movers = [(image, (x + dx, y + dy)) for image, (x, y) in movers]
        self.screen.set_clip(clip)
        drawn = self.screen.blits(movers) or []
        self.screen.set_clip(None)
        return list(filter(None, drawn))


def _differences(old: list[Sprite], new: list[Sprite]) -> list[Rect]:
    return rects_of(list(set(old).symmetric_difference(new)) or new)


def _merged(rects: list[Rect]) -> list[Rect]:
    """A brick and its glow change together; composing them once is enough."""
    merged: list[Rect] = []
    for rect in rects:
        index = rect.collidelist(merged)
        if index < 0:
            merged.append(rect)
        else:
            merged[index] = merged[index].union(rect)
    return merged


def _fewer(rects: list[Rect]) -> list[Rect]:
    return [rects[0].unionall(rects)] if len(rects) > MANY_RECTS else rects
