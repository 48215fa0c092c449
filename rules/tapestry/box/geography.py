"""The shape of a map, and how the sides of its hexes match."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from rules.core.hexes import hex_at, hex_id, neighbours

Sides: TypeAlias = tuple[str, ...]
"""Clockwise from north; each side is its two halves."""


class Layout:
    def __init__(self, hexes: Iterable[str]) -> None:
        self.hexes = sorted(hexes, key=hex_at)
        known = set(self.hexes)
        self.facing = {
            at: [(side, hex_id(near)) for side, near in enumerate(neighbours(hex_at(at))) if hex_id(near) in known]
            for at in self.hexes
        }
        """For each hex, its sides that face another, with that other."""
        self.around = {at: [near for _, near in facing] for at, facing in self.facing.items()}


@lru_cache(2048)
def turned(sides: str, turn: int = 0) -> Sides:
    listed = sides.split()
    return tuple(listed[(side - turn) % 6] for side in range(6))


@lru_cache(512)
def distinct_turns(sides: str) -> list[int]:
    return sorted({turned(sides, turn): turn for turn in reversed(range(6))}.values())


def shared_terrain(mine: str, theirs: str) -> str:
    """What meets itself across a side. Facing sides are read in opposite directions."""
    return mine[0] * (mine[0] == theirs[1]) + mine[1] * (mine[1] == theirs[0])


def aligned(sides: Sides, surroundings: Iterable[tuple[int, str]]) -> int:
    count = 0
    for side, theirs in surroundings:
        mine = sides[side]
        if mine[0] == theirs[1] or mine[1] == theirs[0]:
            count += 1
    return count
