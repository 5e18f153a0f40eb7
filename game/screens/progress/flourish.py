"""A screen whose parts come on one after another, and which then rests."""

from math import inf
from typing import NamedTuple

from pygame import Rect

from ...text.message import Words
from ...ui.dialog import Dialog
from ...ui.mirror import Mirror
from ...ui.screen import Screen
from ...ui.widgets import Page
from ...view.canvas import Scene
from ...view.motions import Motion, Painter, burst, landing
from ...view.paint import Sprite
from ...view.theme import Colour
from ..shell import Shell

OPENING = 0.05  # seconds before a large part comes on: the first frame has enough to paint
LANDING, BURST = 0.14, 0.3


class Cue(NamedTuple):
    start: float  # seconds after the screen opens
    seconds: float
    motion: Motion
    sound: str = ""  # at the end
    beats: int = 1  # how often it sounds, evenly, up to the end
    is_number: bool = False  # its digits keep their order on a mirrored page

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def sprites(self, share: float, mirror: Mirror) -> list[Sprite]:
        return (mirror.together if self.is_number else mirror.sprites)(self.motion(share))

    def beats_by(self, seconds: float) -> int:
        return int(min(max(seconds - self.start, 0) / self.seconds, 1) * self.beats)


def lands(paint: Painter, place: Rect, start: float, sound: str, colour: Colour) -> list[Cue]:
    """It falls on to the screen, and strikes sparks."""
    return [
        Cue(start, LANDING, landing(paint, place.center, 2.2), sound),
        Cue(start + LANDING, BURST, burst(place.center, place.height * 0.9, colour)),
    ]


class Flourish(Dialog[Shell]):
    """Its buttons work from the first frame, and any press brings it to its end."""

    shows_field = False
    framed = False

    def __init__(self, shell: Shell, title: Words, behind: Screen[Shell] | None = None) -> None:
        super().__init__(shell, title, behind)
        self.cues: list[Cue] = []
        self.seconds, self.animated = 0.0, True
        if shell.reduced_motion:
            self.hurry()

    def compose(self, page: Page) -> list[Cue]:
        """Fill the page with what is there from the start, and return the rest."""
        super().build(page)
        return []

    def build(self, page: Page) -> None:
        self.cues = self.compose(page)

    def hurry(self) -> None:
        self.seconds, self.animated = inf, False

    def update(self, seconds: float) -> None:
        if not (self.animated and self.page):  # the cues come with the page
            return
        before, self.seconds = self.seconds, self.seconds + seconds
        for cue in self.cues:
            if cue.sound and cue.beats_by(self.seconds) > cue.beats_by(before):
                self.shell.speaker.play(cue.sound)
        if all(cue.end <= self.seconds for cue in self.cues):
            self.hurry()

    def scene(self) -> Scene:
        """Whatever stands still is scenery, so a frame repaints only what moves."""
        scene, now, mirror = super().scene(), self.seconds, self.page.mirror
        settled: list[Sprite] = []
        moving: list[Sprite] = []
        for cue in self.cues:
            if cue.end <= now and not moving:  # or else it must stay in front of what moves
                settled += cue.sprites(1, mirror)
            elif cue.start <= now:
                moving += cue.sprites(min((now - cue.start) / cue.seconds, 1), mirror)
        return scene._replace(scenery=[*scene.scenery, scene.overlay, settled], overlay=moving)
