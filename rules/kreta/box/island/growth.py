"""Draws an island from a layout. Each province starts as its label and spreads, never touching a stranger."""

from cmath import phase, rect
from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import combinations
from math import pi, sin, tau
from random import Random

from rules.kreta.box.island.chart import Anchors, Chart
from rules.kreta.box.island.land import WATER, Land, Point, union
from rules.kreta.box.island.layout import Layout, Places
from rules.kreta.box.types import Box, Cell

_EDGE = "~"
"""Frames the grid, so that nothing grows off it, and fills the inlets."""


def grow(box: Box, layout: Layout, size: Cell, label: Cell, attempt: int, *, inlets: bool) -> Chart | None:
    """A chart of so many rows and columns, or None if there is no room.

    Later attempts shake the layout a little. With `inlets`, a way to the open sea is kept clear from each harbour.
    """
    random = Random(attempt)
    shaken = {
        name: at + complex(random.random() - 0.5, random.random() - 0.5) * min(attempt, 3) / 8
        for name, at in layout.places.items()
    }
    corners = _label_corners(box, shaken, size, label)
    if corners is None:
        return None
    middles = {name: complex(x + (label[1] - 1) / 2, y + (label[0] - 1) / 2) for name, (y, x) in corners.items()}
    spacing = _spacing(middles, layout, label)
    forts = {fort: _meeting(box, names, middles, spacing) for fort, names in box.forts.items()}
    ground = _Ground(box, size, spacing)
    for name, corner in corners.items():
        ground.settle(name, corner, label)
    for name in box.harbours if inlets else ():
        ground.keep_open(middles[name], _seaward(box, name, middles, spacing))
    for a, b in layout.borders:
        ground.reach(a, middles[a], (middles[a] + middles[b]) / 2)
        ground.reach(b, middles[b], (middles[a] + middles[b]) / 2)
    for fort, names in box.forts.items():
        for name in names if len(names) > 2 and all(box.steps[names[0]][each] <= 2 for each in names) else ():
            ground.reach(name, middles[name], forts[fort])
    land = ground.spread()
    chart = Chart(box, land)
    labels = {name: _middle(land, name) for name in corners}
    anchors = Anchors(labels, {fort: (at.imag, at.real) for fort, at in forts.items()}, labels)
    return chart if chart.furnish(anchors, union(land.block(at, *label) for at in corners.values())) else None


def _meeting(box: Box, names: Sequence[str], middles: Places, spacing: complex) -> complex:
    """Where a fort space belongs: amid its provinces, unless two of them must reach round a third to meet there."""
    hubs = [name for name in names if all(other == name or other in box.neighbours[name] for other in names)]
    if len(names) != 3 or len(hubs) != 1:
        return sum(middles[name] for name in names) / len(names)
    hub = middles[hubs[0]]

    def bearing(name: str) -> complex:
        gap = middles[name] - hub
        gap = complex(gap.real / spacing.real, gap.imag / spacing.imag)
        return gap / abs(gap)

    one, two = (bearing(name) for name in names if name not in hubs)
    way = 1j * (one - two) / (abs(one - two) or 1)
    inland = sum(bearing(name) for name in box.neighbours[hubs[0]] if name not in names) or -(one + two)
    way *= -0.5 if (way * inland.conjugate()).real > 0 else 0.5
    return hub + complex(way.real * spacing.real, way.imag * spacing.imag)


def _seaward(box: Box, name: str, middles: Places, spacing: complex) -> complex:
    """A step towards the widest gap between a province's neighbours, of those that no border closes."""

    def bearing(other: str) -> float:
        gap = middles[other] - middles[name]
        return phase(complex(gap.real / spacing.real, gap.imag / spacing.imag))

    around = sorted(box.neighbours[name], key=bearing)
    gaps = []
    for one, two in zip(around, [*around[1:], around[0]], strict=True):
        angle = (bearing(two) - bearing(one)) % tau or tau
        gaps.append((angle > pi or two not in box.neighbours[one], angle, bearing(one) + angle / 2))
    way = rect(1, max(gaps)[2])
    return complex(way.real * spacing.real, way.imag * spacing.imag)


def _middle(land: Land, name: str) -> Point:
    rows, columns = zip(*land.cells(land.provinces[name]), strict=True)
    return sum(rows) / len(rows), sum(columns) / len(columns)


def _spacing(middles: Places, layout: Layout, label: Cell) -> complex:
    """How many columns and rows lie between neighbours."""
    gaps = [middles[a] - middles[b] for a, b in layout.borders] or [0j]
    across, down = (
        (2 * sum(each**2 for each in parts) / len(gaps)) ** 0.5
        for parts in zip(*((gap.real, gap.imag) for gap in gaps), strict=True)
    )
    return complex(max(across, label[1] + 2), max(down, label[0] + 1))


def _label_corners(box: Box, places: Places, size: Cell, label: Cell) -> dict[str, Cell] | None:
    """Scales the layout to the grid, and nudges labels apart until none overlap and no strangers touch."""
    (height, width), (rows, columns) = size, label
    xs, ys = [at.real for at in places.values()], [at.imag for at in places.values()]
    wide, tall = max(xs) - min(xs), max(ys) - min(ys)
    across, down = (width - 2) / (wide + 1.1), (height - 1) / (tall + 1.1)
    across, down = min(across, 5 * down), min(down, across / 1.8)
    x = {name: (width - columns) / 2 + (at.real - min(xs) - wide / 2) * across for name, at in places.items()}
    y = {name: (height - rows) / 2 + (at.imag - min(ys) - tall / 2) * down for name, at in places.items()}
    pairs = [(a, b, b not in box.neighbours[a]) for a, b in combinations(places, 2)]
    pairs = [pair for pair in pairs if abs(places[pair[0]] - places[pair[1]]) < 3]
    for _ in range(60):
        clear = True
        for name in places:
            x[name], y[name] = max(0, min(x[name], width - columns)), max(0, min(y[name], height - rows))
        for a, b, strangers in pairs:
            short_x = columns + 2 + strangers - abs(round(x[a]) - round(x[b]))
            short_y = rows + strangers - abs(round(y[a]) - round(y[b]))
            if short_x > 0 and short_y > 0:
                clear = False
                for axis, push in ((x, 0.5), (y, 0.1)) if short_x / columns < short_y / rows else ((x, 0.2), (y, 0.25)):
                    away = push if axis[a] > axis[b] else -push
                    axis[a] += away
                    axis[b] -= away
        if clear:
            corners = {name: (round(y[name]), round(x[name])) for name in places}
            return None if _collide(box, corners, label) else corners
    return None


def _collide(box: Box, corners: dict[str, Cell], label: Cell) -> bool:
    return any(
        all(
            abs(one - two) < size + (b not in box.neighbours[a])
            for one, two, size in zip(corners[a], corners[b], label, strict=True)
        )
        for a, b in combinations(corners, 2)
    )


class _Ground:
    """The grid while it is being claimed, as one list with a frame round it."""

    def __init__(self, box: Box, size: Cell, spacing: complex) -> None:
        (self.height, self.width), self.spacing = size, spacing
        self.stride = stride = self.width + 2
        self.owners = [_EDGE] * stride + [_EDGE, *[WATER] * self.width, _EDGE] * self.height + [_EDGE] * stride
        self.sides = (-1, 1, -stride, stride)
        self.ring = (*self.sides, -stride - 1, -stride + 1, stride - 1, stride + 1)
        self.friends = {name: {name, WATER, _EDGE, *others} for name, others in box.neighbours.items()}
        self.spines: dict[str, dict[int, float]] = {name: {} for name in box.provinces}
        """The cells from which each province spreads, each with a handicap that grows away from the label."""

    def _index(self, y: int, x: int) -> int:
        return (y + 1) * self.stride + x + 1

    def settle(self, name: str, corner: Cell, label: Cell) -> None:
        for y in range(corner[0], corner[0] + label[0]):
            for x in range(corner[1], corner[1] + label[1]):
                self.owners[self._index(y, x)] = name
                self.spines[name][self._index(y, x)] = 0

    def keep_open(self, middle: complex, step: complex) -> None:
        """Keeps land off a channel that starts a little way from a province's label."""
        for tick in range(12, 90):
            at = middle + step * tick / 30
            for x in range(round(at.real) - 2, round(at.real) + 3):
                if 0 <= x < self.width and 0 <= round(at.imag) < self.height:
                    cell = self._index(round(at.imag), x)
                    if self.owners[cell] not in (WATER, _EDGE) and tick > 20:
                        return
                    self.owners[cell] = self.owners[cell] or _EDGE

    def reach(self, name: str, start: complex, end: complex) -> None:
        """Has a province head for a point where it must meet others."""
        steps = int(2 * abs(end - start)) + 1
        for step in range(steps):
            at = start + (end - start) * step / steps
            self.spines[name].setdefault(self._index(round(at.imag), round(at.real)), 0.08 * step / steps)

    def spread(self) -> Land:
        owners, stride, ring, across, down = self.owners, self.stride, self.ring, self.spacing.real, self.spacing.imag
        queue: list[tuple[float, int, str, int]] = []
        for name, spine in self.spines.items():
            for cell in spine:
                if owners[cell] == name:
                    heappush(queue, (-1, cell, name, cell))
        while queue:
            cost, cell, name, source = heappop(queue)
            if cost >= 0:
                if owners[cell] or not self.friends[name].issuperset([owners[cell + step] for step in ring]):
                    continue
                owners[cell] = name
            spine = self.spines[name]
            for step in self.sides:
                if not owners[onward := cell + step]:
                    root = onward if onward in spine else source
                    (y, x), (root_y, root_x) = divmod(onward, stride), divmod(root, stride)
                    cost = abs(complex((x - root_x) / across, (y - root_y) / down)) + spine[root]
                    if cost < 0.1 or cost < self._coast(y, x):
                        heappush(queue, (cost, onward, name, root))
        for cell, name in enumerate(owners):  # A lone cell sticking out of the coast looks like a mistake.
            if name in self.spines and sum(owners[cell + step] in (WATER, _EDGE) for step in self.sides) > 2:
                owners[cell] = name if cell in self.spines[name] else WATER
        rows = [owners[self._index(y, 0) : self._index(y, self.width)] for y in range(self.height)]
        return Land([[WATER if name == _EDGE else name for name in row] for row in rows])

    def _coast(self, y: int, x: int) -> float:
        """How far land spreads here: in waves, for capes and bays, and less near the frame."""
        u, v = x / self.spacing.real, y / self.spacing.imag
        waves = 0.36 + 0.07 * sin(5.1 * u + 2.3 * v) + 0.05 * sin(9.7 * u - 4.1 * v + 1)
        inside = min(min(x - 1, self.width - x) / self.spacing.real, min(y - 1, self.height - y) / self.spacing.imag)
        return waves * min(1.0, 0.55 + 2 * inside)
