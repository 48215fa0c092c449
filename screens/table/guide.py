"""Draws the guide of a first game: the board dimmed where it has not yet been, and a bubble that points."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from textual.geometry import Region

from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLACK, PAPER, TEAL, Paint
from screens.canvas.words import Words, bold, say, width_of, wrap

_WIDTHS = (44, 58, 34, 76, 26)
"""Of its text, in order of preference."""


def dim(canvas: Canvas, unlit: Collection[str], needed: Iterable[Region], ground: Paint) -> list[Region]:
    """Dims those zones, but for any in which something is `needed`. Gives where it did."""
    needed = list(needed)
    zones = [region for place, region in canvas.areas() if place.startswith("zone:") and place[5:] in unlit]
    dimmed = [zone for zone in zones if not any(map(zone.overlaps, needed))]
    for zone in dimmed:
        canvas.fade(zone, ground)
    return dimmed


def bubble(canvas: Canvas, area: Region, words: Words, zone: Region | None, weights: Mapping[Region, float]) -> bool:
    """Lays it as near to the zone as it can, on what weighs least. False if it would hide something essential."""
    target = zone or Region(int(area.center[0]), int(area.center[1]), 1, 1)

    def cost(spot: Region) -> float:
        hidden = sum(weight * spot.intersection(region).area for region, weight in weights.items())
        return hidden + 6 * _distance(spot, target) + 0.2 * abs(spot.center[0] - target.center[0])

    spot = min(_spots(area, words), key=cost, default=None)
    if spot is None or any(weight > 1 and spot.overlaps(region) for region, weight in weights.items()):
        return False
    canvas.fill(*spot, TEAL)
    canvas.fill(spot.x + 1, spot.y + 0.5, spot.width - 2, spot.height - 1, PAPER)
    canvas.paragraph(spot.x + 2, spot.y + 1, spot.width - 4, say(*(each._replace(paint=BLACK) for each in words)))
    canvas.outline(spot)
    canvas.place("dock", spot)
    if zone is not None:
        _tail(canvas, spot, zone)
    return True


def _spots(area: Region, words: Words) -> Iterator[Region]:
    for width in _WIDTHS:
        lines = wrap(words, min(width, area.width - 4))
        wide, high = max(map(width_of, lines)) + 4, len(lines) + 2
        for y in range(area.y, area.bottom - high + 1):
            for x in (*range(area.x, area.right - wide, 3), area.right - wide):
                yield Region(x, y, wide, high)


def _distance(one: Region, other: Region) -> int:
    across = max(0, one.x - other.right, other.x - one.right)
    return across + 2 * max(0, one.y - other.bottom, other.y - one.bottom)


def _tail(canvas: Canvas, spot: Region, zone: Region) -> None:
    """Arrowheads on the edge that faces the zone."""
    x = min(max(int(zone.center[0]) - 1, spot.x + 1), spot.right - 4)
    y = min(max(int(zone.center[1]), spot.y + 1), spot.bottom - 2)
    beside = spot.y <= zone.center[1] <= spot.bottom
    if spot.x >= zone.right or (beside and spot.x > zone.center[0]):
        canvas.chip(spot.x, y, TEAL, bold("◀"), pad=0)
    elif spot.right <= zone.x or (beside and spot.right < zone.center[0]):
        canvas.chip(spot.right - 1, y, TEAL, bold("▶"), pad=0)
    elif spot.center[1] > zone.center[1]:
        canvas.chip(x, spot.y, TEAL, bold("▲"))
    else:
        canvas.chip(x, spot.bottom - 1, TEAL, bold("▼"))
