"""Music on the desktop: each layer loops on a channel of the mixer."""

from contextlib import suppress
from io import BytesIO
from math import exp

import pygame

from .mixing import Mix

LAYERS = 4
CHANNELS = 2 * LAYERS  # one tune fades out while the next begins
STOP_MILLISECONDS = 500
CLOSE_ENOUGH = 1 / 256  # the mixer's volume has 128 steps


def stereo_sound(samples: bytes) -> pygame.Sound:
    stereo = bytearray(2 * len(samples))
    stereo[0::4] = stereo[2::4] = samples[0::2]
    stereo[1::4] = stereo[3::4] = samples[1::2]
    return pygame.Sound(buffer=stereo)


def set_volume(channel: pygame.Channel, volume: float, pan: float) -> None:
    channel.set_volume(volume * min(1 - pan, 1), volume * min(1 + pan, 1))


class DesktopDeck:
    def __init__(self) -> None:
        pygame.mixer.set_reserved(CHANNELS)
        self.slots: list[list[tuple[pygame.Sound, float]]] = [[], []]
        self.playing: int | None = None
        self.wants_frame = False
        self._is_held = False
        self._mix = Mix(0)
        self._gains: list[float] = []
        self._targets: list[float] = []
        self._fade_seconds = 1.0
        self._faded_at: float | None = None

    def erase(self, slot: int) -> None:
        self.slots[slot] = []

    def begin_layer(self, length: int) -> None:
        self._mix = Mix(length)

    def add(self, samples: bytes, starts: list[int], gain: int) -> None:
        self._mix.add(samples, starts, gain)

    def keep_layer(self, slot: int, pan: float) -> None:
        self.slots[slot].append((stereo_sound(self._mix.samples()), pan))
        self._mix = Mix(0)

    def load(self, slot: int, audio: bytes) -> None:
        self.erase(slot)
        with suppress(pygame.error):
            self.slots[slot].append((pygame.Sound(file=BytesIO(audio)), 0))

    def is_loading(self, slot: int) -> bool:
        return False

    def play(self, slot: int, gains: list[float], seconds: float) -> None:
        if slot != self.playing:
            self.stop()
            self.playing, self._gains = slot, [0.0] * len(gains)
            for layer, (sound, pan) in enumerate(self.slots[slot]):
                channel = pygame.Channel(slot * LAYERS + layer)
                sound.set_volume(0)
                channel.play(sound, loops=-1)
                set_volume(channel, 1, pan)
            self.hold(self._is_held)
        self._targets, self._fade_seconds = gains, seconds
        self.want_frame()

    def stop(self) -> None:
        if self.playing is not None:
            for sound, _ in self.slots[self.playing]:
                sound.fadeout(STOP_MILLISECONDS)
        self.playing = None

    def hold(self, is_held: bool) -> None:
        self._is_held = is_held
        (pygame.mixer.pause if is_held else pygame.mixer.unpause)()

    def want_frame(self) -> None:
        self.wants_frame = True

    def advance(self, now: float) -> None:
        """The mixer cannot fade to a volume, so each frame moves the gains a little."""
        self.wants_frame = False
        if self.playing is None or self._gains == self._targets:
            self._faded_at = None
            return
        left = exp(((self._faded_at or now) - now) / self._fade_seconds)
        self._faded_at, self.wants_frame = now, True
        for layer, target in enumerate(self._targets):
            gap = (self._gains[layer] - target) * left
            self._gains[layer] = target + gap if abs(gap) > CLOSE_ENOUGH else target
        for (sound, _), gain in zip(self.slots[self.playing], self._gains, strict=False):
            sound.set_volume(gain)
