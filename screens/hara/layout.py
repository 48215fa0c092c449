"""Where each part of the board lies, at each size."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from rules.core.hexes import Hex
from screens.widgets.hexgrid import HexGrid
from screens.widgets.layout import REST, columns, rows

_ACROSS, _DOWN = 8, 9
"""The map's size in hexes."""
_HEXES = ((20, 5), (18, 4), (16, 4), (14, 3), (12, 3), (10, 3), (9, 2), (8, 2), (7, 2))
_SIDE, _HAND = 24, 7


class Layout(NamedTuple):
    objective: Region
    field: Region
    """The map, with the sky around it."""
    side: Region
    hand: Region
    """Empty in a small window, where the cards lie at the side."""
    grid: HexGrid

    def core(self, at: Hex) -> Region:
        """The whole cells of a hex, without its tips."""
        x, y = self.grid.corner(at)
        return Region(x, round(y + (self.grid.size[1] - self.grid.down) / 2), self.grid.across, int(self.grid.down))

    @property
    def north_west(self) -> Region:
        """The sky in each corner of the map, where notices go."""
        first = self.core((2, -4))
        return Region(self.field.x + 1, self.field.y, first.x - self.field.x - 2, first.bottom - self.field.y)

    @property
    def north_east(self) -> Region:
        last = self.core((3, -3))
        return Region(last.right + 1, self.field.y, self.field.right - last.right - 2, last.bottom - self.field.y)

    @property
    def south_west(self) -> Region:
        first = self.core((-3, 3))
        return Region(self.field.x + 1, first.y + 1, first.x - self.field.x - 2, self.field.bottom - first.y - 1)

    @property
    def south_east(self) -> Region:
        last = self.core((-2, 4))
        return Region(last.right + 1, last.y, self.field.right - last.right - 2, self.field.bottom - last.y)


@lru_cache(8)
def layout(area: Region, roomy: bool) -> Layout:
    objective, body = rows(area, 1, REST)
    width, height = body.width - _SIDE, body.height - _HAND * roomy
    across, down = next(
        (each for each in _HEXES if _ACROSS * each[0] <= width and _DOWN * each[1] <= height), _HEXES[-1]
    )
    upper, hand = rows(body, REST, roomy * min(_HAND + 4, body.height - _DOWN * down))
    field, side = columns(upper, REST, min(_SIDE + 16, _SIDE + (width - _ACROSS * across) * 2 // 3))
    x = field.x + (field.width - _ACROSS * across) // 2 + (7 * across + 1) // 2
    grid = HexGrid(across, down, False, x)
    y = field.y + (field.height - _DOWN * down) // 2 + 4 * down - (grid.size[1] - down) / 2
    return Layout(objective, field, side, hand, grid._replace(y=y))
