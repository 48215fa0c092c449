"""A finished map: the land, with a spot for every label and marker, and a list of what it fails to show."""

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from rules.kreta.box.island.land import Area, Land, Point, union
from rules.kreta.box.types import FORT_WIDTH, HARBOUR_WIDTH, Box, Cell

LABEL_SIZES = ((5, 14), (4, 12), (4, 10), (3, 8))
"""Rows and columns. All of a chart's labels have the largest size that every province has room for."""


class Link(NamedTuple):
    """Something that a province touches by the rules, but not on the chart."""

    province: str
    neighbour: str = ""
    fort: str = ""


class Anchors(NamedTuple):
    """Roughly where the middle of each thing belongs."""

    labels: Mapping[str, Point]
    forts: Mapping[str, Point]
    harbours: Mapping[str, Point]


class Chart:
    """Every position is of a thing's top left cell."""

    def __init__(self, box: Box, land: Land) -> None:
        self.box, self.land = box, land
        self.forts: dict[str, Cell] = {}
        self.harbours: dict[str, Cell] = {}
        self.labels: dict[str, Cell] = {}
        self.label_size = LABEL_SIZES[-1]
        self._rings = {name: land.around(area, FORT_WIDTH) for name, area in land.provinces.items()}

    @property
    def markers(self) -> Area:
        forts = union(self.land.block(at, 1, FORT_WIDTH) for at in self.forts.values())
        return forts | union(self.land.block(at, 1, HARBOUR_WIDTH) for at in self.harbours.values())

    @property
    def labelled(self) -> Area:
        return union(self.land.block(at, *self.label_size) for at in self.labels.values())

    def touched_by(self, fort: str) -> set[str]:
        spot = self.land.block(self.forts[fort], 1, 1)
        return {name for name, ring in self._rings.items() if ring & spot}

    def links(self) -> list[Link]:
        drawn = self.land.borders()
        links = [Link(one, neighbour=two) for one, two in self.box.borders if {one, two} not in drawn]
        for fort, provinces in self.box.forts.items():
            touched = self.touched_by(fort)
            links += [Link(name, fort=fort) for name in provinces if name not in touched]
        return links

    def inland_harbours(self) -> list[str]:
        land = self.land
        return [name for name, at in self.harbours.items() if not land.block(at, 1, HARBOUR_WIDTH) & land.ocean]

    def false_links(self) -> list[Link]:
        """What touches on the chart, but not by the rules."""
        box, pairs = self.box, sorted(map(sorted, self.land.borders()))
        links = [Link(one, neighbour=two) for one, two in pairs if two not in box.neighbours[one]]
        for fort, provinces in box.forts.items():
            links += [Link(name, fort=fort) for name in sorted(self.touched_by(fort).difference(provinces))]
        return links

    def furnish(self, anchors: Anchors, kept: Area) -> bool:
        """Finds a spot for everything, with no marker in the area `kept` for labels. False if there is no room."""
        land, box = self.land, self.box
        free = land.whole & ~kept

        def best_spots(fort: str) -> Area:
            return next(filter(None, self._fort_spots(box.forts[fort], land.corners(free, 1, FORT_WIDTH))), 0)

        for fort in sorted(box.forts, key=lambda fort: best_spots(fort).bit_count()):
            if not (spots := best_spots(fort)):
                return False
            y, x = self.forts[fort] = land.nearest(spots, _corner(anchors.forts[fort], 1, FORT_WIDTH))
            # With a cell between them, two numbers do not read as one.
            free &= ~land.block((y, max(0, x - 1)), 1, FORT_WIDTH + 1 + min(x, 1))
        for name in box.harbours:
            spots = next(filter(None, self._harbour_spots(name, free)), 0)
            if not spots:
                return False
            self.harbours[name] = land.nearest(spots, _corner(anchors.harbours[name], 1, HARBOUR_WIDTH))
            free &= ~land.block(self.harbours[name], 1, HARBOUR_WIDTH)
        return self._place_labels(anchors.labels)

    def _fort_spots(self, provinces: Collection[str], free: Area) -> Iterator[Area]:
        """Best first: where just these provinces meet, on the coast if that is possible; then where most of them do."""
        strangers = union(ring for name, ring in self._rings.items() if name not in provinces)
        coast = self.land.around(self.land.sea, FORT_WIDTH)
        for count in range(len(provinces), 0, -1):
            for some in combinations(provinces, count):
                spots = free & ~strangers
                for name in some:
                    spots &= self._rings[name]
                yield from (spots & coast, spots)
        yield free & ~strangers

    def _harbour_spots(self, name: str, free: Area) -> Iterator[Area]:
        """Best first: at sea off this province alone; on its shore; inland."""
        land, own = self.land, self.land.provinces[name]
        strangers = land.around(land.whole & ~land.sea & ~own, HARBOUR_WIDTH)
        shore = land.beside(own) & land.ocean or land.beside(own) & land.sea
        moored = union(shore >> x for x in range(HARBOUR_WIDTH))
        yield land.corners(free & land.sea, 1, HARBOUR_WIDTH) & moored & ~strangers
        yield land.corners(free & (own | land.sea), 1, HARBOUR_WIDTH) & moored & ~strangers
        yield land.corners(free & (own | land.sea), 1, HARBOUR_WIDTH) & moored
        yield land.corners(free & (own | shore), 1, HARBOUR_WIDTH)

    def _place_labels(self, middles: Mapping[str, Point]) -> bool:
        land, markers = self.land, self.markers
        for size in LABEL_SIZES:
            rooms = {name: land.corners(area & ~markers, *size) for name, area in land.provinces.items()}
            if all(rooms.values()):
                self.label_size = size
                for name, room in rooms.items():
                    roomy = room & room << 1 & room >> 1
                    self.labels[name] = land.nearest(roomy or room, _corner(middles[name], *size))
                return True
        return False


def _corner(middle: Point, height: int, width: int) -> Point:
    return middle[0] - (height - 1) / 2, middle[1] - (width - 1) / 2
