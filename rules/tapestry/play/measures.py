"""Every count of a player's pieces, for VP, landmark cards and powers. A piece counts wherever it stands."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

from rules.tapestry.box import ids
from rules.tapestry.box.grid import plots_with
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.terms import BUILDINGS, BUILDINGS_A_ROW, FACE_DOWN, LAST_SPACE, TIER_STARTS, TOP, Measure
from rules.tapestry.box.types import Box, IncomeSpace
from rules.tapestry.box.vocabulary import Icon, leaves, parse
from rules.tapestry.play import city, notes, seats
from rules.tapestry.play.tables import SCRIPT_TYPES
from rules.tapestry.state import Player, Position

_Counter: TypeAlias = Callable[[Position, int, Player], int]


def measure(position: Position, seat: int, what: Measure) -> int:
    player = position.state.players[seat]
    if counter := _COUNTERS.get(what):
        return counter(position, seat, player)
    if what in BUILDINGS:
        return player.built[what] - player.lost.count(what)
    return max(0, player.reach(what) - position.box.tracks[what].start)


def uncovered(box: Box, player: Player) -> list[Icon]:
    """The icons that show on a player's income rows."""
    found = []
    for name in BUILDINGS:
        row = box.income[name]
        spaces = (
            tuple(row[at] for at in player.open_spaces(name))
            if name in player.covered
            else row[: player.built[name] + 1]
        )
        found += _icons(spaces, name in player.inspired)
    return found


@lru_cache(256)
def _icons(spaces: tuple[IncomeSpace, ...], inspired: bool) -> list[Icon]:
    texts = [space.pays for space in spaces] + [space.inspired for space in spaces if inspired]
    return [icon for text in texts for icon in leaves(parse(text))]


def _in_city(position: Position, player: Player) -> list[int]:
    """The income buildings of each type in a city, of which some mats are part."""
    letters = player.city
    for held in player.powers:
        if held.pieces and SCRIPT_TYPES[position.box.powers[held.power].script].IN_CITY:
            letters += "".join(piece[0] for piece in held.pieces if piece in BUILDINGS)
    return [letters.count(name[0]) for name in BUILDINGS]


def outposts_off_map(player: Player) -> int:
    return player.outposts + ("outpost" in player.collected)


def _leads(position: Position, seat: int, player: Player) -> list[tuple[int, list[int]]]:
    state = position.state
    rivals = [state.players[other] for other in seats.opponents(state, seat)]
    return [(player.reach(track), [rival.reach(track) for rival in rivals]) for track in state.tracks]


def _lines(position: Position, seat: int, player: Player) -> int:
    return len(city.rows(position.box, player)) + len(city.columns(position.box, player))


def _near_home(position: Position, seat: int, player: Player) -> int:
    return sum(at in player.territories for at in position.box.layouts[position.state.map].around[player.home])


def _reserved(player: Player, kind: Kind) -> int:
    return sum(ids.kind(each.thing) == kind for each in player.reserve) if player.reserve else 0


def _charms(position: Position, seat: int, player: Player) -> int:
    showing = (stack[-1] for stack in player.mat if stack and stack[-1] != FACE_DOWN)
    return sum(len(position.box.tapestry_cards[card].charms) for card in showing)


def shows_clouds(position: Position, at: str) -> bool:
    state, clouds = position.state, position.box.fantasies.clouds
    return state.laid[at].tile in clouds.get("tiles", ()) if at in state.laid else at in clouds.get(state.map, ())


def _market_rows(position: Position, seat: int, player: Player) -> int:
    markets = plots_with(player.city, "m")
    return sum(bool(row & markets) for row in position.box.grids[player.capital].rows)


_COUNTERS: dict[Measure, _Counter] = {
    "building": lambda at, seat, p: sum(p.built.values()) - len(p.lost) - _reserved(p, "building"),
    "unbuilt": lambda at, seat, p: BUILDINGS_A_ROW * len(BUILDINGS) - sum(p.built.values()),
    "charm": _charms,
    "cloud": lambda at, seat, p: sum(shows_clouds(at, each) for each in p.territories),
    "market-row": _market_rows,
    "building-type": lambda at, seat, p: sum(map(bool, _in_city(at, p))),
    "matching-building": lambda at, seat, p: max(_in_city(at, p)),
    "coin-income": lambda at, seat, p: sum(icon.count for icon in uncovered(at.box, p) if icon.verb == "coin"),
    "column": lambda at, seat, p: len(city.columns(at.box, p)),
    "row": lambda at, seat, p: len(city.rows(at.box, p)),
    "line": _lines,
    "first-line": lambda at, seat, p: min(1, _lines(at, seat, p)),
    "district": lambda at, seat, p: len(city.districts(at.box, p)),
    "finished-track": lambda at, seat, p: sum(p.reach(track) == LAST_SPACE for track in at.state.tracks),
    "second-tier": lambda at, seat, p: sum(p.reach(track) >= TIER_STARTS[1] for track in at.state.tracks),
    "led-track": lambda at, seat, p: sum(own >= max(others, default=0) for own, others in _leads(at, seat, p)),
    "trailed-track": lambda at, seat, p: sum(own < min(others, default=0) for own, others in _leads(at, seat, p)),
    "missed-landmark": lambda at, seat, p: at.state.notes.count(notes.missed_landmark(seat)),
    "hand-card": lambda at, seat, p: len(p.hand),
    "tapestry": lambda at, seat, p: len(p.hand) + sum(map(len, (*p.mat, p.foretold))) + ("tapestry" in p.collected),
    "tech": lambda at, seat, p: len(p.tech) + ("tech" in p.collected),
    "top-tech": lambda at, seat, p: sum(each.row == TOP for each in p.tech),
    "tile": lambda at, seat, p: len(p.tiles) + ("tile" in p.collected) + _reserved(p, "tile"),
    "territory": lambda at, seat, p: len(p.territories),
    "home-territory": _near_home,
    "landmark": lambda at, seat, p: len(p.landmarks),
    "opponent": lambda at, seat, p: len(at.state.players) - 1,
}


def vp_of(position: Position, seat: int, icon: Icon) -> int:
    """What a scoring icon would pay now."""
    each = city.score(position.box, position.state.players[seat]) if icon.verb == "score-city" else 1
    return each * icon.count * (measure(position, seat, icon.per) if icon.per else 1)
