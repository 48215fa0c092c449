"""Shows the island, or as much of it as fits: an owner's can be larger than the screen."""

from itertools import takewhile

from textual.geometry import Offset, Region, Size

from screens.canvas.canvas import Canvas
from screens.canvas.paint import GOLD
from screens.kreta.style import BORDER


def corner(area: Region, size: Size, focus: Offset) -> Offset:
    """Where the picture's own corner lies. It moves in large steps, so that the map seldom shifts."""

    def shift(at: int, whole: int, room: int) -> int:
        step = max(1, room // 3)
        return max(0, min(whole - room, round((at - room / 2) / step) * step))

    return area.offset - Offset(shift(focus.x, size.width, area.width), shift(focus.y, size.height, area.height))


def show(canvas: Canvas, area: Region, picture: Canvas, focus: Offset) -> None:
    if picture.region.size == area.size:
        canvas.put(picture, area.x, area.y)
        return
    x, y = corner(area, picture.region.size, focus) - area.offset
    whole, pane = Canvas(*area.size), Canvas(*area.size)
    whole.put(picture, x, y)
    pane.pixels, pane.text = whole.pixels, whole.text
    for row, full in zip(pane.text, picture.text[-y:], strict=False):
        _drop_cut_word(row, range(area.width), cut=x < 0 and full[-x - 1] is not None)
        _drop_cut_word(row, range(area.width)[::-1], cut=any(full[area.width - x : area.width - x + 1]))
    for name, piece in whole.pieces.items():
        if pane.region.contains_region(Region(piece.x, int(piece.y), *piece.picture.region.size)):
            pane.piece(name, *piece)
    # A place that is out of sight lies on the nearest edge, so that the arrows lead to it.
    areas = [(name, region.intersection(pane.region), region) for name, region in whole.areas()]
    seen = {name for name, part, _ in areas if part}
    for name, part, region in sorted(areas, key=lambda each: each[0] in seen):
        if part or name not in seen:
            pane.place(name, part or Region(*region.offset, 1, 1).translate_inside(pane.region))
    beyond = (y < 0, y + picture.height > area.height, x < 0, x + picture.width > area.width)
    arrows = "".join(arrow for arrow, more in zip("↑↓←→", beyond, strict=True) if more)
    pane.chip(0, 0, BORDER, GOLD(f"more {arrows}", True))
    canvas.put(pane, area.x, area.y)


def _drop_cut_word(row: list[object], columns: range, *, cut: bool) -> None:
    for column in takewhile(row.__getitem__, columns) if cut else ():
        row[column] = None
