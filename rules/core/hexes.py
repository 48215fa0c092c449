"""Hex grids in axial coordinates."""

from typing import TypeAlias

Hex: TypeAlias = tuple[int, int]
SIDES: tuple[Hex, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
"""Clockwise from north, with flat-topped hexes. Side `i` faces a neighbour's side `(i + 3) % 6`."""


def neighbours(at: Hex) -> list[Hex]:
    return [(at[0] + q, at[1] + r) for q, r in SIDES]


def hex_id(at: Hex) -> str:
    return f"{at[0]},{at[1]}"


def hex_at(name: str) -> Hex:
    q, _, r = name.partition(",")
    return int(q), int(r)
