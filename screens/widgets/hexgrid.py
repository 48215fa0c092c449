"""A map of hexes on the canvas, by axial coordinates, with flat or pointed tops."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Iterable
from functools import cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from textual.geometry import Region

from rules.core.hexes import Hex
from screens.canvas.canvas import Canvas
from screens.canvas.paint import Paint

PaintAt: TypeAlias = Callable[[float, float], Paint | None]
"""From a point's turn, 0 to 1 clockwise from straight up, and its reach, 0 at the centre and 1 on the edge."""


class HexGrid(NamedTuple):
    across: int
    """Columns from one centre to the next; even if the tops are pointed."""
    down: float
    """Rows from one centre to the next; whole if the tops are flat, and else it may end in a half."""
    flat: bool
    x: int = 0
    y: float = 0
    """The top left of hex (0, 0)."""

    @property
    def size(self) -> tuple[int, float]:
        if self.flat:
            return self.across + 2 * round(self.across / 6), self.down
        return self.across, self.down + round(self.down / 3)

    def corner(self, at: Hex) -> tuple[int, float]:
        """Where to put a hex's picture."""
        q, r = at
        if self.flat:
            return self.x + q * self.across, self.y + (r + q / 2) * self.down
        return self.x + (2 * q + r) * self.across // 2, self.y + r * self.down

    def centre(self, at: Hex) -> tuple[float, float]:
        (x, y), (width, height) = self.corner(at), self.size
        return x + width / 2, y + height / 2

    def picture(self, paint_at: PaintAt) -> Canvas:
        """One hex, which tiles with its neighbours. It is slow: keep what it draws."""
        (width, height), shape = self.size, self._replace(x=0, y=0)
        picture = Canvas(width, height)

        def painted(x: float, y: float) -> Paint | None:
            turn, reach = _polar(shape, x, y)
            return paint_at(turn, reach) if reach <= 1 else None

        picture.shape(picture.region, painted)
        return picture

    def place(self, canvas: Canvas, at: Hex, name: str) -> None:
        """Makes a hex stand for a thing, for the cursor and the mouse."""
        x, y = self.corner(at)
        for area in _areas(self._replace(x=0, y=y % 1)):
            canvas.place(name, area.translate((x, math.floor(y))))


def fitted(area: Region, hexes: Collection[Hex], sizes: Iterable[tuple[int, float]], *, flat: bool) -> HexGrid:
    """The first of the `(across, down)` sizes at which all the hexes fit, or else the last, centred in the area."""
    for across, down in sizes:
        grid = HexGrid(across, down, flat)
        xs, ys = zip(*map(grid.corner, hexes), strict=True)
        width, height = max(xs) - min(xs) + grid.size[0], max(ys) - min(ys) + grid.size[1]
        if width <= area.width and height <= area.height:
            break
    return grid._replace(
        x=area.x + (area.width - width) // 2 - min(xs), y=area.y + (area.height - height) // 2 - min(ys)
    )


@cache
def _polar(grid: HexGrid, x: float, y: float) -> tuple[float, float]:
    (middle_x, middle_y), side = grid.centre((0, 0)), math.sqrt(3) / 2
    # In these units the hex is regular, and its neighbours' centres are 1 away. The nudge settles points on an edge.
    dx = (x - middle_x + 1e-4) / grid.across * (side if grid.flat else 1)
    dy = (y - middle_y + 2e-4) / grid.down * (1 if grid.flat else side)
    along, athwart = (abs(dy), abs(dx)) if grid.flat else (abs(dx), abs(dy))
    return math.atan2(dx, -dy) / math.tau % 1, 2 * max(along, along / 2 + athwart * side)


@cache
def _areas(grid: HexGrid) -> list[Region]:
    width, height = grid.size
    rows = [
        [x for x in range(width) if _polar(grid, x + 0.5, y + 0.5)[1] <= 1] for y in range(math.ceil(height + grid.y))
    ]
    runs = ((columns, [y for y, _ in same]) for columns, same in groupby(enumerate(rows), lambda row: row[1]))
    return [Region(columns[0], ys[0], len(columns), len(ys)) for columns, ys in runs if columns]
