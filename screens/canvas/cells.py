"""Turns a canvas's pixels and text into the cells of one kind of terminal."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress, count, groupby
from operator import is_not
from typing import Any, Literal, NamedTuple, TypeAlias

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from screens.canvas.canvas import BOLD, OUTLINE, Canvas, Glyph
from screens.canvas.paint import BLACK, TABLE, WHITE, Paint, Pixel, Split
from screens.filters import legible, legible_of_16, luminance, nearest_of_256
from screens.glyphs import ascii_glyph

Depth: TypeAlias = Literal["full", "256", "16", "none"]
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""By bits: upper left, upper right, lower left, lower right."""
_MANNERS = (("22;27", "22;7"), ("1;27", "1;7"))
"""By bold, and then by reverse."""
_CONTRAST_ON_LIGHT, _CONTRAST_ON_DARK = 3.6, 2.6


class Look(NamedTuple):
    """What a terminal can show."""

    glyphs: Literal["quadrants", "unicode", "ascii"] = "unicode"
    depth: Depth = "full"
    light: bool = False

    @property
    def colour(self) -> bool:
        return self.depth != "none"

    @property
    def ascii(self) -> bool:
        return self.glyphs == "ascii"

    @property
    def painted(self) -> bool:
        """Whether areas can be told apart by their shade. If not, a map draws its borders as lines."""
        return self.depth in ("full", "256") and not self.ascii


class Pen:
    """The escape codes of a style's parts."""

    __slots__ = ("_parts", "_style", "ink", "manner", "paper")

    def __init__(self, ink: Color | None, paper: Color | None, strong: bool, reverse: bool) -> None:
        self._parts = ink, paper, strong, reverse
        self._style: Style | None = None
        self.ink = ";".join(ink.get_ansi_codes()) if ink else ""
        self.paper = ";".join(paper.get_ansi_codes(foreground=False)) if paper else "49"
        self.manner = _MANNERS[strong][reverse]

    @property
    def style(self) -> Style:
        """Most cells go straight to the terminal, and never need one."""
        if self._style is None:
            ink, paper, strong, reverse = self._parts
            self._style = Style(color=ink, bgcolor=paper, bold=strong, reverse=reverse)
        return self._style


class Cell:
    __slots__ = ("char", "pen")

    def __init__(self, char: str, pen: Pen) -> None:
        self.char, self.pen = char, pen


class Painter(dict[tuple[Pixel | None, Pixel | None, Any], Cell]):
    """Remembers the cell for each pair of pixels and glyph."""

    LARGEST = 20_000

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look
        self.wide = False
        """It has met a character that takes two cells."""

    def row(self, canvas: Canvas, y: int) -> list[Cell]:
        keys = zip(canvas.pixels[2 * y], canvas.pixels[2 * y + 1], canvas.text[y], strict=True)
        cells = list(map(self.__getitem__, keys))
        return _mended(cells) if self.wide else cells

    def __missing__(self, key: tuple[Pixel | None, Pixel | None, Any]) -> Cell:
        top, bottom, glyph = key
        if len(self) > self.LARGEST:
            self.clear()
        corners = [*self._halves(top), *self._halves(bottom)]
        if isinstance(glyph, Cell):  # A sample of another look.
            cell = glyph
        elif glyph is None or (glyph[2] & OUTLINE and (self.look.colour or not all(each.ground for each in corners))):
            cell = self._pixels(corners) if self.look.colour else self._silhouette(corners)
        else:
            cell = self._glyph(glyph, max(corners, key=corners.count))
        self[key] = cell
        return cell

    def _halves(self, pixel: Pixel | None) -> tuple[Paint, Paint]:
        if not isinstance(pixel, Split):
            return pixel or TABLE, pixel or TABLE
        if self.look.glyphs == "quadrants":
            return pixel.left or TABLE, pixel.right or TABLE
        return pixel.whole or TABLE, pixel.whole or TABLE

    def _pixels(self, corners: list[Paint]) -> Cell:
        if self.look.ascii:
            shown = corners[0] if corners[2].ground and not corners[0].ground else corners[2]
            return Cell(" ", _pen(None, _colour(self.look, shown)))
        colours = [_colour(self.look, paint) for paint in corners]
        paper, *others = sorted(dict.fromkeys(reversed(colours)), key=colours.count, reverse=True)
        if not others:  # A background leaves no seams between cells, as a full block may.
            return Cell(" ", _pen(None, paper))
        bits = sum(1 << at for at, colour in enumerate(colours) if colour == others[0])
        return Cell(_QUADRANTS[bits], _pen(others[0], paper))

    def _silhouette(self, corners: list[Paint]) -> Cell:
        bits = sum(1 << at for at, paint in enumerate(corners) if not paint.ground)
        if bits == 15:
            return Cell(" ", _pen(None, None, reverse=True))
        return Cell({0: " ", 3: '"', 12: "o"}[bits] if self.look.ascii else _QUADRANTS[bits], _pen(None, None))

    def _glyph(self, glyph: Glyph, ground: Paint) -> Cell:
        char, paint, flags = glyph
        char = ascii_glyph(char) if self.look.ascii else char
        self.wide = self.wide or cell_len(char) != 1
        return Cell(char, _pen_for_text(self.look, paint, ground, bool(flags & BOLD)))


@cache
def painter(look: Look) -> Painter:
    return Painter(look)


@lru_cache(4096)
def _pen(ink: Color | None, paper: Color | None, strong: bool = False, *, reverse: bool = False) -> Pen:
    return Pen(ink, paper, strong, reverse)


@lru_cache(4096)
def _colour(look: Look, paint: Paint) -> Color:
    if look.depth == "full":
        return Color.from_triplet(paint.rgb(look.light))
    return Color.from_ansi(paint.number(look.depth, look.light))


@lru_cache(4096)
def _pen_for_text(look: Look, paint: Paint | None, ground: Paint, strong: bool) -> Pen:
    if not look.colour:
        return _pen(None, None, strong, reverse=not ground.ground)
    paper = _colour(look, ground)
    pale = luminance(paper.get_truecolor()) > 0.2
    if look.depth == "16":
        number = legible_of_16(paint.number("16", look.light) if paint else None, paper.number or 0)
        return _pen(Color.from_ansi(number), paper, strong and number > 7)
    wanted = (paint or (BLACK if pale else WHITE)).rgb(look.light)
    ink = legible(wanted, paper.get_truecolor(), _CONTRAST_ON_LIGHT if pale else _CONTRAST_ON_DARK)
    if paint is not None and ink == wanted:
        return _pen(_colour(look, paint), paper, strong)
    return _pen(
        Color.from_triplet(ink) if look.depth == "full" else Color.from_ansi(nearest_of_256(ink)), paper, strong
    )


def _mended(cells: list[Cell]) -> list[Cell]:
    """Blanks what is left of a wide character that something else has half covered."""
    wide = [len(cell.char) > 0 and not cell.char.isascii() and cell_len(cell.char) == 2 for cell in cells]
    for x, cell in enumerate(cells):
        orphan = not cell.char and not (x and wide[x - 1])
        if orphan or (wide[x] and (x + 1 == len(cells) or cells[x + 1].char)):
            cells[x] = Cell(" ", cell.pen)
    return cells


def to_strip(cells: Sequence[Cell]) -> Strip:
    runs = groupby(cells, lambda cell: cell.pen.style)
    return Strip([Segment("".join(cell.char for cell in run), style) for style, run in runs], len(cells))


def strips(canvas: Canvas, look: Look) -> list[Strip]:
    """For a picture that goes on a sheet or a card."""
    finished = canvas.with_pieces()
    return [to_strip(painter(look).row(finished, y)) for y in range(canvas.height)]


def sample(canvas: Canvas, look: Look) -> Canvas:
    """A picture that keeps this look on a screen of any other."""
    fixed = Canvas(canvas.width, canvas.height)
    fixed.text = [list(painter(look).row(canvas, y)) for y in range(canvas.height)]
    return fixed


def changes(y: int, old: Sequence[Cell], new: Sequence[Cell]) -> list[str]:
    """The escape codes and characters that turn one row of the terminal into another, with no more than is needed."""
    at, pen, ink, paper, manner, sent = -1, None, "", "", "", []
    for x in compress(count(), map(is_not, old, new)):
        if x != at:
            sent.append(f"\x1b[{y + 1};{x + 1}H")
        cell, at = new[x], x + 1
        if cell.pen is not pen:
            pen, codes = cell.pen, ""
            if pen.paper != paper:
                codes, paper = f";{pen.paper}", pen.paper
            if pen.ink and pen.ink != ink:
                codes, ink = f"{codes};{pen.ink}", pen.ink
            if pen.manner != manner:
                codes, manner = f"{codes};{pen.manner}", pen.manner
            sent.append(codes and f"\x1b[{codes[1:]}m")
        sent.append(cell.char)
    return sent
