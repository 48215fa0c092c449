"""A grid of cells, each sea or part of a province, and the searches for room on it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, reduce
from itertools import groupby
from operator import or_
from typing import TypeAlias

from rules.kreta.box.types import Cell

Area: TypeAlias = int
"""A set of cells, one bit for each, so that a whole province is shifted or intersected in one operation."""
Point: TypeAlias = tuple[float, float]
"""A row and a column."""
WATER = ""
_GUTTER = 20
"""Unused bits after each row, so that a shift sideways never reaches the next."""


def union(areas: Iterable[Area]) -> Area:
    return reduce(or_, areas, 0)


class Land:
    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        """Each cell of `rows` is a province's id, or `WATER`."""
        self.rows, self.height, self.width = rows, len(rows), len(rows[0])
        self.stride = self.width + _GUTTER
        self.provinces: dict[str, Area] = {}
        for y, row in enumerate(rows):
            x = 0
            for name, cells in groupby(row):
                length = len(list(cells))
                self.provinces[name] = self.provinces.get(name, 0) | self.block((y, x), 1, length)
                x += length
        self.sea = self.provinces.pop(WATER, 0)
        self.whole = self.block((0, 0), self.height, self.width)

    def at(self, y: int, x: int) -> str:
        return self.rows[y][x] if 0 <= y < self.height and 0 <= x < self.width else WATER

    def block(self, corner: Cell, height: int, width: int) -> Area:
        row = (1 << width) - 1 << corner[1]
        return union(row << y * self.stride for y in range(corner[0], corner[0] + height))

    def cells(self, area: Area) -> Iterator[Cell]:
        while area:
            lowest = area & -area
            yield divmod(lowest.bit_length() - 1, self.stride)
            area ^= lowest

    def runs(self, area: Area) -> Iterator[tuple[int, int, int]]:
        """The row, first column and length of each unbroken stretch. Far quicker than `cells` for a large area."""
        for run in re.finditer("1+", f"{area:b}"[::-1]):
            yield *divmod(run.start(), self.stride), len(run[0])

    def near(self, cell: Cell, rows: int, columns: int) -> Area:
        """The cells within so many rows and columns of one."""
        top, left = max(0, cell[0] - rows), max(0, cell[1] - columns)
        return self.block((top, left), cell[0] + rows + 1 - top, min(self.width, cell[1] + columns + 1) - left)

    @cached_property
    def ocean(self) -> Area:
        """The sea without any lake."""
        found = self.sea & ~self.block((1, 1), self.height - 2, self.width - 2)
        while (wider := found | self.beside(found) & self.sea) != found:
            found = wider
        return found

    def nearest(self, area: Area, to: Point) -> Cell:
        """A row counts double, since a cell is twice as tall as it is wide."""
        return min(self.cells(area), key=lambda cell: (2 * (cell[0] - to[0])) ** 2 + (cell[1] - to[1]) ** 2)

    def beside(self, area: Area) -> Area:
        """The cells that share a side with the area."""
        return (area << 1 | area >> 1 | area << self.stride | area >> self.stride) & self.whole

    def corners(self, area: Area, height: int, width: int) -> Area:
        """The top left cell of every block of this size that lies wholly inside the area."""
        for _ in range(height - 1):
            area &= area >> self.stride
        for _ in range(width - 1):
            area &= area >> 1
        return area

    def around(self, area: Area, width: int) -> Area:
        """Where a marker of this width has part of the area among the cells that ring it."""
        ends = area << 1 | area >> width
        row = ends | union(area >> x for x in range(width))
        return (ends | row << self.stride | row >> self.stride) & self.whole

    def borders(self, hidden: Area = 0) -> set[frozenset[str]]:
        shown = {name: area & ~hidden for name, area in self.provinces.items()}
        rims = {name: self.beside(area) for name, area in shown.items()}
        return {frozenset((one, two)) for one in shown for two in shown if one < two and rims[one] & shown[two]}
