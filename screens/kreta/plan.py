"""Where each name, piece and marker stands on a chart. None of it changes during a game."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from string import ascii_lowercase

from rich.cells import cell_len
from textual.geometry import Offset, Region, Size

from rules.kreta.box.island.atlas import Atlas
from rules.kreta.box.island.chart import Chart
from rules.kreta.box.island.land import WATER, Area, Land, union
from rules.kreta.box.types import FORT_WIDTH, HARBOUR_WIDTH, Box, Cell
from screens.canvas.motion import Point
from screens.widgets.same import Same

_GRAND = 300
"""Cells of the chart for each province, with which the largest pieces do not crowd it."""
_WIDEST_YARD = (12, 19, 29)
_TOWERS = ((1, 2), (2, 3), (3, 5))
"""Rows and columns, at each scale."""
_SHIPS = ((3, 7), (3, 5), (2, 5), (2, 3))
_LARGEST_SHIP = (3, 1, 0)
"""Which of those is tried first, at each scale."""


class Plan:
    def __init__(self, chart: Chart, size: Size, *, glyphs: bool) -> None:
        """With `glyphs`, pieces are characters however large the map is."""
        self.chart, self.box, old = chart, chart.box, chart.land
        self._corner = Offset(max(0, size.width - old.width) // 2, max(0, size.height - old.height) // 2)
        self.land = land = _padded(chart, self._corner, size)
        grand = old.width * old.height >= _GRAND * len(old.provinces)
        self.scale = 0 if glyphs else min(chart.label_size[0] - 3, 1 + grand)
        """0 for pieces that are characters, 1 for small sprites and 2 for large ones."""
        self.roomy = chart.label_size[0] > 3
        self.forts = {space: self._at(cell, 1, FORT_WIDTH) for space, cell in chart.forts.items()}
        self.harbours = {name: self._at(cell, 1, HARBOUR_WIDTH) for name, cell in chart.harbours.items()}
        labels = {name: self._at(cell, *chart.label_size) for name, cell in chart.labels.items()}
        self.yards = {name: Region(label.x, label.y + 1, label.width, self.scale + 2) for name, label in labels.items()}
        """Where each province's figures stand, with everyone's influence in the last row."""
        self.free = land.whole & ~union(map(self.area, (*self.forts.values(), *self.harbours.values())))
        self.free &= ~union(map(self.area, self.yards.values()))
        titles = union(self.area(label._replace(height=1)) for label in labels.values())
        self.towers = {space: self._tower(marker, titles) for space, marker in self.forts.items()}
        self.names = {name: list(self._name(name, label, titles)) for name, label in labels.items()}
        self.worths = {name: self._worth(name) for name in labels}
        """Three or four cells, for a province's points and its tile."""
        self.links = [(f"→{link.fort or ascii_lowercase[at % 26]}", link) for at, link in enumerate(chart.links())]
        """What could not be drawn, with the tag that stands at each end."""
        ends = ((tag, name) for tag, link in self.links for name in (link.province, link.neighbour) if name)
        self.tags = [(tag, self._tag(name, len(tag))) for tag, name in ends]
        self.spare_worths = {name: self._spare_worth(name) for name in labels}
        """Where those go when a crowd needs their room."""
        numbers = union(map(self.area, self.forts.values()))
        self.free &= ~(numbers << 1 | numbers >> 1)  # Or a player's influence would run into a fort space's number.
        self.yards = {name: self._widened(name, yard) for name, yard in self.yards.items()}
        first = {name: self._berth(name, 0) for name in self.harbours}
        self.berths = {name: (first[name], self._berth(name, 1)) for name in self.harbours}

    def area(self, region: Region) -> Area:
        return self.land.block((region.y, region.x), region.height, region.width)

    def _at(self, cell: Cell, height: int, width: int) -> Region:
        return Region(cell[1], cell[0], width, height).translate(self._corner)

    def claim(self, within: Area, height: int, width: int, wanted: Cell) -> Region | None:
        """Takes the free block in an area whose corner is nearest to a cell."""
        if not (spots := self.land.corners(within & self.free, height, width)):
            return None
        y, x = self.land.nearest(spots, wanted)
        self.free &= ~self.area(region := Region(x, y, width, height))
        return region

    def _tower(self, marker: Region, titles: Area) -> Region:
        """A fort is larger than its space, so it leans to where it hides least."""
        (rows, columns), whole = _TOWERS[self.scale], Region(0, 0, self.land.width, self.land.height)
        shifts = sorted(product(range(rows), range(columns - 1)), key=lambda at: (-at[0], abs(at[1] - columns // 4)))
        spots = (Region(marker.x - left, marker.y - up, columns, rows).translate_inside(whole) for up, left in shifts)
        tower = min(spots, key=lambda spot: (self.area(spot) & (~self.free | titles)).bit_count())
        self.free &= ~self.area(tower)
        return tower

    def _name(self, name: str, label: Region, titles: Area) -> Iterator[tuple[Region, str]]:
        """On one line or two, and over the border if need be; or else its longest word, if even that fits."""
        text, own = self.box.provinces[name].name, self.land.provinces[name]
        row, words = self.land.near((label.y, label.x + label.width // 2), 0, 14), text.split() or [text]
        halves = [[" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words))]
        ways = [[text], *sorted(halves, key=lambda lines: max(map(cell_len, lines)))[:1]]
        above = row | row >> self.land.stride
        rim, anywhere = own | self.land.beside(own) | self.land.sea, own | self.land.whole & ~titles
        for within, lines in [*product((own, rim & anywhere, anywhere), ways), (anywhere, [max(words, key=cell_len)])]:
            wide = max(map(cell_len, lines))
            beside = 5 * (self.roomy and wide + 5 <= label.width + 4)
            wanted = label.y + 1 - len(lines), label.x + (label.width - wide - beside + 1) // 2
            near = self.land.near((label.y, wanted[1] + wide // 2), 1, wide // 2 + 4)
            if spot := self.claim(within & near & (above if lines[1:] else row), len(lines), wide, wanted):
                yield from ((Region(spot.x, y, wide, 1), line) for y, line in enumerate(lines, spot.y))
                return

    def _worth(self, name: str) -> Region:
        """After the name if it can be. On a small map it may have to end the row of figures."""
        yard, title, wide = self.yards[name], self._title(name), len(str(self.box.points[name])) + 2
        own = self.land.provinces[name] & ~self.area(Region(title.right, title.y, 1, 1))
        after = title.y, title.right + 1
        if spot := self.claim(own & self.land.near(after, 0, wide), 1, wide, after):
            return spot
        if self.roomy and (spot := self._spare_worth(name)):
            return spot
        self.free |= (row := self.area(yard._replace(height=1)))
        spot = self.claim(own & self.land.near((yard.y, yard.right), 0, wide), 1, wide, (yard.y, yard.right))
        self.free &= ~row
        return spot or Region(yard.right - wide, yard.y, wide, 1)

    def _spare_worth(self, name: str) -> Region | None:
        title, wide = self._title(name), len(str(self.box.points[name])) + 2
        for row in (title.y - 1, self.yards[name].bottom):
            wanted = max(0, row), max(0, title.x + (title.width - wide + 1) // 2)
            if spot := self.claim(self.land.provinces[name] & self.land.near(wanted, 0, wide + 3), 1, wide, wanted):
                return spot
        return None

    def _tag(self, name: str, width: int) -> Region:
        yard = self.yards[name]
        return self.claim(self.land.provinces[name], 1, width, (yard.bottom, yard.x)) or Region(
            yard.x, yard.y, width, 1
        )

    def _title(self, name: str) -> Region:
        return self.names[name][-1][0] if self.names[name] else Region(self.yards[name].x, self.yards[name].y - 1, 0, 1)

    def _widened(self, name: str, yard: Region) -> Region:
        own = self.land.provinces[name]
        for way in (1, -1) * ((_WIDEST_YARD[self.scale] - yard.width + 1) // 2):
            x = yard.right if way > 0 else yard.x - 1
            if 0 <= x < self.land.width:
                column = self.area(Region(x, yard.y, 1, yard.height))
                if column & self.free == column and (column & ~own).bit_count() <= (not self.scale):
                    self.free &= ~column
                    yard = yard.union(Region(x, yard.y, 1, 1))
        return yard

    def _berth(self, name: str, number: int) -> Region:
        """At sea by the jetty. Where no ship fits there, one cell of the jetty stands for it."""
        jetty, land = self.harbours[name], self.land
        for rows, columns in _SHIPS[_LARGEST_SHIP[self.scale] :]:
            near = land.near((jetty.y, jetty.x + 1), rows, (1 + number) * (columns + 1) + 1)
            wanted = jetty.y - rows // 2, jetty.x + 1 - columns // 2
            shore = land.provinces[name] & land.beside(land.sea) if rows == 2 else 0
            for within in (land.sea, land.sea | shore):
                if spot := self.claim(within & near, rows, columns, wanted):
                    return spot
        return Region(jetty.x + 2 * number, jetty.y, 1, 1)

    def middle(self, province: str) -> Point:
        yard = self.yards[province]
        return yard.center[0], yard.y + (yard.height - 1) / 2

    def voyage(self, start: str, end: str) -> Sequence[Point]:
        """The way by sea between two harbours, round the edge of the chart if the land reaches it."""
        land, (x, y), goal = self.land, self.harbours[start].offset, self.harbours[end]
        came = {(x + 1, y): (x + 1, y)}
        queue = deque(came)
        while queue and not goal.contains(*queue[0]):
            x, y = here = queue.popleft()
            for step in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                afloat = not land.at(step[1], step[0]) or goal.contains(*step)
                if step not in came and afloat and -1 <= step[0] <= land.width and -1 <= step[1] <= land.height:
                    came[step] = here
                    queue.append(step)
        way = [queue[0]] if queue else []
        while way and came[way[-1]] != way[-1]:
            way.append(came[way[-1]])
        return [(x + 0.5, y + 0.5) for x, y in way[-4:3:-5]]


def _padded(chart: Chart, corner: Offset, size: Size) -> Land:
    """With sea to the edge of its room, and a lagoon for any harbour that the borders shut in."""
    land = chart.land
    width, height = max(size.width, land.width), max(size.height, land.height)
    rows = [[WATER] * width for _ in range(height)]
    for row, cells in zip(rows[corner.y :], land.rows, strict=False):
        row[corner.x : corner.x + land.width] = cells
    for name in chart.inland_harbours():
        top, left = chart.harbours[name]
        for y, x in land.cells(land.near((top, left + 1), 1, 4) & land.provinces[name] & ~chart.labelled):
            rows[y + corner.y][x + corner.x] = WATER
    return Land(rows)


@lru_cache(2)
def atlas(box: Same[Box]) -> Atlas:
    return Atlas(box.value)


@lru_cache(3)
def plan_of(box: Same[Box], asked: Size, room: Size, glyphs: bool) -> Plan:
    """For a chart of the size `asked`, in the middle of the `room`."""
    return Plan(atlas(box).chart(asked.height, asked.width), room, glyphs=glyphs)
