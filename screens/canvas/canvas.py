"""A picture in three layers: pixels, text and places.

All measures are in terminal cells. A cell is two pixels high, so `y` and heights may end in a half.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Set
from functools import lru_cache
from itertools import groupby
from typing import Any, Literal, NamedTuple, TypeAlias

from rich.cells import split_graphemes
from textual.geometry import Region

from screens.canvas.paint import LIT, SLOT, Paint, Pixel, Split, mix
from screens.canvas.words import GLUE, Part, Words, say, width_of, wrap

Glyph: TypeAlias = tuple[str, Paint | None, int]
"""A character, its paint and its flags. The second cell of a wide character holds ""."""
BOLD, OUTLINE = 1, 2
"""An `OUTLINE` glyph is drawn only where there is no colour."""
UNSEEN = ("zone:", "spot:")
"""Places that the mouse passes through: zones for the guide to point at, and spots for motion to use."""
Align: TypeAlias = Literal["left", "centre", "right"]
_Area: TypeAlias = tuple[str, int, int, int, int]
_Run: TypeAlias = tuple[int, int, list[Any]]
"""A row, a column, and what stands from there on."""


class Piece(NamedTuple):
    picture: Canvas
    x: int
    y: float


class Canvas:
    """A new one is see-through unless it has a ground. Once it has been put on another, it must not be drawn on."""

    __slots__ = ("_names", "_places", "_runs", "height", "pieces", "pixels", "text", "width")

    def __init__(self, width: int, height: float, ground: Paint | None = None) -> None:
        self.width, self.height = width, -int(-height // 1)
        self.pixels: list[list[Pixel | None]] = [[ground] * width for _ in range(2 * self.height)]
        self.text: list[list[Any]] = [[None] * width for _ in range(self.height)]
        self.pieces: dict[str, Piece] = {}
        self._places: list[tuple[str | Canvas, int, int, int, int]] = []
        self._names: Set[str] = frozenset()
        """Of its places, kept once it lies on another."""
        self._runs: dict[int, tuple[list[_Run], list[_Run], list[_Run]]] = {}

    @property
    def region(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def copy(self) -> Canvas:
        twin = Canvas(self.width, 0)
        twin.height, twin.pieces, twin._places = self.height, dict(self.pieces), self._places[:]
        twin.pixels, twin.text = [row[:] for row in self.pixels], [row[:] for row in self.text]
        return twin

    def fill(self, x: int, y: float, width: int, height: float, paint: Paint) -> None:
        """Covers what was there, text too. A `Region` can be spread into the first four."""
        left, right = max(0, x), min(self.width, x + width)
        top, bottom = max(0, round(2 * y)), max(0, round(2 * (y + height)))
        if left < right:
            run, blank = [paint] * (right - left), [None] * (right - left)
            for pixels in self.pixels[top:bottom]:
                pixels[left:right] = run
            for glyphs in self.text[top // 2 : (bottom + 1) // 2]:
                glyphs[left:right] = blank

    def shape(self, region: Region, paint_at: Callable[[float, float], Paint | None]) -> None:
        """Paints by a function of the point, with finer edges in quadrants. It is slow: keep what it draws."""
        region = region.intersection(self.region)
        for row in range(2 * region.y, 2 * region.bottom):
            y, pixels = row / 2 + 0.25, self.pixels[row]
            for x in region.column_range:
                pixels[x] = _over(Split(paint_at(x + 0.25, y), paint_at(x + 0.5, y), paint_at(x + 0.75, y)), pixels[x])

    def recolour(self, region: Region, change: Callable[[Paint], Paint]) -> None:
        """Shades or lights the pixels of an area, as with `lambda paint: mix(paint, LIT, 0.3)`."""
        region = region.intersection(self.region)
        for pixels in self.pixels[2 * region.y : 2 * region.bottom]:
            part = pixels[region.x : region.right]
            changed = {
                each: Split(*(half and change(half) for half in each)) if isinstance(each, Split) else change(each)
                for each in set(part)
                if each is not None
            }
            pixels[region.x : region.right] = [each and changed[each] for each in part]

    def fade(self, region: Region, ground: Paint) -> None:
        """Sinks an area, text and all, most of the way into a ground."""
        region = region.intersection(self.region)
        self.recolour(region, lambda paint: mix(paint, ground, 0.8))
        for glyphs in self.text[region.y : region.bottom]:
            part = glyphs[region.x : region.right]
            glyphs[region.x : region.right] = [each and (each[0], SLOT, each[2] & OUTLINE) for each in part]

    def write(self, x: int, y: int, *parts: Part, width: int = 0, align: Align = "left") -> int:
        """Writes on whatever the pixels are, aligned within `width`, and gives the column after it."""
        glyphs = _glyphs(say(*parts))
        if align != "left":
            x += (width - len(glyphs)) // (2 if align == "centre" else 1)
        if 0 <= y < self.height:
            _lay(self.text[y], x, glyphs)
        return x + len(glyphs)

    def paragraph(self, x: int, y: int, width: int, *parts: Part, align: Align = "left") -> int:
        """Wraps text, and gives the row after it."""
        lines = wrap(say(*parts), width)
        for row, line in enumerate(lines, y):
            self.write(x, row, line, width=width, align=align)
        return y + len(lines)

    def chip(self, x: int, y: int, ground: Paint, *parts: Part, pad: int = 1) -> int:
        """Text on a ground of its own. Gives the column after it."""
        width = width_of(words := say(*parts)) + 2 * pad
        self.fill(x, y, width, 1, ground)
        self.write(x + pad, y, words)
        return x + width

    def outline(self, region: Region, lines: str = "┌┐└┘─│") -> None:
        """An edge, just inside the region, for terminals with no colour. It gives way to text."""
        x, y, width, height = region
        top, bottom = (lines[at] + lines[4] * (width - 2) + lines[at + 1] for at in (0, 2))
        edges = [(y, x, top), (y + height - 1, x, bottom)] if height > 1 else [(y, x, "["), (y, x + width - 1, "]")]
        edges += [(row, column, lines[5]) for row in range(y + 1, y + height - 1) for column in (x, x + width - 1)]
        for row, start, chars in edges:
            for column, char in enumerate(chars, start):
                if 0 <= row < self.height and 0 <= column < self.width and self.text[row][column] is None:
                    self.text[row][column] = (char, None, OUTLINE)

    def ring(self, region: Region, paint: Paint = LIT) -> None:
        """A band one pixel wide, just outside the region."""
        x, y, width, height = region
        for row in (y - 0.5, y + height):
            self.fill(x, row, width, 0.5, paint)
        for column in (x - 1, x + width):
            self.fill(column, y - 0.5, 1, height + 1, paint)

    def place(self, name: str, region: Region) -> None:
        """Makes an area stand for a thing, for the cursor, the mouse and motion. A place may have several areas."""
        self._places.append((name, *region))

    def put(self, picture: Canvas, x: int, y: float, place: str = "") -> Region:
        """Lays a picture on top, with its text and places, and gives where it lies."""
        top = round(2 * y)
        row = top // 2
        pixels, edges, text = picture._runs.get(top % 2) or picture._find_runs(top % 2)
        inside = 0 <= x <= self.width - picture.width and 0 <= top <= 2 * (self.height - picture.height)
        for layer, runs, first in ((self.pixels, pixels, top), (self.text, text, row)):
            if inside:
                for down, across, values in runs:
                    layer[first + down][x + across : x + across + len(values)] = values
            else:
                for down, across, values in runs:
                    if 0 <= first + down < len(layer):
                        _lay(layer[first + down], x + across, values)
        for down, across, (split,) in edges:
            if 0 <= top + down < len(self.pixels) and 0 <= x + across < self.width:
                self.pixels[top + down][x + across] = _over(split, self.pixels[top + down][x + across])
        if place:
            self._places.append((place, x, row, picture.width, picture.height))
        if picture._places:
            self._places.append((picture, x, row, 0, 0))
        for name, piece in picture.pieces.items():
            self.pieces[name] = Piece(piece.picture, piece.x + x, piece.y + y)
        return Region(x, row, picture.width, picture.height)

    def piece(self, name: str, picture: Canvas, x: int, y: float) -> None:
        """Stands a piece above the board. When the next position has it elsewhere, it is seen to move there."""
        self.pieces[name] = Piece(picture, x, y)

    def with_pieces(self) -> Canvas:
        finished = self.copy()
        finished.set_pieces_down()
        return finished

    def set_pieces_down(self) -> None:
        pieces, self.pieces = self.pieces, {}
        for piece in pieces.values():
            self.put(*piece)

    def areas(self) -> Iterator[tuple[str, Region]]:
        """Each area of each place, the lowest first."""
        return ((name, Region(*bounds)) for name, *bounds in self._flattened())

    def _flattened(self) -> list[_Area]:
        flat: list[_Area] = []
        for entry in self._places:
            what, x, y, _, _ = entry
            if isinstance(what, str):
                flat.append(entry)  # type: ignore[arg-type]
            else:
                inner = what._flattened()
                flat += [(name, x + left, y + top, width, height) for name, left, top, width, height in inner]
        return flat

    def _areas_of(self, names: Set[str]) -> Iterator[_Area]:
        for entry in self._places:
            what, x, y, _, _ = entry
            if isinstance(what, Canvas):
                what._names = what._names or {area[0] for area in what._flattened()}
                if not what._names.isdisjoint(names):
                    inner = what._areas_of(names)
                    yield from ((name, x + left, y + top, width, height) for name, left, top, width, height in inner)
            elif what in names:
                yield entry  # type: ignore[misc]

    def regions(self, only: Set[str] | None = None) -> dict[str, Region]:
        """Where each place is: the bounds of its areas that touch, or else the last that was drawn."""
        found: dict[str, Region] = {}
        for name, x, y, width, height in self._flattened() if only is None else self._areas_of(only):
            if name in found:
                left, top, wide, high = found[name]
                if x <= left + wide and left <= x + width and y <= top + high and top <= y + height:
                    right, bottom = max(left + wide, x + width), max(top + high, y + height)
                    x, y = min(left, x), min(top, y)
                    width, height = right - x, bottom - y
            found[name] = Region(x, y, width, height)
        return found

    def place_at(self, x: int, y: int) -> str:
        under = (name for name, region in reversed([*self.areas()]) if region.contains(x, y))
        return next((name for name in under if not name.startswith(UNSEEN)), "")

    def _find_runs(self, shift: int) -> tuple[list[_Run], list[_Run], list[_Run]]:
        """What `put` copies: runs of solid pixels, pixels that are partly see-through, and runs of text."""
        if not shift and all({*map(type, row)} == {Paint} for row in self.pixels):
            self._runs[0] = [*_whole(self.pixels)], [], [*_whole(self.text)]
            return self._runs[0]
        solid, edges, text = [], [], []
        for y, row in enumerate(self.pixels):
            opaque = [each is not None and (type(each) is Paint or None not in each) for each in row]  # type: ignore[operator]
            solid += [(y, x, row[x:end]) for x, end in _spans(opaque)]
            if not all(opaque):
                edges += [(y, x, [each]) for x, each in enumerate(row) if each is not None and not opaque[x]]
        clear: list[Pixel | None] = [None] * self.width
        halves = [*[clear] * shift, *self.pixels, clear]
        for y in range(self.height + shift):
            glyphs = self.text[y] if y < self.height else clear
            covered = map(any, zip(glyphs, halves[2 * y], halves[2 * y + 1], strict=True))
            text += [(y, x, glyphs[x:end]) for x, end in _spans(list(covered))]
        self._runs[shift] = solid, edges, text
        return self._runs[shift]


def _whole(rows: list[list[Any]]) -> Iterator[_Run]:
    return ((y, 0, row) for y, row in enumerate(rows))


def _spans(flags: list[bool]) -> Iterator[tuple[int, int]]:
    start = 0
    for flag, group in groupby(flags):
        end = start + len(list(group))
        if flag:
            yield start, end
        start = end


def _lay(row: list[Any], x: int, values: list[Any]) -> None:
    if 0 <= x <= len(row) - len(values):
        row[x : x + len(values)] = values
    elif (left := max(0, x)) < (right := min(len(row), x + len(values))):
        row[left:right] = values[left - x : right - x]


def _over(top: Split, under: Pixel | None) -> Pixel | None:
    halves = under if isinstance(under, Split) else (under, under, under)
    left, whole, right = (mine or theirs for mine, theirs in zip(top, halves, strict=True))
    return whole if left is whole is right else Split(left, whole, right)


@lru_cache(2048)
def _glyph(char: str, paint: Paint | None, strong: bool) -> Glyph:
    """Glyphs that are one object take less room, and are quicker to compare."""
    return char, paint, int(strong)


@lru_cache(2048)
def _glyphs(words: Words) -> list[Glyph]:
    glyphs: list[Glyph] = []
    for said, paint, strong in words:
        text = said.replace(GLUE, " ")
        if text.isascii():
            glyphs += [_glyph(char, paint, strong) for char in text]
            continue
        for start, end, cells in split_graphemes(text)[0]:
            glyphs += [_glyph(text[start:end], paint, strong), ("", paint, 0)][:cells]
    return glyphs
