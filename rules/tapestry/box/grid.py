"""A capital mat's plots as bits, which makes fitting landmarks and counting districts quick."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias

from rules.tapestry.box import ids
from rules.tapestry.box.ids import Cell

Shape: TypeAlias = tuple[str, ...]
UNBUILT, LANDMARK, TOKEN, FILLER, RUBBLE = ".", "L", "#", "T", "R"
"""The letters of `Player.city`. An income building is its first letter.

A `TOKEN` makes a plot impassable, a `FILLER` is a token that only fills it, and `RUBBLE` keeps it empty for good.
"""
_BITS = bytes.maketrans(b".mhfaL#TR", b"011111110")
_ZEROS = bytes.maketrans(b"01", b"\1\0")
_RIM = 8


class Placement(NamedTuple):
    option: str
    inside: int
    outside: int
    """The overhang, on a larger grid."""


@lru_cache(512)
def footprint(shape: Shape, turn: int) -> tuple[Cell, ...]:
    """Offsets from the top left, after so many quarter turns clockwise."""
    for _ in range(turn):
        shape = tuple("".join(column) for column in zip(*reversed(shape), strict=True))
    return tuple((row, column) for row, line in enumerate(shape) for column, mark in enumerate(line) if mark == "X")


def column_name(column: int) -> str:
    return ascii_uppercase[column - 1]


def plot_name(cell: Cell) -> str:
    """What players call a plot: its column's letter and its row's number."""
    return f"{column_name(cell[1])}{cell[0]}"


def covering(shape: Shape, row: int, column: int, turn: int) -> list[Cell]:
    return [(row + down, column + across) for down, across in footprint(shape, turn)]


def ways_to_lie(shape: Shape, height: int, width: int) -> Iterator[tuple[int, int, int]]:
    """Every row, column and turn at which a shape could touch a grid."""
    reach = max(len(shape), len(shape[0])) - 1
    turns = sorted({footprint(shape, turn): turn for turn in reversed(range(4))}.values())
    for row in range(1 - reach, height + 1):
        for column in range(1 - reach, width + 1):
            for turn in turns:
                yield row, column, turn


@lru_cache(256)
def built_on(city: str) -> int:
    return int(city.encode().translate(_BITS), 2)


def plots_with(city: str, letters: str) -> int:
    return int("".join("1" if letter in letters else "0" for letter in city), 2)


def _bit(cell: Cell, height: int, width: int) -> int:
    row, column = cell
    return 1 << (height - row) * width + width - column if 1 <= row <= height and 1 <= column <= width else 0


@lru_cache(512)
def _placements(shape: Shape, height: int, width: int) -> dict[str, Placement]:
    found = []
    for row, column, turn in ways_to_lie(shape, height, width):
        inside = outside = 0
        for cell in covering(shape, row, column, turn):
            bit = _bit(cell, height, width)
            inside |= bit
            outside |= 0 if bit else 1 << (cell[0] + _RIM) * (width + 2 * _RIM) + cell[1] + _RIM
        if inside:
            found.append(Placement(ids.site(row, column, turn), inside, outside))
    return {each.option: each for each in sorted(found, key=lambda each: -each.inside.bit_count())}


class Grid:
    def __init__(self, plots: Sequence[str], districts: Sequence[str]) -> None:
        self.height, self.width = len(plots), len(plots[0])
        self.cells = [(row, column) for row in range(1, self.height + 1) for column in range(1, self.width + 1)]
        self.bits = {cell: _bit(cell, self.height, self.width) for cell in self.cells}
        self.plots = {ids.plot(cell): bit for cell, bit in self.bits.items()}
        marks = dict(zip(self.cells, "".join(plots), strict=True))
        letters = "".join(districts) or [f"{(row - 1) // 3},{(column - 1) // 3}" for row, column in self.cells]
        self.district_of = dict(zip(self.cells, letters, strict=True))
        names = [name for name in dict.fromkeys(letters) if name != "-"]
        self.districts = [self.mask(cell for cell in self.cells if self.district_of[cell] == name) for name in names]
        self.district_letters = dict(zip(self.districts, names, strict=True))
        self.rows = [self.mask(cell for cell in self.cells if cell[0] == n + 1) for n in range(self.height)]
        self.columns = [self.mask(cell for cell in self.cells if cell[1] == n + 1) for n in range(self.width)]
        self.impassable, self.lily_pads, self.reeds, self.centre = (plots_with("".join(plots), mark) for mark in "#LRO")
        self.imps = [self.bits[cell] for cell in marks if marks[cell] == "I"]
        self.cacti = [(self.bits[cell], self.ring(cell)) for cell in marks if marks[cell] == "C"]
        self.stacked = [
            (lower, upper)
            for lower in self.districts
            for upper in self.districts
            if upper != lower and lower << self.width & upper
        ]
        """Each district with the one above it."""

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(self.bits.get(cell, 0) for cell in cells)

    def plots_outside(self, area: int) -> list[str]:
        """The options of all other plots."""
        return list(compress(self.plots, f"{area:0{len(self.cells)}b}".encode().translate(_ZEROS)))

    def span(self, plots: int) -> str:
        """The name of one plot, or of the opposite corners of several: `B2 to C4`."""
        rows, columns = zip(*(cell for cell, bit in self.bits.items() if bit & plots), strict=True)
        first, last = plot_name((min(rows), min(columns))), plot_name((max(rows), max(columns)))
        return first if first == last else f"{first} to {last}"

    def ring(self, cell: Cell) -> int:
        near = ((cell[0] + down, cell[1] + across) for down in (-1, 0, 1) for across in (-1, 0, 1))
        return self.mask(each for each in near if each != cell)

    def joined_imps(self, built: int) -> list[int]:
        """The imps that these plots join to the centre, side to side."""
        reached, before = self.centre & built, 0
        while reached != before:
            before = reached
            across = (reached & ~self.columns[0]) << 1 | (reached & ~self.columns[-1]) >> 1
            reached |= (across | reached << self.width | reached >> self.width) & built
        return [imp for imp in self.imps if imp & reached]

    def impassable_now(self, built: int) -> int:
        """The impassable plots, which an unbuilt cactus joins once it is surrounded."""
        plots = self.impassable
        for cactus, ring in self.cacti:
            if not built & cactus and (built | self.impassable) & ring == ring:
                plots |= cactus
        return plots

    def filled(self, built: int) -> int:
        return built | self.lily_pads | (self.impassable_now(built) if self.cacti else self.impassable)

    def squares(self, plots: int) -> int:
        """The bottom right corner of each 2 by 2 square among these plots."""
        pairs = plots & plots >> 1 & ~self.columns[0]
        return pairs & pairs >> self.width

    def placements(self, shape: Shape) -> dict[str, Placement]:
        """Every placement of a shape, by option. Those that cover most plots come first."""
        return _placements(shape, self.height, self.width)

    def marked(self, city: str, plots: int, letter: str) -> str:
        while plots:
            length = plots.bit_length()
            at = len(city) - length
            city = city[:at] + letter + city[at + 1 :]
            plots ^= 1 << length - 1
        return city

    def letters(self, city: str, plots: int) -> set[str]:
        return {letter for letter, bit in zip(city, self.bits.values(), strict=True) if bit & plots}


def complete(areas: Iterable[int], filled: int) -> list[int]:
    return [area for area in areas if filled & area == area]
