"""Tapestry cards that buildings and landmarks can stand on."""

from functools import lru_cache

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.grid import Shape, covering, footprint, ways_to_lie
from rules.tapestry.box.ids import Cell
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.box.types import Box
from rules.tapestry.play.script import Script


def site_cells(box: Box, power: str) -> list[Cell]:
    """A card's plots, which are numbered from 1 in reading order."""
    return list(footprint(box.tapestry_cards[subject(power)].site or ("X",), 0))


@lru_cache(128)
def _coverings(cells: tuple[Cell, ...], shape: Shape) -> list[tuple[int, ...]]:
    """The sets of a card's plots that a shape could cover, the largest first."""
    ways = set()
    for row, column, turn in ways_to_lie(shape, *(max(axis) + 1 for axis in zip(*cells, strict=True))):
        under = covering(shape, row - 1, column - 1, turn)
        ways.add(tuple(number for number, cell in enumerate(cells, 1) if cell in under))
    return sorted(ways - {()}, key=lambda way: (-len(way), way))


class BuildingSite(Script):
    MARK, MARKS = r"cell:cells:\d+", "Covered"

    def _ways(self, piece: str) -> dict[str, tuple[int, ...]]:
        shape = ("X",) if piece in BUILDINGS else self.box.landmarks[piece].shape
        ways = _coverings(tuple(site_cells(self.box, self.source)), shape)
        return {
            ids.cover(way): way for way in ways if not any(ids.cell("cells", number) in self.marks for number in way)
        }

    def can_host(self, piece: str) -> bool:
        return len(self.marks) < len(site_cells(self.box, self.source)) and bool(self._ways(piece))

    def host(self, piece: str) -> Flow[None]:
        ways, rewards = self._ways(piece), self.power.rows.get("cells", ())
        covered = ways[(yield from self.ask("cover which plots?", [*ways]))]
        self.held.pieces.append(piece)
        self.marks += [ids.cell("cells", number) for number in covered]
        full = len(self.marks) == len(site_cells(self.box, self.source))
        for number in covered:
            yield from self.gain(rewards[number - 1] if number <= len(rewards) else "")
        if full:
            yield from self.gain(self.power.gives.get("full", ""))


class LandmarkSite(Script):
    GIVES = ("placed",)

    def can_host(self, piece: str) -> bool:
        return piece not in BUILDINGS and (not self.power.uses or len(self.held.pieces) < self.power.uses)

    def host(self, piece: str) -> Flow[None]:
        self.held.pieces.append(piece)
        yield from self.give("placed")
        for _ in self.held.pieces[:]:
            yield from self.gain(self.power.gives.get("each", ""))
