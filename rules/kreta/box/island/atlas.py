"""The chart of a box's island for a given size: from its drawings if it has any, and otherwise from its provinces."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import count

from rules.kreta.box.island.chart import LABEL_SIZES, Chart
from rules.kreta.box.island.growth import grow
from rules.kreta.box.island.layout import Layout, lay_out
from rules.kreta.box.island.stretch import as_drawn, stretched
from rules.kreta.box.types import DRAWN_LABELS, Box, Cell

_ATTEMPTS = 9
_WORK = 60_000
"""How many cells may be tried in search of a faultless chart."""
_ROOM_PER_LABEL = 2.7


class Atlas:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.drawn = {size: as_drawn(box, each, DRAWN_LABELS[size]) for size, each in box.drawings.by_size.items()}
        self.chart = lru_cache(8)(self._chart)

    @cached_property
    def _layouts(self) -> list[Layout]:
        return lay_out(self.box)

    def _chart(self, height: int, width: int) -> Chart:
        """It is larger than asked only if the island cannot be drawn so small."""
        if not self.drawn:
            return self._generated(height, width)
        first, *others = self.drawn.values()
        fitting = [each for each in others if each.land.height <= height and each.land.width <= width]
        return stretched(fitting[-1] if fitting else first, height, width)

    def _generated(self, height: int, width: int) -> Chart:
        box, layouts, work = self.box, self._layouts, 0
        unavoidable = len(box.borders) - len(layouts[0].borders)
        best: tuple[tuple[int, int], Chart] | None = None
        for size, label, attempt in self._plans(height, width):
            if best and best[0][0] <= unavoidable and (size != (height, width) or work > _WORK / 4):
                break  # A better harbour is not worth a larger grid, or a long wait.
            for inlets in (False, True):
                chart = grow(box, layouts[attempt % len(layouts)], size, label, attempt, inlets=inlets)
                work += size[0] * size[1] // 2 if chart else 10 * len(box.provinces)
                if chart is not None and (best is None or _flaws(chart) < best[0]):
                    best = _flaws(chart), chart
                if chart is None or not chart.inland_harbours():
                    break
            if best and (best[0] <= (unavoidable, 0) or work > _WORK):
                break
        assert best is not None, "the plans never end"
        return best[1]

    def _plans(self, height: int, width: int) -> Iterator[tuple[Cell, Cell, int]]:
        """Large labels before small ones, and only then a grid larger than was asked for."""
        provinces = len(self.box.provinces)
        for label in LABEL_SIZES[:-1]:
            if height * width >= _ROOM_PER_LABEL * label[0] * label[1] * provinces and height > 2 * label[0]:
                yield from (((height, width), label, attempt) for attempt in range(3))
        label = LABEL_SIZES[-1]
        for step in count():
            size = round(max(height, 8) * 1.15**step), round(max(width, 30) * 1.1 ** max(0, step - 3))
            if size[0] * size[1] >= 2 * label[0] * label[1] * provinces:
                yield from ((size, label, attempt) for attempt in range(_ATTEMPTS))


def _flaws(chart: Chart) -> tuple[int, int]:
    """Links that cannot be seen, as a border under a marker cannot; and harbours that are off the coast."""
    hidden = chart.land.borders() - chart.land.borders(chart.markers)
    return len(chart.links()) + len(hidden), len(chart.inland_harbours())
