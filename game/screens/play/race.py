"""Playing against a friend's score."""

from pygame import Rect

from ...formats.rival import Rival
from ...playthrough.playthrough import Playthrough
from ...view.canvas import Scene
from ...view.hud import Captions
from ...view.race import RaceView
from ..shell import Shell
from .play import PlayScreen

SHOWN_A_SECOND = 4  # changes of the friend's score; more could not be read
THUMB_LABEL_HEIGHT = 20  # points


class RaceScreen(PlayScreen):
    def __init__(self, shell: Shell, playthrough: Playthrough, rival: Rival) -> None:
        self.rival = rival
        super().__init__(shell, playthrough)

    @property
    def shows_race(self) -> bool:
        """Within the field, it makes way for the words of a serve."""
        return self.world.life.phase != "serve" or not self.race.rect.colliderect(self.camera.field)

    def scene(self) -> Scene:
        scene, world = super().scene(), self.world
        ticks = self.playthrough.game.growth.ticks
        ticks -= ticks % world.tuning.ticks(1 / SHOWN_A_SECOND)
        friend = self.rival.score_at(ticks)
        race = self.race.sprites(world.score, friend, self.rival.score) if self.shows_race else []
        scene.scenery.append(race)
        return scene

    def taken_room(self) -> Rect:
        return self.race.rect

    def areas_in_use(self) -> list[tuple[Rect, float]]:
        return [*super().areas_in_use(), (self.race.rect, 1)]

    def captions(self) -> Captions:
        layout, captions = self.shell.layout, super().captions()
        label = layout.thumb_room.inflate(
            0, layout.px(THUMB_LABEL_HEIGHT) - layout.thumb_room.height
        )
        return captions._replace(thumb="") if label.colliderect(self.race.rect) else captions

    def _make_instruments(self) -> None:
        super()._make_instruments()
        self.race = RaceView(self.shell.layout, self.shell.lettering)
