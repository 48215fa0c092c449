"""A chart of the island as a grid of cells, on which labels are then written."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from rules.kreta.box.island.chart import Chart
from rules.kreta.box.island.land import WATER, Area
from rules.kreta.box.types import Cell
from screens.widgets.text import place_style

SHORE = "~"
"""The sea beside the coast."""
_WIDEST_LABEL = 16
_RING = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1)]


class Pen(NamedTuple):
    """How to write. What is left empty stays as it is on the canvas."""

    style: str = ""
    paper: str = ""
    place: str = ""


Run: TypeAlias = tuple[str, Pen]


class Ground(NamedTuple):
    """How a province, or the sea, is filled."""

    pen: Pen
    """For its borders and its grain."""
    grain: str = " "
    """Scattered over it."""


class Sheet:
    """All that stays the same from one position to the next: a chart centred in a pane, and its lines."""

    def __init__(self, chart: Chart, width: int, height: int, *, painted: bool) -> None:
        self.chart, self.painted, land = chart, painted, chart.land
        self.top, self.left = max(0, (height - land.height) // 2), max(0, (width - land.width) // 2)
        self.width, self.height = max(width, land.width), max(height, land.height)
        self.roomy = land.width * land.height >= 100 * len(land.provinces)
        margin, empty = [WATER] * self.left, [WATER] * self.width
        rows = [*[empty] * self.top, *((margin + list(row) + empty)[: self.width] for row in land.rows)]
        self.areas = [row[:] for row in rows + [empty] * (self.height - len(rows))]
        self.cells = {name: self._cells(area) for name, area in land.provinces.items()}
        self._markers = set(self._cells(chart.markers))
        self._labelled = set(self._cells(chart.labelled))
        self.lines = dict(self._lines())
        self.rooms = {name: self._room(name) for name in chart.labels}
        """For each row of a province's label: the row, its first column and its width."""
        self.capes = list(self._capes()) if painted else []
        for y, x in self._cells(land.beside(land.whole & ~land.sea) & land.sea):
            self.areas[y][x] = SHORE
        self._taken = self._markers | self.lines.keys()
        self._taken |= {
            (y, x + step) for room in self.rooms.values() for y, x, wide in room for step in range(-1, wide + 1)
        }
        self.specks = {
            name: [(y, x) for y, x in cells if (x + 3 * y) % 7 == 0 and (y, x) not in self._taken]
            for name, cells in self.cells.items()
        }

    def at(self, cell: Cell) -> Cell:
        return cell[0] + self.top, cell[1] + self.left

    def _cells(self, area: Area) -> list[Cell]:
        return [self.at(cell) for cell in self.chart.land.cells(area)]

    def _owner(self, y: int, x: int) -> str:
        return self.chart.land.at(y - self.top, x - self.left)

    def _lines(self) -> Iterator[tuple[Cell, str]]:
        """A border runs between two cells, so either may show it. Paint alone shows a coast."""
        land, used = self.chart.land, set(self._markers)
        for down, across, glyphs in ((0, 1, "▏▕"), (1, 0, "▔▁" if self.painted else "▔_")):
            step = down * land.stride + across
            for area in land.provinces.values():
                edges = [(area & ~(area >> step), 0)] + ([] if self.painted else [(area & (land.sea << step), 1)])
                for edge, back in edges:
                    for y, x in self._cells(edge):
                        first = y - down * back, x - across * back
                        second = first[0] + down, first[1] + across
                        if self.painted and not self._owner(*second):
                            continue
                        sides = list(zip((second, first), glyphs, strict=True))
                        sides.sort(key=lambda side: (side[0] in self._labelled, down and side[0] == second))
                        for cell, glyph in sides:
                            if cell not in used and cell[0] < self.height and cell[1] < self.width:
                                used.add(cell)
                                yield cell, glyph
                                break

    def _capes(self) -> Iterator[tuple[Cell, str, str]]:
        """Half cells of land in the crooks of the coast, which round off its steps."""
        land = self.chart.land
        for name, area in land.provinces.items():
            aside = (area << 1 | area >> 1) & land.sea
            for glyph, crooks in (("▀", aside & area << land.stride), ("▄", aside & area >> land.stride)):
                for y, x in self._cells(crooks):
                    if all(self._owner(y + down, x + across) in (name, WATER) for down, across in _RING):
                        yield (y, x), glyph, name

    def _room(self, name: str) -> list[tuple[int, int, int]]:
        (top, left), (rows, columns) = self.at(self.chart.labels[name]), self.chart.label_size

        def is_free(y: int, x: int, way: int) -> bool:
            """With a cell to spare, so that one label never runs into the next. A name may need it."""
            spare = x if y == top and self.painted else x + way
            return all(self._owner(y, each) == name and (y, each) not in self._markers for each in (x, spare))

        room = []
        for y in range(top, top + rows):
            start, end = left, left + columns
            for _ in range((_WIDEST_LABEL - columns + 1) // 2):
                end += is_free(y, end, 1)
                start -= is_free(y, start - 1, -1)
            room.append((y, start, end - start))
        return room

    def spare_land(self, name: str, width: int) -> list[Cell]:
        """Where something this wide can stand in a province, clear of its label, one to a row."""
        free = set(self.cells[name]) - self._markers - self._labelled
        return list(
            {y: (y, x) for y, x in self.cells[name] if all((y, x + step) in free for step in range(width))}.values()
        )

    def dry(self) -> list[list[str]]:
        """A mask for `open_sea`, with a space wherever there is nothing but water."""
        taken = self._markers | self.lines.keys() | {cell for cell, *_ in self.capes}
        return [
            ["#" if self._owner(y, x) or (y, x) in taken else " " for x in range(self.width)]
            for y in range(self.height)
        ]

    def open_sea(self, height: int, width: int, mask: list[list[str]], *, from_right: bool) -> Cell | None:
        """The lowest stretch that is clear for so much text and a cell each side, which is then masked."""
        rows, blank = ["".join(row) for row in mask], " " * (width + 2)
        for top in reversed(range(self.height - height + 1)):
            band = rows[top : top + height]
            if all(blank in row for row in band):
                starts = [x for x in range(self.width) if all(row.startswith(blank, x) for row in band)]
                if starts:
                    left = starts[-1 if from_right else 0]
                    for row in mask[top : top + height]:
                        row[left : left + len(blank)] = "#" * len(blank)
                    return top, left + 1
        return None


@lru_cache(4096)
def _style(pen: Pen) -> Style:
    style = Style.parse(pen.style) + Style(bgcolor=pen.paper or None)
    return style + place_style(pen.place) if pen.place else style


class Canvas:
    def __init__(self, sheet: Sheet, grounds: Mapping[str, Ground]) -> None:
        """`grounds` has each province, `WATER` and `SHORE`."""
        self.sheet = sheet
        pen_of = {area: ground.pen for area, ground in grounds.items()}
        self._pens = pens = [list(map(pen_of.__getitem__, row)) for row in sheet.areas]
        self._glyphs = glyphs = [[" "] * sheet.width for _ in sheet.areas]
        for (y, x), line in sheet.lines.items():
            glyphs[y][x] = line
        for name, specks in sheet.specks.items():
            for y, x in specks:
                glyphs[y][x] = grounds[name].grain
        for (y, x), half, name in sheet.capes:
            glyphs[y][x], pens[y][x] = half, Pen(pen_of[name].paper, pen_of[SHORE].paper)

    def write(self, y: int, x: int, runs: Iterable[Run]) -> None:
        for text, pen in runs:
            cells = _cells(text)[: self.sheet.width - x]
            end = x + len(cells)
            self._glyphs[y][x:end] = cells
            self._pens[y][x:end] = [_over(pen, under) for under in self._pens[y][x:end]]
            x = end

    def strips(self) -> list[Strip]:
        return list(map(_strip, map(tuple, self._glyphs), map(tuple, self._pens)))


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


@lru_cache(256)
def _strip(glyphs: tuple[str, ...], pens: tuple[Pen, ...]) -> Strip:
    """Most rows stay as they are when the cursor moves."""
    segments, x = [], 0
    for pen, cells in groupby(pens):
        end = x + len(list(cells))
        segments.append(Segment("".join(glyphs[x:end]), _style(pen)))
        x = end
    return Strip(segments, len(pens))


def length(runs: Iterable[Run]) -> int:
    return sum(cell_len(text) for text, _ in runs)
