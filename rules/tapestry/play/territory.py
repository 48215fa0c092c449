"""The map's hexes: what they show, what stands on them and who controls them."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.geography import Layout, Sides, aligned, turned
from rules.tapestry.box.terms import FLOATING, TERRAINS, Verb
from rules.tapestry.box.types import Box, Tile
from rules.tapestry.box.vocabulary import Icon
from rules.tapestry.play import powers, seats
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import Borrowed, Rule, resolve, worth_offering
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import scripts
from rules.tapestry.state import Item, Laid, Play, Position, State

_GUESTS = ("trader", FLOATING)
"""Items that control nothing."""


def layout(position: Position) -> Layout:
    return position.box.layouts[position.state.map]


def hex_name(position: Position, at: str) -> str:
    return layout(position).names[at]


def centre(position: Position) -> str:
    return position.box.maps[position.state.map].centre


class Land(NamedTuple):
    """The main map, or the Islanders' own."""

    box: Box
    name: str
    laid: dict[str, Laid]

    def hex_name(self, at: str) -> str:
        return self.box.layouts[self.name].names[at]

    def tile(self, at: str) -> Tile | None:
        laid = self.laid.get(at)
        return self.box.territory_tiles[laid.tile] if laid else self.box.maps[self.name].printed.get(at)

    def sides(self, at: str) -> Sides | None:
        laid = self.laid.get(at)
        if laid:
            return turned(self.box.territory_tiles[laid.tile].sides, laid.turn)
        printed = self.box.maps[self.name].printed.get(at)
        return turned(printed.sides) if printed else None

    def terrains(self, at: str) -> str:
        tile = self.tile(at)
        return "".join(letter for letter in TERRAINS if tile and letter in tile.sides + tile.inland)

    def blank(self) -> list[str]:
        return [at for at in self.box.maps[self.name].blank if at not in self.laid]

    def explored(self) -> list[str]:
        printed = self.box.maps[self.name].printed
        return [at for at in self.box.layouts[self.name].hexes if at in printed or at in self.laid]

    def surroundings(self, at: str) -> list[tuple[int, str]]:
        """What each side of a hex would have to match."""
        facing = self.box.layouts[self.name].facing[at]
        return [(side, theirs[(side + 3) % 6]) for side, near in facing if (theirs := self.sides(near))]

    def side_vp(self, at: str, tile: str, turn: int) -> int:
        return aligned(turned(self.box.territory_tiles[tile].sides, turn), self.surroundings(at))


def land(position: Position) -> Land:
    return Land(position.box, position.state.map, position.state.laid)


def island(position: Position, seat: int) -> Land:
    return Land(position.box, "island", position.state.players[seat].island)


def benefit(position: Position, at: str) -> str:
    """The benefit of the tile on a hex. A printed hex has none."""
    laid = position.state.laid.get(at)
    return position.box.territory_tiles[laid.tile].benefit if laid else ""


def items(state: State, at: str) -> Sequence[Item]:
    return state.items.get(at, ())


def controllers(state: State, at: str) -> list[int]:
    return sorted({item.owner for item in items(state, at) if item.toppled_by is None and item.kind not in _GUESTS})


def border(position: Position, seat: int) -> list[str]:
    """The hexes next to a seat's territories, and not among them."""
    around, own = layout(position).around, position.state.players[seat].territories
    return sorted({near for at in own for near in around[at]}.difference(own))


def explorable(position: Position, seat: int, *, anywhere: bool = False) -> list[str]:
    state, printed = position.state, position.box.maps[position.state.map].printed
    if anywhere:
        near = land(position).blank()
    else:
        near = _linked(position, seat) if powers.table_has(position, "linked-exploring") else border(position, seat)
    taken = state.kaiju.hexes if state.kaiju else ()
    return [at for at in near if at not in printed and at not in state.laid and at not in taken]


def _linked(position: Position, seat: int) -> list[str]:
    """The hexes next to any that explored hexes join to a seat's capital."""
    around, explored = layout(position).around, set(land(position).explored())
    reached = [position.state.players[seat].home]
    for at in reached:
        reached += [near for near in around[at] if near not in reached and at in explored]
    return sorted(reached)


def conquerable(position: Position, seat: int, *, anywhere: bool = False) -> list[str]:
    state, printed = position.state, position.box.maps[position.state.map].printed
    own = state.players[seat].territories
    near = [at for at in layout(position).hexes if at not in own] if anywhere else border(position, seat)
    if state.kaiju:
        near = [at for at in near if at not in state.kaiju.hexes]
    return [at for at in near if (at in printed or at in state.laid) and len(items(state, at)) < 2]


def empty_nearby(position: Position, seat: int) -> list[str]:
    return [at for at in conquerable(position, seat) if not items(position.state, at)]


def lightly_held(state: State, seat: int) -> list[str]:
    """A seat's territories with a single item."""
    return [at for at in state.players[seat].territories if len(items(state, at)) == 1]


def lone_rival_outposts(state: State, seat: int) -> list[str]:
    held = (at for other in seats.opponents(state, seat) for at in lightly_held(state, other))
    return [at for at in held if state.items[at][0].kind == "outpost"]


def update_control(state: State, at: str) -> None:
    holders = controllers(state, at)
    for seat, player in enumerate(state.players):
        if (seat in holders) != (at in player.territories):
            player.territories = sorted({*player.territories} ^ {at})


def put(play: Play, at: str, item: Item) -> Flow[None]:
    """Adds an item outside a conquest."""
    play.state.items.setdefault(at, []).append(item)
    update_control(play.state, at)
    yield from powers.counts_changed(play, item.owner)


def take_off(play: Play, at: str, item: Item) -> None:
    standing = play.state.items[at]
    standing.remove(item)
    if not standing:
        del play.state.items[at]
    update_control(play.state, at)


def take_outpost(play: Play, seat: int) -> Flow[None]:
    play.state.players[seat].outposts -= 1
    for script in scripts(play, seat, Hooks.took_outpost):
        yield from script.took_outpost()


def put_outpost(play: Play, seat: int, at: str) -> Flow[None]:
    yield from take_outpost(play, seat)
    yield from put(play, at, Item(seat))


def _tile_benefit(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    tiles = _tiles_meant(play, seat, icon, source)
    useful = {at: tiles[at].benefit for at in worth_offering(play, seat, tiles, source)} if icon.how else {source: ""}
    if at := (yield from choose(seat, "power", source, useful, "take a tile's benefit")):
        yield from resolve(play, seat, tiles[at].benefit, source)


def _tiles_meant(play: Play, seat: int, icon: Icon, source: str) -> dict[str, Borrowed]:
    """Any that the seat controls, or else the one that the die was rolled for."""
    hexes = ids.each("hex", play.state.players[seat].territories) if icon.how else [source]
    return {at: Borrowed(at, benefit(play, subject(at))) for at in hexes}


VERBS: dict[Verb, Rule] = {"tile-benefit": Rule(_tile_benefit, borrows=_tiles_meant)}
