"""A drawing of the island as a grid of cells, on which labels are then written."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from rules.kreta.box import FORT_WIDTH, HARBOUR_WIDTH, SEA, Cell, Drawing
from screens.widgets.text import place_style

SHORE = "~"
"""The sea beside the coast."""
WIDEST_LABEL = 12
WALL, FLOOR = "▏", "_"


class Pen(NamedTuple):
    """How to write. What is left empty stays as it is on the canvas."""

    style: str = ""
    paper: str = ""
    place: str = ""


Run: TypeAlias = tuple[str, Pen]


class Ground(NamedTuple):
    """How a province, or the sea, is filled."""

    pen: Pen
    grain: str = " "


class Chart:
    """The geometry of one drawing, centred in a pane of sea."""

    def __init__(self, drawing: Drawing, width: int, height: int) -> None:
        self.drawing = drawing
        rows, columns = len(drawing.rows), len(drawing.rows[0])
        self.top, self.left = max(0, (height - rows) // 2), max(0, (width - columns) // 2)
        self.width = max(width, columns)
        land = [""] * self.top + list(drawing.rows) + [""] * (height - rows - self.top)
        self.land = [(SEA * self.left + row).ljust(self.width, SEA) for row in land]
        self.areas = ["".join(self._area(y, x) for x in range(self.width)) for y in range(len(land))]
        markers = [(at, FORT_WIDTH) for at in drawing.forts.values()]
        markers += [(each.harbour, HARBOUR_WIDTH) for each in drawing.provinces.values() if each.harbour]
        self._marked = {(y, x + step) for at, size in markers for y, x in [self.at(at)] for step in range(size)}

    def at(self, cell: Cell) -> Cell:
        return cell[0] + self.top, cell[1] + self.left

    def _letter(self, y: int, x: int) -> str:
        return self.land[y][x] if 0 <= y < len(self.land) and 0 <= x < self.width else SEA

    def _area(self, y: int, x: int) -> str:
        if (letter := self.land[y][x]) != SEA:
            return letter
        beside = ((y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x))
        return SHORE if any(self._letter(*cell) != SEA for cell in beside) else SEA

    def has_wall(self, y: int, x: int) -> bool:
        return self._letter(y, x - 1) != self.land[y][x]

    def has_floor(self, y: int, x: int) -> bool:
        return self._letter(y + 1, x) != self.land[y][x]

    def room(self, y: int, x: int, width: int, *, walls: bool) -> tuple[int, int]:
        """Widens a row of a label as far as its province allows. Gives the first column and the width."""
        start, end = x, x + width

        def is_free(column: int) -> bool:
            inside = self._letter(y, column) == self.land[y][x] and (y, column) not in self._marked
            return inside and end - start < WIDEST_LABEL and not (walls and self.has_wall(y, column))

        for _ in range(WIDEST_LABEL):
            end += is_free(end)
            start -= is_free(start - 1)
        return start, end - start


@lru_cache(4096)
def _style(pen: Pen, floor: bool) -> Style:
    style = Style.parse(pen.style) + Style(bgcolor=pen.paper or None, underline=floor or None)
    return style + place_style(pen.place) if pen.place else style


class Canvas:
    def __init__(self, chart: Chart, grounds: Mapping[str, Ground], *, outlined: bool) -> None:
        """`grounds` has each province's letter, `SEA` and `SHORE`."""
        self.chart, self.outlined = chart, outlined
        self._pens = [[grounds[area].pen for area in row] for row in chart.areas]
        self._glyphs = [[grounds[area].grain for area in row] for row in chart.areas]
        self._floors: set[Cell] = set()
        """Cells whose glyph is taken, so that the border below them is an underline."""
        for y, row in enumerate(self._glyphs if outlined else ()):
            for x in range(chart.width):
                if chart.has_wall(y, x):
                    self._put(y, x, WALL)
                elif chart.has_floor(y, x):
                    row[x] = FLOOR

    def _put(self, y: int, x: int, glyph: str) -> None:
        self._glyphs[y][x] = glyph
        if self.outlined and self.chart.has_floor(y, x):
            self._floors.add((y, x))

    def write(self, y: int, x: int, runs: Iterable[Run]) -> None:
        """Whatever would fall off the canvas is left out."""
        for text, pen in runs if y < len(self._pens) else ():
            for glyph in text:
                size = cell_len(glyph)
                if x + size > self.chart.width:
                    return
                if not size:  # An accent, which joins the letter before it.
                    self._glyphs[y][x - 1] += glyph
                for step in range(size):
                    under = self._pens[y][x]
                    self._pens[y][x] = Pen(pen.style or under.style, pen.paper or under.paper, pen.place or under.place)
                    self._put(y, x, "" if step else glyph)
                    x += 1

    def strips(self) -> list[Strip]:
        strips = []
        for y, (glyphs, pens) in enumerate(zip(self._glyphs, self._pens, strict=True)):
            segments, x = [], 0
            floors = [(y, at) in self._floors for at in range(len(pens))] if self._floors else [False] * len(pens)
            for look, cells in groupby(zip(pens, floors, strict=True)):
                end = x + len(list(cells))
                segments.append(Segment("".join(glyphs[x:end]), _style(*look)))
                x = end
            strips.append(Strip(segments, len(pens)))
        return strips


def length(runs: Iterable[Run]) -> int:
    return sum(cell_len(text) for text, _ in runs)
