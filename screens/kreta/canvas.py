"""A drawing of the island as a grid of cells, on which labels are then written."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from rules.kreta.box.types import FORT_WIDTH, HARBOUR_WIDTH, SEA, Cell, Drawing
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
        self.room = cache(self._room)

    def at(self, cell: Cell) -> Cell:
        return cell[0] + self.top, cell[1] + self.left

    def _letter(self, y: int, x: int) -> str:
        return self.land[y][x] if 0 <= y < len(self.land) and 0 <= x < self.width else SEA

    def _area(self, y: int, x: int) -> str:
        if (letter := self.land[y][x]) != SEA:
            return letter
        beside = ((y, x - 1), (y, x + 1), (y - 1, x), (y + 1, x))
        return SHORE if any(self._letter(*cell) != SEA for cell in beside) else SEA

    def _has_wall(self, y: int, x: int) -> bool:
        return self._letter(y, x - 1) != self.land[y][x]

    @cached_property
    def floors(self) -> list[frozenset[int]]:
        """By row, the columns that have a border below them."""
        return [
            frozenset(x for x, letter in enumerate(row) if letter != self._letter(y + 1, x))
            for y, row in enumerate(self.land)
        ]

    @cached_property
    def outline(self) -> list[tuple[int, int, str]]:
        cells = ((y, x) for y in range(len(self.land)) for x in range(self.width))
        lines = ((y, x, WALL if self._has_wall(y, x) else FLOOR * (x in self.floors[y])) for y, x in cells)
        return [line for line in lines if line[2]]

    def _room(self, y: int, x: int, width: int, *, walls: bool) -> tuple[int, int]:
        """Widens a row of a label as far as its province allows. Gives the first column and the width."""
        start, end = x, x + width

        def is_free(column: int) -> bool:
            inside = self._letter(y, column) == self.land[y][x] and (y, column) not in self._marked
            return inside and end - start < WIDEST_LABEL and not (walls and self._has_wall(y, column))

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
        for y, x, line in chart.outline if outlined else ():
            self._glyphs[y][x] = line

    def write(self, y: int, x: int, runs: Iterable[Run]) -> None:
        """Whatever would fall off the canvas is left out."""
        for text, pen in runs if y < len(self._pens) else ():
            cells = _cells(text)
            if (end := x + len(cells)) > self.chart.width:
                return
            self._glyphs[y][x:end] = cells
            self._pens[y][x:end] = [_over(pen, under) for under in self._pens[y][x:end]]
            x = end

    def strips(self) -> list[Strip]:
        floors = self.chart.floors if self.outlined else [frozenset[int]()] * len(self._pens)
        return list(map(_strip, map(tuple, self._glyphs), map(tuple, self._pens), floors))


@lru_cache(1024)
def _cells(text: str) -> list[str]:
    """A wide letter leaves the next cell empty, and an accent shares its letter's."""
    cells: list[str] = []
    for glyph in text:
        if size := cell_len(glyph):
            cells += [glyph, ""][:size]
        elif cells:
            cells[-1] += glyph
    return cells


@lru_cache(4096)
def _over(pen: Pen, under: Pen) -> Pen:
    return Pen(pen.style or under.style, pen.paper or under.paper, pen.place or under.place)


@lru_cache(512)
def _strip(glyphs: tuple[str, ...], pens: tuple[Pen, ...], floors: frozenset[int]) -> Strip:
    """Most rows stay as they are when the cursor moves. A border below a cell that is written on is an underline."""
    underlined = [x in floors and glyph != FLOOR for x, glyph in enumerate(glyphs)]
    segments, x = [], 0
    for look, cells in groupby(zip(pens, underlined, strict=True)):
        end = x + len(list(cells))
        segments.append(Segment("".join(glyphs[x:end]), _style(*look)))
        x = end
    return Strip(segments, len(pens))


def length(runs: Iterable[Run]) -> int:
    return sum(cell_len(text) for text, _ in runs)
