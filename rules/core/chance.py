"""Seeded dice and shuffles."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class ChanceReached(Exception):
    """Ends a forecast."""


class Chance:
    """Chance for one step. Built on `Random.random` alone, the one method that Python keeps stable."""

    __slots__ = ("_random", "halts", "seed", "step", "used")

    def __init__(self, seed: int, step: int) -> None:
        self.seed = seed
        self.step = step
        self.used = False
        self.halts = False
        """In a forecast, which ends where chance begins."""
        self._random: Random | None = None

    def restart(self, step: int) -> None:
        self.step = step
        self._random = None

    def use(self) -> None:
        self.used = True
        if self.halts:
            raise ChanceReached

    def _source(self) -> Random:
        self.used = True
        if self._random is None:  # Seeding is slow, and most steps roll nothing.
            self.use()
            self._random = Random(f"{self.seed}/{self.step}")
        return self._random

    def below(self, limit: int) -> int:
        return int(self._source().random() * limit)

    def roll(self, sides: int = 6) -> int:
        return int(self._source().random() * sides) + 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> list[T]:
        """Shuffles in place, and returns the same list."""
        random = self._source().random
        items.sort(key=lambda _: random())
        return items
