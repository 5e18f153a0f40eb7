"""Sprites are painted when first needed, and kept while a language, a level or a screen lasts."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, TypeVar, cast

Painter = TypeVar("Painter", bound=Callable[..., object])
Span = Literal["language", "level", "screen"]

_clearers: list[tuple[Span, Callable[[], None]]] = []


def cached(most: int, span: Span = "level") -> Callable[[Painter], Painter]:
    def decorate(painter: Painter) -> Painter:
        remembering = lru_cache(most)(painter)
        _clearers.append((span, remembering.cache_clear))
        return cast("Painter", remembering)

    return decorate


def forget_sprites(*spans: Span) -> None:
    for span, clear in _clearers:
        if span in spans:
            clear()


@lru_cache(1)  # so the body runs only when an argument differs from last time
def keep_sprites_for(level: object, scale: float) -> None:
    forget_sprites("level", "screen")
