"""Draws flat-topped hexes: painted in half-block pixels, or as outlines where shades cannot be told apart."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from rich.color import Color, blend_rgb
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from rules.core.hexes import SIDES, Hex
from screens.palette import CURSOR, MUTED, PAPER
from screens.widgets.text import fit, place_style, to_strip

Glyph: TypeAlias = tuple[str, Style]
_BLANK: Glyph = (" ", Style.null())
_CORE = 0.45
"""How far from the middle the wedges begin, as a share of the way to a corner."""


class Scale(NamedTuple):
    """The distance from one hex to the next: in columns across, and in pixels (two a row) down."""

    columns: int
    pixels: int

    @property
    def text_rows(self) -> int:
        """How many lines every hex has room for."""
        return self.pixels // 2 - (self.pixels % 4 != 0)

    @property
    def text_width(self) -> int:
        return self.columns - (1 if self.columns < 7 else 2)


class HexCell(NamedTuple):
    place: str
    fill: Sequence[str]
    """Colours clockwise from north: one for the whole hex, six for its sides or twelve for their halves."""
    lines: Sequence[Text] = ()
    """Centred on it. Ink without a background of its own lies on the fill."""
    core: str = ""
    """A different colour for the middle."""
    rim: str = ""
    """The colour of an outline."""
    letters: str = ""
    """What stands for each colour of `fill` when the map is not painted."""
    lit: bool = False


@cache
def _shape(scale: Scale) -> tuple[tuple[int, int, int, bool, bool, bool], ...]:
    """Each pixel's offset from the hex's top left, its twelfth, and whether it is core, rim or seam."""
    columns, pixels = scale

    def distance(x: float, y: float) -> float:
        return math.hypot(1.5 * x / columns, math.sqrt(3) * y / pixels)

    margin = _margin(scale)
    inside: dict[tuple[int, int], tuple[float, float]] = {}
    for y in range(pixels):
        for x in range(columns + 2 * margin):
            dx, dy = x + 0.501 - margin - columns / 2, y + 0.5001 - pixels / 2
            if all(distance(dx, dy) < distance(dx - q * columns, dy - (r + q / 2) * pixels) for q, r in SIDES):
                inside[x, y] = dx, dy
    shape = []
    for (x, y), (dx, dy) in inside.items():
        twelfth = _twelfth(dx / columns, dy / pixels)
        seam = (x + 1, y) not in inside or (x, y + 1) not in inside
        rim = seam or (x - 1, y) not in inside or (x, y - 1) not in inside
        shape.append((x, y, twelfth, distance(dx, dy) < _CORE, rim, seam))
    return tuple(shape)


def _twelfth(across: float, down: float) -> int:
    return math.floor(math.degrees(math.atan2(1.5 * across, -math.sqrt(3) * down)) / 30 + 1) % 12


def _margin(scale: Scale) -> int:
    """How far a hex's side corners reach past its column."""
    return round(scale.columns / 6)


def _corners(hexes: Iterable[Hex], scale: Scale) -> dict[Hex, tuple[int, int]]:
    spots = {(q, r): (q * scale.columns, (2 * r + q) * scale.pixels // 2) for q, r in hexes}
    left, top = (min((spot[axis] for spot in spots.values()), default=0) for axis in (0, 1))
    return {at: (x - left, y - top) for at, (x, y) in spots.items()}


def extent(hexes: Iterable[Hex], scale: Scale, *, painted: bool = True) -> tuple[int, int]:
    """The columns and rows that a map takes."""
    corners = _corners(hexes, scale).values()
    right, bottom = (max((corner[axis] for corner in corners), default=0) for axis in (0, 1))
    overhang = 2 * _margin(scale) if painted else scale.pixels // 4
    return right + scale.columns + overhang, (bottom + scale.pixels + 1) // 2 + (not painted)


@lru_cache(1024)
def _darker(colour: str) -> str:
    return blend_rgb(Color.parse(colour).get_truecolor(), Color.parse("#000000").get_truecolor(), 0.22).hex


@lru_cache(16384)
def _half_block(top: str, bottom: str, place: str) -> Glyph:
    if top == bottom:
        glyph, style = " ", Style(bgcolor=top or None)
    else:
        glyph, style = ("▀", Style(color=top, bgcolor=bottom or None)) if top else ("▄", Style(color=bottom))
    return glyph, style + place_style(place) if place else style


@lru_cache(4096)
def _ink_on(ground: str, place: str) -> Style:
    red, green, blue = Color.parse(ground).get_truecolor()
    return _half_block(ground, ground, place)[1] + Style(
        color=PAPER if 3 * red + 6 * green + blue > 1350 else "#ffffff"
    )


def _glyphs(line: Text, width: int) -> list[Glyph]:
    line = fit(line, width) if line.cell_len > width else line
    return [(char, style or Style.null()) for text, style, _ in to_strip(line) for char in text]


def _text(cell: HexCell, scale: Scale, middle: float, first_row: int, rows: int) -> Iterator[tuple[int, int, Glyph]]:
    lines = cell.lines[:rows]
    for row, line in enumerate(lines, first_row + (rows - len(lines)) // 2):
        glyphs = _glyphs(line, scale.text_width)
        for column, glyph in enumerate(glyphs, int(middle - len(glyphs) / 2)):
            yield column, row, glyph


def _strips(grid: Sequence[Sequence[Glyph]]) -> list[Strip]:
    return [
        Strip([Segment("".join(char for char, _ in run), style) for style, run in groupby(row, lambda glyph: glyph[1])])
        for row in grid
    ]


def paint(cells: Mapping[Hex, HexCell], scale: Scale) -> list[Strip]:
    width, height = extent(cells, scale)
    corners = _corners(cells, scale)
    pixels = [[""] * width for _ in range(2 * height)]
    places = [[""] * width for _ in range(2 * height)]
    for at, cell in cells.items():
        left, top = corners[at]
        outline, count = "#ffffff" if cell.lit else cell.rim, len(cell.fill)
        for x, y, twelfth, core, rim, seam in _shape(scale):
            colour = cell.core if core and cell.core else cell.fill[twelfth * count // 12]
            pixels[top + y][left + x] = outline if rim and outline else _darker(colour) if seam else colour
            places[top + y][left + x] = cell.place
    grid = [
        [
            _half_block(*parts)
            for parts in zip(pixels[y], pixels[y + 1], map(_either, places[y], places[y + 1]), strict=True)
        ]
        for y in range(0, 2 * height, 2)
    ]
    for at, cell in cells.items():
        left, top = corners[at]
        rows = (top + scale.pixels) // 2 - (top + 1) // 2
        for x, y, (char, style) in _text(cell, scale, left + _margin(scale) + scale.columns / 2, (top + 1) // 2, rows):
            if char != " " or style.bgcolor:
                grid[y][x] = char, _ink_on(cell.core or cell.fill[0], cell.place) + style
    return _strips(grid)


def _either(first: str, second: str) -> str:
    return first or second


def outline(cells: Mapping[Hex, HexCell], scale: Scale) -> list[Strip]:
    """The scale's pixels must be a multiple of four, so that every hex starts on a whole row."""
    width, height = extent(cells, scale, painted=False)
    corners, half = _corners(cells, scale), scale.pixels // 4
    grid = [[_BLANK] * width for _ in range(height)]
    by_prominence = sorted(cells.items(), key=lambda item: (item[1].lit, bool(item[1].rim)))
    for at, cell in by_prominence:
        left, top = corners[at][0], corners[at][1] // 2 + 1
        ground = place_style(cell.place) + Style(bgcolor=CURSOR if cell.lit else None)
        edge = Style(color=cell.rim or MUTED, bold=bool(cell.rim))
        for x in range(left + half, left + scale.columns):
            if grid[top - 1][x][0] == " ":
                grid[top - 1][x] = "_", grid[top - 1][x][1] + edge
        for row in range(2 * half):
            inset = half - 1 - row if row < half else row - half
            first, last = left + inset, left + scale.columns + half - 1 - inset
            grid[top + row][first] = "/" if row < half else "\\", edge
            grid[top + row][last] = "\\" if row < half else "/", edge
            for x in range(first + 1, last):
                across, down = x + 0.5 - (first + last + 1) / 2, row + 0.5 - half
                grid[top + row][x] = _ground(
                    cell, across / scale.columns, down / half / 2, ground, edge, floor=row == 2 * half - 1
                )
    for at, cell in by_prominence:
        left, top = corners[at][0], corners[at][1] // 2 + 1
        for x, y, (char, style) in _text(cell, scale, left + (scale.columns + half) / 2, top, 2 * half):
            grid[y][x] = char, place_style(cell.place) + style + Style(bold=True, bgcolor=CURSOR if cell.lit else None)
    return _strips(grid)


def _ground(cell: HexCell, across: float, down: float, ground: Style, edge: Style, *, floor: bool) -> Glyph:
    if cell.letters and math.hypot(1.5 * across, math.sqrt(3) * down) >= _CORE:
        twelfth = _twelfth(across, down)
        letter = cell.letters[twelfth * len(cell.letters) // 12]
        if letter != " ":
            return letter, ground + Style(color=cell.fill[twelfth * len(cell.fill) // 12], underline=floor)
    return ("·" if cell.rim else "_" if floor else " "), ground + edge + Style(underline=floor and bool(cell.rim))
