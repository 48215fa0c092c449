"""Where panels go. A screen cuts its area into regions, so the layout depends on nothing but position and size."""

from collections.abc import Mapping
from typing import TypeAlias

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

Page: TypeAlias = Mapping[str, Region]
"""The panels on show together, by id. The shared ones are `tabs`, `choices`, `detail` and `log`."""
Pages: TypeAlias = Mapping[str, Page]
"""Each tab's title and page."""
REST = -1
"""A size that takes an equal share of what the others leave. `2 * REST` takes two shares."""


def _cut(length: int, sizes: tuple[int, ...]) -> list[tuple[int, int]]:
    spare, shares = max(0, length - sum(size for size in sizes if size > 0)), -sum(min(0, size) for size in sizes)
    parts, start = [], 0
    for size in sizes:
        taken = size if size >= 0 else spare * -size // shares
        if size < 0:
            spare, shares = spare - taken, shares + size
        parts.append((start, min(taken, length - start)))
        start += parts[-1][1]
    return parts


def rows(area: Region, *heights: int) -> list[Region]:
    return [Region(area.x, area.y + top, area.width, height) for top, height in _cut(area.height, heights)]


def columns(area: Region, *widths: int) -> list[Region]:
    return [Region(area.x + left, area.y, width, area.height) for left, width in _cut(area.width, widths)]


def stack(area: Region, **heights: int) -> dict[str, Region]:
    """Panels one above another: `stack(area, tracks=9, map=REST)`."""
    return dict(zip(heights, rows(area, *heights.values()), strict=True))


def abreast(area: Region, **widths: int) -> dict[str, Region]:
    return dict(zip(widths, columns(area, *widths.values()), strict=True))


def dock(area: Region, choices: int = 12) -> dict[str, Region]:
    """The choices, the detail and the log, in a strip or in a column of which the choices take so many rows.

    Where the log has no room of its own, it takes what the detail leaves.
    """
    if area.width < 76:
        if area.height - choices < 18:
            return stack(area, choices=choices, detail=REST)
        return stack(area, choices=choices, detail=2 * REST, log=3 * REST)
    if area.width < 110:
        return abreast(area, choices=6 * REST, detail=4 * REST)
    return abreast(area, choices=5 * REST, detail=3 * REST, log=4 * REST)


class Placed(Layout):
    """Puts each widget where the page says, later ones over earlier."""

    name = "placed"

    def __init__(self) -> None:
        self.page: Page = {}

    def arrange(self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True) -> ArrangeResult:
        by_id = {child.id: child for child in children}
        return [
            WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, by_id[name], order)
            for order, (name, region) in enumerate(self.page.items())
            if name in by_id
        ]
