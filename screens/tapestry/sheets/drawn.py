"""A sheet that is a picture."""

from collections.abc import Sequence

from rich.segment import Segment
from textual.strip import Strip

from screens.canvas import cells
from screens.canvas.canvas import Canvas
from screens.tapestry.style import TapestryScene
from screens.widgets.text import place_style


def lines(canvas: Canvas, scene: TapestryScene) -> Sequence[Strip]:
    """Its places can still be pointed at."""
    names = [[""] * canvas.width for _ in range(canvas.height)]
    for name, area in canvas.areas():
        if not name.startswith(("zone:", "spot:")):
            x, y, width, height = area.intersection(canvas.region)
            for row in names[y : y + height]:
                row[x : x + width] = [name] * width
    return [_placed(strip, row) for strip, row in zip(cells.strips(canvas, scene.look), names, strict=True)]


def _placed(strip: Strip, names: Sequence[str]) -> Strip:
    starts = [x for x, name in enumerate(names) if not x or name != names[x - 1]]
    segments = [
        Segment(text, style + place_style(names[start]) if style and names[start] else style)
        for start, part in zip(starts, strip.divide([*starts[1:], len(names)]), strict=True)
        for text, style, _ in part
    ]
    return Strip(segments, strip.cell_length)
