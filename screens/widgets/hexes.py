"""Draws flat-topped hexes as outlines, tinted inside, with terrain round the rim where it is given."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from rules.core.hexes import Hex
from screens.palette import CURSOR, FAINT, MUTED
from screens.widgets.text import fit, place_style, to_strip

Glyph: TypeAlias = tuple[str, Style]
Spot: TypeAlias = tuple[int, int]
_BLANK: Glyph = (" ", Style.null())
_FLOOR, _LIT_EDGE = "▁", "#ffffff"


class Scale(NamedTuple):
    """The distance from one hex to the next. The rows are an even number."""

    columns: int
    rows: int

    @property
    def slant(self) -> int:
        """How many columns a sloping side takes."""
        return self.rows // 2

    @property
    def text_width(self) -> int:
        """What every row of a hex has room for. The middle rows of a large one have `widest`."""
        return self.columns - self.slant

    @property
    def widest(self) -> int:
        return self.columns + self.slant - 2

    @property
    def core(self) -> tuple[int, int]:
        """The columns and rows inside a rim of terrain. A hex of two rows has none, and its text lies on the rim."""
        return self.widest - 4, self.rows - 2


class HexCell(NamedTuple):
    place: str
    lines: Sequence[Text] = ()
    """Centred on it, and cut to fit."""
    ground: str = ""
    edge: str = ""
    rank: int = 0
    """Where two hexes meet, the edge of the higher rank shows. The lit one is highest."""
    terrain: tuple[str, ...] = ()
    """Colours round the rim, clockwise from north: six for its sides or twelve for their halves."""
    letters: str = ""
    """What stands for each colour of `terrain` where shades cannot be told apart."""
    hatch: str = " "
    """Fills whatever text leaves, as shading that needs no colour."""
    lit: bool = False


def _corners(hexes: Iterable[Hex], scale: Scale) -> dict[Hex, Spot]:
    """Where each hex's first row begins. Its top edge is on the row above."""
    spots = {(q, r): (q * scale.columns, (2 * r + q) * scale.slant) for q, r in hexes}
    left, top = (min((spot[axis] for spot in spots.values()), default=0) for axis in (0, 1))
    return {at: (x - left, y - top + 1) for at, (x, y) in spots.items()}


def extent(hexes: Iterable[Hex], scale: Scale) -> tuple[int, int]:
    """The columns and rows that a map takes."""
    corners = _corners(hexes, scale).values()
    right, bottom = (max((corner[axis] for corner in corners), default=0) for axis in (0, 1))
    return right + scale.columns + scale.slant, bottom + scale.rows


@cache
def _ends(scale: Scale) -> list[tuple[int, int]]:
    """The columns of the two sloping sides in each row."""
    insets = [*reversed(range(scale.slant)), *range(scale.slant)]
    return [(inset, scale.columns + scale.slant - 1 - inset) for inset in insets]


@cache
def _outline(scale: Scale) -> dict[Spot, str]:
    found = {(x, y): _FLOOR for x in range(scale.slant, scale.columns) for y in (-1, scale.rows - 1)}
    for y, (first, last) in enumerate(_ends(scale)):
        found[first, y], found[last, y] = ("╱", "╲") if y < scale.slant else ("╲", "╱")
    return found


@cache
def _twelfths(scale: Scale) -> dict[Spot, int | None]:
    """Every cell inside a hex, with the twelfth of the rim that it is part of."""
    found: dict[Spot, int | None] = {}
    for y, (first, last) in enumerate(_ends(scale)):
        for x in range(first + 1, last):
            across, down = (x - (first + last) / 2) / scale.widest, (y + 0.5) / scale.rows - 0.5
            # A hex of two rows has three cells a side at best, so its corners stand for the sloping sides.
            angle = math.degrees(math.atan2(across * (1.25 if scale.rows > 2 else 1.1), -down))
            in_core = 0 < y < scale.rows - 1 and min(x, scale.columns + scale.slant - 1 - x) > 2
            found[x, y] = None if in_core else math.floor(angle / 30 + 1) % 12
    return found


@lru_cache(512)
def _inside(cell: HexCell, lines: tuple[tuple[Segment, ...], ...], scale: Scale, painted: bool) -> dict[Spot, Glyph]:
    ground = CURSOR if cell.lit else cell.ground if painted else ""
    base, glyphs = place_style(cell.place) if cell.place else Style.null(), {}
    for spot, twelfth in _twelfths(scale).items():
        if twelfth is None or not cell.terrain:
            glyphs[spot] = cell.hatch, base + Style(color=cell.edge or FAINT, bgcolor=ground or None)
            continue
        side = twelfth * len(cell.terrain) // 12
        shown = Style(bgcolor=cell.terrain[side]) if painted else Style(color=cell.terrain[side])
        glyphs[spot] = " " if painted or not cell.letters else cell.letters[side], base + shown
    for y, line in enumerate(lines, (scale.rows - len(lines)) // 2):
        chars = [(char, style) for text, style, _ in line for char in text]
        for x, (char, style) in enumerate(chars, (scale.columns + scale.slant - len(chars)) // 2):
            under = Style(bgcolor=glyphs[x, y][1].bgcolor, color="#ffffff" if cell.lit else None)
            glyphs[x, y] = char, base + under + style
    return glyphs


def _fitted(lines: Sequence[Text], scale: Scale) -> tuple[tuple[Segment, ...], ...]:
    lines = lines[: scale.rows]
    ends = _ends(scale)[(scale.rows - len(lines)) // 2 :]
    rooms = (last - first - 1 for first, last in ends)
    return tuple(
        tuple(to_strip(fit(line, room) if line.cell_len > room else line))
        for line, room in zip(lines, rooms, strict=False)
    )


@lru_cache(2048)
def _edged(under: Glyph, char: str, colour: str, hatch: bool) -> Glyph:
    """A piece of outline. Text on the floor keeps its place, and is underlined instead."""
    if under[0] not in (" ", _FLOOR, "╱", "╲") and not hatch:
        return under[0], under[1] + Style(underline=True)
    return char, under[1] + Style(color=colour, bold=colour == _LIT_EDGE)


@lru_cache(256)
def _strip(row: tuple[Glyph, ...]) -> Strip:
    runs = groupby(row, lambda glyph: glyph[1])
    return Strip([Segment("".join(char for char, _ in run), style) for style, run in runs], len(row))


def draw(cells: Mapping[Hex, HexCell], scale: Scale, *, painted: bool = True, margin: int = 0) -> list[Strip]:
    width, height = extent(cells, scale)
    corners, grid = _corners(cells, scale), [[_BLANK] * (margin + width) for _ in range(height)]
    edges: dict[Spot, tuple[str, str]] = {}
    hatches = {cell.hatch for cell in cells.values()}
    for at, cell in sorted(cells.items(), key=lambda item: _prominence(item[1])):
        left, top = corners[at][0] + margin, corners[at][1]
        for (x, y), glyph in _inside(cell._replace(lines=()), _fitted(cell.lines, scale), scale, painted).items():
            grid[top + y][left + x] = glyph
        colour = _LIT_EDGE if cell.lit else cell.edge or (MUTED if cell.ground or cell.terrain else FAINT)
        for (x, y), char in _outline(scale).items():
            edges[left + x, top + y] = char, colour
    for (x, y), (char, colour) in edges.items():
        grid[y][x] = _edged(grid[y][x], char, colour, grid[y][x][0] in hatches)
    return [_strip(tuple(row)) for row in grid]


def _prominence(cell: HexCell) -> tuple[bool, int, bool, bool]:
    return cell.lit, cell.rank, bool(cell.edge), bool(cell.ground or cell.terrain)
