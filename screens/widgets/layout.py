"""Where things go. A board cuts its area into regions, so the layout depends on nothing but position and size."""

from collections.abc import Mapping
from typing import TypeAlias

from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.widget import Widget

Page: TypeAlias = Mapping[str, Region]
"""The widgets on show together, by id."""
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
