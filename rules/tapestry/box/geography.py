"""The shape of a map, and how the sides of its hexes match."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import TypeAlias

from rules.core.hexes import hex_at, hex_id, neighbours

Sides: TypeAlias = tuple[str, ...]
"""A hex's six sides, clockwise from north. Each side is its two halves."""


class Layout:
    """Which hexes a map has, and which of them touch."""

    def __init__(self, hexes: Iterable[str]) -> None:
        self.hexes = sorted(hexes, key=hex_at)
        known = set(self.hexes)
        self.facing = {
            at: [(side, hex_id(near)) for side, near in enumerate(neighbours(hex_at(at))) if hex_id(near) in known]
            for at in self.hexes
        }
        """For each hex, its sides that face another, with that other."""
        self.around = {at: [near for _, near in facing] for at, facing in self.facing.items()}
        self.names = _hex_names(self.hexes)
        """What players call each hex."""


def _hex_names(hexes: Sequence[str]) -> dict[str, str]:
    """A letter for the column from the left, and a number for the row from the top: E4."""
    spots = {at: (q, 2 * r + q) for at in hexes for q, r in [hex_at(at)]}
    left, top = (min(axis) for axis in zip(*spots.values(), strict=True))
    return {at: f"{ascii_uppercase[q - left]}{(height - top) // 2 + 1}" for at, (q, height) in spots.items()}


@lru_cache(2048)
def turned(sides: str, turn: int = 0) -> Sides:
    listed = sides.split()
    return tuple(listed[(side - turn) % 6] for side in range(6))


@lru_cache(512)
def distinct_turns(sides: str) -> list[int]:
    return sorted({turned(sides, turn): turn for turn in reversed(range(6))}.values())


def shared_terrain(mine: str, theirs: str) -> str:
    """What meets itself across a side. Facing sides are read in opposite directions."""
    return "".join(own for own, other in zip(mine, reversed(theirs), strict=True) if own == other)


def aligned(sides: Sides, surroundings: Iterable[tuple[int, str]]) -> int:
    count = 0
    for side, theirs in surroundings:
        mine = sides[side]
        if mine[0] == theirs[1] or mine[1] == theirs[0]:
            count += 1
    return count
