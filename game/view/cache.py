"""Sprites are painted when first needed, and kept for the length of a level."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

Painter = TypeVar("Painter", bound=Callable[..., object])

_clearers: list[Callable[[], None]] = []


def cached(most: int) -> Callable[[Painter], Painter]:
    def decorate(painter: Painter) -> Painter:
        remembering = lru_cache(most)(painter)
        _clearers.append(remembering.cache_clear)
        return cast("Painter", remembering)

    return decorate


@lru_cache(1)  # so the body runs only when an argument differs from last time
def keep_sprites_for(level: object, scale: float) -> None:
    for clear in _clearers:
        clear()
