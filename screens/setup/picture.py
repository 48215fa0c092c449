"""Above the set-up form: the game's box on the table, and a pawn for each seat."""

from collections.abc import Sequence

from textual.geometry import Size

from rules.core.players import Colour, Player, has_controls
from screens import scenery
from screens.canvas.canvas import Canvas
from screens.canvas.paint import paint_of
from screens.canvas.words import bold, fitting
from screens.palette import PLAYER_MARKS, SEAT_COLOURS


def laid_table(game: str, seats: Sequence[tuple[Colour, Player]], size: Size) -> Canvas:
    """It makes do with whatever room the form leaves."""
    width, height = size
    canvas, scale = Canvas(width, height), 2 if height >= 17 and width >= 110 else 1
    floor = height - 1 - height // 8
    canvas.put(scenery.evening(width, height, max(0, floor - scale)), 0, 0)
    lid = scenery.lid(game)("lid", scale=scale)
    boxed = lid.height <= floor + 1
    left = lid.width + 4 if boxed else 0
    wide = min(18 * scale, (width - left - 2) // len(seats))
    x = (width - left - wide * len(seats)) // 2 + 1
    if boxed:
        canvas.put(lid, x, floor + 1 - lid.height)
    for seat, (colour, player) in enumerate(seats):
        paint, at = paint_of(SEAT_COLOURS[colour]), x + left + seat * wide
        piece = scenery.ART("bot" if player.bot else "pawn", paint, scale=scale if wide > 15 else 1)
        if piece.height <= floor:
            canvas.put(piece, at + (wide - 1 - piece.width) // 2, floor - piece.height)
        name, mark = "" if has_controls(player.name) else player.name, PLAYER_MARKS[seat]
        canvas.fill(at, floor, wide - 1, 1, paint)
        said = fitting(wide - 1, *(bold(f"{mark} {way}".strip()) for way in (name, name.split(" ")[0], "")))
        canvas.write(at, floor, said, width=wide - 1, align="centre")
    return canvas
