"""Where the seven tiles lie, and how far it is from one space to another."""

from functools import cache, cached_property, lru_cache
from typing import Annotated, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core.hexes import SIDES, Hex, neighbours
from rules.hara.box import ids
from rules.hara.box.terms import DOJO, WORLDS, Tile, World

FAR = 99
"""The distance to a space that is off the map."""
SLOTS: tuple[Hex, ...] = ((0, 0), (2, -3), (3, -1), (1, 2), (-2, 3), (-3, 1), (-1, -2))
_AROUND = ((0, 0), *SIDES[1:], SIDES[0])
"""A tile's middle, then its spaces 1 to 6, clockwise from north-east."""
_HEXES = tuple((q + dq, r + dr) for q, r in SLOTS for dq, dr in _AROUND)
RINGS = {tile: tuple(f"{tile}-{number}" for number in range(1, 7)) for tile in (DOJO, *WORLDS)}
SPACES = (DOJO, *(space for ring in RINGS.values() for space in ring))
TILE_OF = {space: cast(Tile, space.partition("-")[0]) for space in SPACES}
_GO = {space: ids.option("to", space) for space in SPACES}


class Layout(Struct, frozen=True):
    tiles: Annotated[tuple[Tile, ...], Meta(min_length=7, max_length=7)]
    """By slot: the middle, then clockwise from the top."""
    turns: Annotated[tuple[Annotated[int, Meta(ge=0, le=5)], ...], Meta(min_length=7, max_length=7)] = (0,) * 7
    """How many steps clockwise the tile in each slot is turned."""
    missing: World | None = None

    def swapped(self, world: World) -> "Layout":
        """With a World and the Dojo tile in each other's place, neither of them turned."""
        order = list(range(7))
        one, other = self.tiles.index("dojo"), self.tiles.index(world)
        order[one], order[other] = other, one
        return replace(self, tiles=tuple(self.tiles[at] for at in order), turns=tuple(self.turns[at] for at in order))

    def turned(self, world: World, steps: int) -> "Layout":
        pairs = zip(self.tiles, self.turns, strict=True)
        return replace(self, turns=tuple((turn + steps * (tile == world)) % 6 for tile, turn in pairs))


@cache
def _distances(dojo: int, missing: int, start: int) -> tuple[int, ...]:
    """From one of the 49 hexes to each, given the slots of the Dojo tile and of a missing one."""
    walkable = {at for index, at in enumerate(_HEXES) if (index % 7 or index == 7 * dojo) and index // 7 != missing}
    found = {_HEXES[start]: 0} if _HEXES[start] in walkable else {}
    for at in (queue := list(found)):
        for beside in neighbours(at):
            if beside in walkable and beside not in found:
                found[beside] = found[at] + 1
                queue.append(beside)
    return tuple(found.get(at, FAR) for at in _HEXES)


@cache
def _reach(dojo: int, missing: int, start: int, steps: int) -> tuple[int, ...]:
    row = _distances(dojo, missing, start)
    return tuple(sorted((index for index, distance in enumerate(row) if distance <= steps), key=row.__getitem__))


class Geography(dict[str, dict[str, int]]):
    """`geography[a][b]` is the number of steps between two spaces. Rows are worked out as they are needed."""

    def __init__(self, layout: Layout) -> None:
        self._slots = layout.tiles.index("dojo"), layout.tiles.index(layout.missing) if layout.missing else -1
        self._names: list[str] = []
        for tile, turn in zip(layout.tiles, layout.turns, strict=True):
            self._names += (tile, *RINGS[tile][-turn:], *RINGS[tile][:-turn])
        self._within: dict[tuple[str, int], list[str]] = {}
        self._moves: dict[tuple[str, int], list[str]] = {}

    def __missing__(self, space: str) -> dict[str, int]:
        row = self[space] = dict(zip(self._names, _distances(*self._slots, self._names.index(space)), strict=True))
        return row

    @cached_property
    def hexes(self) -> dict[Hex, str]:
        """Each space's hex. The middle of a World, where its deck lies, has the World's name."""
        return dict(zip(_HEXES, self._names, strict=True))

    def within(self, space: str, steps: int) -> list[str]:
        """Nearest first, starting with the space itself."""
        found = self._within.get((space, steps))
        if found is None:
            names = self._names
            found = self._within[space, steps] = [names[at] for at in _reach(*self._slots, names.index(space), steps)]
        return found

    def moves(self, space: str, steps: int) -> list[str]:
        """`within`, as options."""
        found = self._moves.get((space, steps))
        if found is None:
            found = self._moves[space, steps] = [_GO[each] for each in self.within(space, steps)]
        return found

    def towards(self, start: str, goal: str, steps: int) -> str:
        """Where a shortest path has led after so many steps."""
        row = self[goal]
        return min(self.within(start, steps), key=row.__getitem__)


@lru_cache(96)
def survey(layout: Layout) -> Geography:
    return Geography(layout)
