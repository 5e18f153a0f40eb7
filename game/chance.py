"""A small random generator (Mulberry32) whose whole state is one integer."""

from collections.abc import Sequence
from math import fsum
from typing import TypeVar

Item = TypeVar("Item")
MASK = 0xFFFFFFFF


class Chance:
    def __init__(self, seed: int) -> None:
        self.state = seed & MASK

    def share(self) -> float:
        """From 0 up to, but not including, 1."""
        self.state = bits = (self.state + 0x6D2B79F5) & MASK
        bits = (bits ^ bits >> 15) * (bits | 1) & MASK
        bits ^= (bits + (bits ^ bits >> 7) * (bits | 61)) & MASK
        return (bits ^ bits >> 14) / (MASK + 1)

    def happens(self, probability: float) -> bool:
        """Draws nothing at 0, so that a rule which is switched off cannot change a replay."""
        return probability > 0 and self.share() < probability

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.share()

    def below(self, count: int) -> int:
        return int(self.share() * count)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]

    def weighted(self, odds: dict[str, float]) -> str:
        """One of the keys, in proportion to its value; "" if they are all 0."""
        left = self.share() * fsum(odds.values())
        for name, value in odds.items():
            left -= value
            if left < 0:
                return name
        return ""
