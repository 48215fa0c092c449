"""What the admiral, commander, abbot, farmer and architect do, and when they can."""

from collections.abc import Callable
from typing import NamedTuple

from rules.core.decision import Flow, subject
from rules.core.events import VP
from rules.kreta.box import names
from rules.kreta.box.ids import DONE, MOVE, Place, Verb, split
from rules.kreta.play.scoring import add_points, harvest_points
from rules.kreta.play.sites import Sites
from rules.kreta.state import Play


def _report(play: Play, seat: int, kind: str, text: str, place: Place, *provinces: str) -> None:
    """A piece has come to the last of the provinces, from the first if there are two."""
    if play.logging:
        play.deed(
            seat, kind, text, names.path(play.box, provinces), places=tuple(place.each(provinces)), facts=provinces
        )


def _can_sail(sites: Sites) -> bool:
    return len(sites.moored()) < len(sites.box.harbours) or bool(sites.open_harbours())


def admiral(play: Play, seat: int, sites: Sites) -> Flow[None]:
    ships = sites.player.ships
    options = Verb.PLACE.each(sites.open_harbours()) if len(ships) < play.box.figures.ships else []
    option = yield from play.ask(seat, "admiral", [*options, MOVE] if ships else options)
    if option == MOVE:
        yield from _sail(play, seat, sites)
    else:
        ships.append(subject(option))
        _report(play, seat, "ship", "places a ship at {}", Place.HARBOUR, ships[-1])


def _sail(play: Play, seat: int, sites: Sites) -> Flow[None]:
    ships = sites.player.ships
    waiting = sites.idlest_first(ships)
    while waiting and (harbours := sites.open_harbours()):
        stop = [DONE] if len(waiting) < len(ships) else []
        start = waiting[0]
        if len(waiting) > 1:  # A last ship needs no picking, so the offer to stop comes with its harbours.
            option = yield from play.ask(seat, "ship", stop + Verb.FROM.each(waiting))
            if option == DONE:
                return
            start, stop = subject(option), []
        option = yield from play.ask(seat, "sail", stop + Verb.TO.each(harbours), (start,))
        if option == DONE:
            return
        waiting.remove(start)
        ships[ships.index(start)] = end = subject(option)
        _report(play, seat, "sail", "sails {}", Place.HARBOUR, start, end)


def _can_place_villager(sites: Sites) -> bool:
    return len(sites.player.villagers) < sites.box.figures.villagers and sites.has_open_province()


def _can_march(sites: Sites) -> bool:
    steps = sites.box.figures.villager_steps
    return any(sites.marches(start, steps) for start in sites.player.villagers)


def _can_command(sites: Sites) -> bool:
    return _can_place_villager(sites) or _can_march(sites)


def commander(play: Play, seat: int, sites: Sites) -> Flow[None]:
    options = Verb.PLACE.each(sites.open_provinces()) if _can_place_villager(sites) else []
    option = yield from play.ask(seat, "commander", [*options, MOVE] if _can_march(sites) else options)
    if option == MOVE:
        yield from _march(play, seat, sites)
    else:
        sites.player.villagers.append(subject(option))
        _report(play, seat, "villager", "places a villager in {}", Place.PROVINCE, subject(option))


def _march(play: Play, seat: int, sites: Sites) -> Flow[None]:
    box, villagers = play.box, sites.player.villagers
    steps, began, waiting = box.figures.villager_steps, villagers[:], sites.idlest_first(villagers)
    stop: list[str] = []
    while steps and waiting:
        ends = {start: sites.marches(start, steps) for start in waiting}
        if stop:
            _forbid_return(ends, villagers, began)
        starts = Verb.FROM.each(start for start, reach in ends.items() if reach)
        option = yield from play.ask(seat, "villager", stop + starts, (steps,))
        if option == DONE:
            return
        start = subject(option)
        end = subject((yield from play.ask(seat, "march", Verb.TO.each(ends[start]), (start, steps))))
        waiting.remove(start)
        villagers[villagers.index(start)] = end
        _report(play, seat, "march", "moves a villager {}", Place.PROVINCE, start, end)
        steps -= box.steps[start][end]
        sites, stop = Sites(play, seat), [DONE]


def _forbid_return(ends: dict[str, list[str]], villagers: list[str], began: list[str]) -> None:
    """Strikes out the one move, if any, that would put everything back as it began: that would be no action."""
    left, arrived = began[:], []
    for name in villagers:
        if name in left:
            left.remove(name)
        else:
            arrived.append(name)
    if len(arrived) == 1 and left[0] in ends.get(arrived[0], ()):
        ends[arrived[0]].remove(left[0])


def abbot(play: Play, seat: int, sites: Sites) -> Flow[None]:
    player = sites.player
    start = player.abbot
    verb = Verb.TO if start else Verb.PLACE
    option = yield from play.ask(seat, "abbot", verb.each(sites.abbot_provinces()))
    player.abbot = end = subject(option)
    if start:
        _report(play, seat, "abbot", "moves the abbot {}", Place.PROVINCE, start, end)
    else:
        _report(play, seat, "abbot", "places the abbot in {}", Place.PROVINCE, end)


def farmer(play: Play, seat: int, sites: Sites) -> Flow[None]:
    province = subject((yield from play.ask(seat, "farmer", Verb.HARVEST.each(sites.chains()))))
    crop = play.state.tiles.pop(province)
    points = harvest_points(sites.player, crop)
    sites.player.harvested.append(crop)
    add_points(sites.player, points, "harvests")
    if play.logging:
        said = f"harvests {play.box.crops[crop]} in {play.box.provinces[province]}"
        play.deed(seat, "harvest", said, places=(Place.PROVINCE.of(province),), facts=(province,))
        play.change(seat, VP, points, "Harvests")


def _can_build(sites: Sites) -> bool:
    box = sites.box
    if len(sites.player.forts) < box.figures.forts and len(sites.built_forts()) < len(box.forts):
        return True
    return sites.has_village_ready() and sites.has_open_province()


def architect(play: Play, seat: int, sites: Sites) -> Flow[None]:
    options = Verb.VILLAGE.each(sites.open_provinces()) if sites.has_village_ready() else []
    option = yield from play.ask(seat, "architect", options + Verb.FORT.each(sites.fort_spaces()))
    building, site = split(option)
    if building == Verb.FORT:
        sites.player.forts.append(site)
        if play.logging:
            said = f"builds a fort on space {site}, by {names.provinces(play.box, play.box.forts[site])}"
            play.deed(seat, "fort", said, places=(Place.FORT.of(site),), facts=(site,))
    else:
        sites.player.villages.append(site)
        _report(play, seat, "village", "builds a village in {}", Place.PROVINCE, site)


class Action(NamedTuple):
    possible: Callable[[Sites], object]
    take: Callable[[Play, int, Sites], Flow[None]]


ACTIONS = {
    "admiral": Action(_can_sail, admiral),
    "commander": Action(_can_command, commander),
    "abbot": Action(Sites.abbot_provinces, abbot),
    "farmer": Action(Sites.chains, farmer),
    "architect": Action(_can_build, architect),
}
