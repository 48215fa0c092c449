"""Palette colours. Each names what it becomes on a lesser terminal, so that a picture is never recoloured by guess."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple, TypeAlias

from rich.color import Color, blend_rgb, parse_rgb_hex
from rich.color_triplet import ColorTriplet

from screens.filters import by_hue, luminance, nearest_of_256
from screens.palette import PLAYER_COLOURS, PLAYER_MARKS, SEAT_COLOURS


class Paint:
    """Calling it gives text in this colour."""

    __slots__ = ("_of_256", "dark", "ground", "light", "of_16")

    def __init__(
        self, colour: str, of_16: int, of_256: int | None = None, *, light: str = "", ground: bool = False
    ) -> None:
        """`light` is its colour in the light theme. A `ground` is left blank where there is no colour."""
        self.dark, self.light = parse_rgb_hex(colour[1:]), parse_rgb_hex((light or colour)[1:])
        self.of_16, self._of_256, self.ground = of_16, of_256, ground

    def rgb(self, light: bool) -> ColorTriplet:
        return self.light if light else self.dark

    def number(self, depth: str, light: bool) -> int:
        """Its entry among 256 colours, or among 16."""
        changed = light and self.light != self.dark
        if depth == "256":
            return nearest_of_256(self.rgb(light)) if changed or self._of_256 is None else self._of_256
        if changed and self.of_16 in (0, 7, 8, 15):
            if luminance(self.light) > 0.3:
                return 15 if self.of_16 == 0 else 7
            return 8 if self.of_16 == 8 else 0
        return self.of_16

    def __call__(self, text: object, bold: bool = False) -> Span:
        return Span(str(text), self, bold)


class Span(NamedTuple):
    text: str
    paint: Paint | None = None
    """With None, whichever of black and white reads best."""
    bold: bool = False


class Split(NamedTuple):
    """A pixel on a slanting edge. Half blocks show `whole`, and quadrants its two halves. None is see-through."""

    left: Paint | None
    whole: Paint | None
    right: Paint | None


Pixel: TypeAlias = Paint | Split


@cache
def mix(ground: Paint, paint: Paint, share: float) -> Paint:
    """A ground with so much of a paint in it. Among 16 colours it is whichever of the two it is nearer."""
    nearer = paint if share > 0.5 else ground
    dark, light = blend_rgb(ground.dark, paint.dark, share), blend_rgb(ground.light, paint.light, share)
    return Paint(dark.hex, nearer.of_16, light=light.hex, ground=nearer.ground)


@cache
def as_ground(paint: Paint) -> Paint:
    """The same colour, left blank where there is no colour."""
    return Paint(paint.dark.hex, paint.of_16, paint.number("256", False), light=paint.light.hex, ground=True)


@cache
def as_figure(paint: Paint) -> Paint:
    """The same colour, solid where there is no colour."""
    return Paint(paint.dark.hex, paint.of_16, paint.number("256", False), light=paint.light.hex)


@cache
def paint_of(colour: str) -> Paint:
    """For the colours of text that was styled for a sheet."""
    parsed = Color.parse(colour)
    return _SEATS.get(colour) or Paint(parsed.get_truecolor().hex, by_hue(parsed, 0.7))


TABLE = Paint("#12161f", 0, 233, light="#e3dac4", ground=True)
BAR = Paint("#0b0e14", 0, 232, light="#f3eee2", ground=True)
SLATE = Paint("#212a3a", 0, 235, light="#d3c9b0", ground=True)
"""A mat or a board that lies on the table."""
SLOT = Paint("#344056", 8, 238, light="#bdb398", ground=True)
"""An empty space on one."""
INK = Paint("#e6e2d6", 15, 254, light="#22232a")
MUTED = Paint("#98a0b3", 7, 247, light="#5c5a55")
FAINT = Paint("#68738c", 8, 243, light="#8d8674")
PAPER = Paint("#eee4cc", 15, 230, light="#fffdf6", ground=True)
GREYED = Paint("#a09b90", 7, 247, light="#cfcabd", ground=True)
"""The paper of a card that cannot be played."""
BLACK = Paint("#1c1712", 0, 234)
WHITE = Paint("#f7f4ea", 15, 231)
LIT = Paint("#ffd84f", 11, 220, light="#f0a800")
"""Marks the cursor, and nothing else."""
GOLD = Paint("#eec24c", 11, 221)
RED = Paint("#e5534b", 9, 167)
GREEN = Paint("#5cc168", 10, 77)
BLUE = Paint("#5b93f5", 12, 69)
PURPLE = Paint("#ac85e6", 13, 141)
TEAL = Paint("#4cc7c3", 14, 80)
ORANGE = Paint("#ef9540", 3, 215)

_SEATS = {
    colour: Paint(colour, *numbers)
    for colour, numbers in zip(
        SEAT_COLOURS.values(), ((14, 74), (11, 178), (13, 175), (10, 42), (9, 202), (15, 255)), strict=True
    )
}


class Owner(NamedTuple):
    """How a seat's pieces are known: always by a symbol as well as a colour."""

    paint: Paint
    mark: str


def owner(seat: int) -> Owner:
    return Owner(_SEATS[PLAYER_COLOURS[seat]], PLAYER_MARKS[seat])
