"""Dice, with pips."""

from collections.abc import Sequence
from functools import cache

from textual.geometry import Region

from screens.canvas.canvas import Canvas
from screens.canvas.motion import Effect
from screens.canvas.paint import WHITE, Paint
from screens.canvas.words import Words, bold, width_of

Face = int | Words
"""Pips, or up to five cells of text."""
DIE = Region(0, 0, 7, 3)
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}
"""Places on a grid of three by three."""


@cache
def die(face: Face, paint: Paint = WHITE) -> Canvas:
    picture = Canvas(*DIE.size, paint)
    if isinstance(face, int) and face in _PIPS:
        for down, across in (divmod(int(spot), 3) for spot in _PIPS[face]):
            picture.write(1 + 2 * across, down, "●")
    else:
        picture.write(0, 1, bold(face) if isinstance(face, int) else face, width=DIE.width, align="centre")
    return picture


@cache
def small_die(face: Face, paint: Paint = WHITE) -> Canvas:
    said = (bold(face),) if isinstance(face, int) else face
    picture = Canvas(width_of(said) + 2, 1, paint)
    picture.write(1, 0, said)
    return picture


def rolling(faces: Sequence[Face], result: Face, at: Region, paint: Paint = WHITE) -> Effect:
    """A die tumbles through its faces where it will lie, and settles on the result."""
    shape = die if at.height >= DIE.height else small_die

    def tumble(canvas: Canvas, time: float) -> None:
        turn = int(9 * (1 - (1 - time) ** 2)) + at.x + at.y
        settled = time > 0.7
        stride = 5 if len(faces) % 5 else 1
        face = result if settled else faces[turn * stride % len(faces)]
        canvas.put(shape(face, paint), at.x + (0 if settled else turn % 2), at.y)

    return tumble
