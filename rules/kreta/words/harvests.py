"""What a player's farmer could harvest, and what they lack for it."""

from heapq import heappop, heappush
from typing import NamedTuple

from rules.core.english import joined
from rules.core.position import per_view
from rules.kreta.box import names
from rules.kreta.box.ids import KING
from rules.kreta.play.scoring import harvest_points
from rules.kreta.play.sites import Sites
from rules.kreta.state import PlayerView


class Harvest(NamedTuple):
    province: str
    crop: str
    points: int
    lacking: tuple[str, ...] = ()
    """The provinces of its chain that have no villager of the player's."""


@per_view
def ready(view: PlayerView, seat: int) -> list[Harvest]:
    """The best first."""
    found = (_harvest(view, seat, name) for name in Sites(view, seat).chains())
    return sorted(found, key=lambda harvest: -harvest.points)


def _harvest(view: PlayerView, seat: int, province: str, lacking: tuple[str, ...] = ()) -> Harvest:
    crop = view.state.tiles[province]
    return Harvest(province, view.box.crops[crop].name, harvest_points(view.state.players[seat], crop), lacking)


def nearest(view: PlayerView, seat: int) -> Harvest | None:
    """The tile that the fewest more villagers would join to one of the player's ships."""
    sites, found = Sites(view, seat), dict[str, tuple[str, ...]]()
    queue: list[tuple[int, str, tuple[str, ...]]] = []

    def extend(name: str, lacking: tuple[str, ...]) -> None:
        if name in sites.player.villagers:
            heappush(queue, (len(lacking), name, lacking))
        elif name not in sites.barred:
            heappush(queue, (len(lacking) + 1, name, (*lacking, name)))

    for port in sites.player.ships:
        extend(port, ())
    while queue:
        _, name, lacking = heappop(queue)
        if name not in found:
            found[name] = lacking
            for other in view.box.neighbours[name]:
                extend(other, lacking)
    tiles = (_harvest(view, seat, name, lacking) for name, lacking in found.items() if name in view.state.tiles)
    return min(tiles, key=lambda harvest: (len(harvest.lacking), -harvest.points), default=None)


def named(view: PlayerView, harvest: Harvest) -> str:
    return f"{harvest.crop} in {view.box.provinces[harvest.province]} +{harvest.points}"


def lack(view: PlayerView, seat: int) -> str:
    """For a player with no chain to a tile."""
    if not view.state.tiles:
        return "no tile is left"
    if not view.state.players[seat].ships:
        return "needs a ship, and a villager in its province"
    if (harvest := nearest(view, seat)) is None:
        return "needs a ship at an open province"
    villagers = "a villager" if len(harvest.lacking) == 1 else "villagers"
    where = "there" if harvest.lacking == (harvest.province,) else f"in {names.provinces(view.box, harvest.lacking)}"
    return f"{named(view, harvest)} needs {villagers} {where}{'' if where == 'there' else ', to link it to a ship'}"


def outlook(view: PlayerView, seat: int) -> str:
    if not (harvests := ready(view, seat)):
        return lack(view, seat)
    played = view.state.players[seat].played
    later = "once the farmer is back" if KING in played else "ready for the king"
    card = later if "farmer" in played else "ready"
    return f"{joined(*(named(view, each) for each in harvests), by=' or ')}, {card}"
