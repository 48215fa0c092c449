"""Territory tiles, space tiles and exploring with them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core.decision import Flow, subject
from rules.core.english import counted
from rules.tapestry.box import ids
from rules.tapestry.box.geography import aligned, distinct_turns, turned
from rules.tapestry.box.terms import Verb
from rules.tapestry.box.vocabulary import Icon
from rules.tapestry.play import decks, gains, powers, report, territory
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import Rule, resolve
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import scripts
from rules.tapestry.play.script import Script
from rules.tapestry.play.territory import Land
from rules.tapestry.state import Held, Laid, Play, State


class Explored(NamedTuple):
    at: str
    vp: int


def draw_tiles(play: Play, seat: int, count: int, source: str) -> Flow[list[str]]:
    player, drawn = play.state.players[seat], []
    for _ in range(count):
        if tile := (yield from decks.draw_for(play, seat, play.state.tiles, "tile", source)):
            drawn.append(tile)
    if drawn:
        yield from receive_tiles(play, seat, drawn, source)
    return [tile for tile in drawn if tile in player.tiles]


def receive_tiles(play: Play, seat: int, tiles: Sequence[str], source: str) -> Flow[None]:
    gains.gain_tiles(play, seat, tiles, source)
    for script in scripts(play, seat, Hooks.gained_tiles):
        yield from script.gained_tiles(tiles)


def _tiles(play: Play, seat: int, icon: Icon, source: str) -> Flow[list[str]]:
    return draw_tiles(play, seat, icon.count, source)


def _can_explore(play: Play, seat: int, icon: Icon) -> bool:
    has_tile = play.state.players[seat].tiles or (play.state.tiles.pile and scripts(play, seat, Hooks.before_explore))
    return bool(has_tile and (territory.explorable(play, seat, anywhere=bool(icon.how)) or _hosts(play, seat)))


def _hosts(play: Play, seat: int) -> dict[str, Script]:
    return {
        ids.make("onto", each.source): each for each in scripts(play, seat, Hooks.host_tile) if each.can_host_tile()
    }


def _explore(play: Play, seat: int, icon: Icon, source: str) -> Flow[Explored | None]:
    return explore(play, seat, territory.explorable(play, seat, anywhere=bool(icon.how)), source)


def _explore_new(play: Play, seat: int, icon: Icon, source: str) -> Flow[Explored | None]:
    return explore_new(play, seat, source)


def explore_new(play: Play, seat: int, source: str) -> Flow[Explored | None]:
    """Draws a tile, and explores with that one."""
    drawn = yield from draw_tiles(play, seat, 1, source)
    return (yield from explore(play, seat, territory.explorable(play, seat), source, drawn[0])) if drawn else None


def prepare(play: Play, seat: int) -> Flow[None]:
    for script in scripts(play, seat, Hooks.before_explore):
        yield from script.before_explore()


def explore(
    play: Play, seat: int, hexes: Sequence[str], source: str, only: str = "", *, map_only: bool = False
) -> Flow[Explored | None]:
    player, hosts = play.state.players[seat], {} if map_only else _hosts(play, seat)
    if not hexes and not hosts:
        return None
    yield from prepare(play, seat)
    tiles = ids.each("tile", (tile for tile in player.tiles if tile == only or not only))
    # Nobody has to explore off the map.
    if not (tile := subject((yield from choose(seat, "tile", source, tiles, " ".join(hexes), may=not hexes)))):
        return None
    land = territory.land(play)
    option = yield from choose(seat, "explore", source, [*ways_to_lay(land, hexes, tile), *hosts], tile)
    if option in hosts:
        yield from hosts[option].host_tile(tile)
        return None
    at, vp = lay(play, seat, land, tile, option)
    watching = scripts(play, seat, Hooks.laid_tile)
    for script in scripts(play, seat, Hooks.replace_side_vp):
        if (yield from script.replace_side_vp(tile, vp)):
            break
    else:
        yield from reward(play, seat, tile, vp)
    for script in watching:
        yield from script.laid_tile(at)
    return Explored(at, vp)


def fits(land: Land, at: str, tile: str) -> dict[int, int]:
    """The VP for each way to turn a tile on a hex."""
    sides, surroundings = land.box.territory_tiles[tile].sides, land.surroundings(at)
    return _fits(sides, tuple(surroundings))


@lru_cache(8192)
def _fits(sides: str, surroundings: tuple[tuple[int, str], ...]) -> dict[int, int]:
    return {turn: aligned(turned(sides, turn), surroundings) for turn in distinct_turns(sides)}


def ways_to_lay(land: Land, hexes: Iterable[str], tile: str) -> list[str]:
    """The options for laying a tile, the best fits first."""
    ways = [(-vp, at, turn) for at in hexes for turn, vp in fits(land, at, tile).items()]
    return [ids.way(at, turn) for _, at, turn in sorted(ways)]


def lay(play: Play, seat: int, land: Land, tile: str, option: str) -> Explored:
    at, turn = ids.read_way(option)
    play.state.players[seat].tiles.remove(tile)
    land.laid[at] = Laid(tile, turn)
    vp = land.side_vp(at, tile, turn)
    if play.logging:
        where, place = land.hex_name(at), ids.make("hex", at)
        if land.name == "island":
            where, place = f"{where} of the island", ids.island_hex(seat, at)
        play.deed(seat, "explore", "explores {} with {} matching", where, counted(vp, "side"), places=(place,))
        report.use(play, seat, "tile", ids.make("tile", tile))
    return Explored(at, vp)


def reward(play: Play, seat: int, tile: str, vp: int) -> Flow[None]:
    gain_vp(play, seat, vp, ids.make("tile", tile))
    yield from resolve(play, seat, play.box.territory_tiles[tile].benefit, ids.make("tile", tile))


def _draw_space_tiles(play: Play, seat: int, icon: Icon, source: str) -> Flow[list[str]]:
    drawn = []
    for _ in range(icon.count):
        if tile := (yield from decks.draw_for(play, seat, play.state.space, "space", source)):
            drawn.append(tile)
            play.state.players[seat].space_tiles.append(tile)
            if icon.verb == "space-tile":
                decks.show(play, seat, "space", tile)
            else:  # The choice among them shows them.
                report.deed(play, seat, "space-tile", "draws {}", ids.make("space", tile))
    return drawn


def draw_space_tile(play: Play, seat: int, source: str) -> Flow[str]:
    return "".join((yield from _draw_space_tiles(play, seat, Icon("", "space-tile"), source)))


def _explore_new_space(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    drawn = yield from _draw_space_tiles(play, seat, icon, source)
    yield from _pick_space_tile(play, seat, drawn, source)


def _explore_space(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    return _pick_space_tile(play, seat, play.state.players[seat].space_tiles, source)


def _pick_space_tile(play: Play, seat: int, among: Sequence[str], source: str) -> Flow[None]:
    if tile := subject((yield from choose(seat, "space", source, ids.each("space", among)))):
        yield from explore_space(play, seat, tile)


def explore_space(play: Play, seat: int, tile: str) -> Flow[None]:
    player = play.state.players[seat]
    player.space_tiles.remove(tile)
    player.explored_space.append(tile)
    _switch_off(play.state, tile)  # The Spies' copy works only while the tile is in supply.
    report.deed(play, seat, "explore", "explores {}", ids.make("space", tile))
    yield from powers.take_effect(play, seat, Held(ids.make("space", tile)))


def discard_explored(state: State, seat: int, tile: str) -> None:
    player = state.players[seat]
    player.explored_space = [other for other in player.explored_space if other != tile]
    state.space.discards.append(tile)
    _switch_off(state, tile)


def _switch_off(state: State, tile: str) -> None:
    for player in state.players:
        player.powers = [held for held in player.powers if held.power != ids.make("space", tile)]


def _tiles_left(play: Play, seat: int, icon: Icon) -> bool:
    return decks.can_draw(play, play.state.tiles.pile, "tile")


def _space_tiles_left(play: Play, seat: int, icon: Icon) -> bool:
    return decks.can_draw(play, play.state.space.pile, "space")


VERBS: dict[Verb, Rule] = {
    "tile": Rule(_tiles, useful=_tiles_left, counts=True),
    "explore": Rule(_explore, useful=_can_explore),
    "explore-new": Rule(_explore_new, useful=_tiles_left),
    "space-tile": Rule(_draw_space_tiles, useful=_space_tiles_left, counts=True),
    "explore-new-space": Rule(_explore_new_space, useful=_space_tiles_left, counts=True),
    "explore-space": Rule(_explore_space, useful=lambda play, seat, icon: play.state.players[seat].space_tiles),
}
