"""The valuation of `hard` in a game for two, where only the difference in influence decides a province."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple

from rules.kreta.bot.survey import later_scorings
from rules.kreta.box.types import FACE_UP, Box
from rules.kreta.play.scoring import harvest_points
from rules.kreta.play.sites import Sites
from rules.kreta.state import Player, Position

_MOST = 4
"""A greater lead in a province counts as this."""
_LEADS = range(1, _MOST + 1)
_CARDS = ("admiral", "commander", "abbot", "architect", "farmer", "king")
_MEANS = (
    *(f"villagers {count}" for count in range(1, 6)),
    "ships 1",
    "ships 2",
    "abbot",
    *(f"forts saved {count}" for count in range(1, 4)),
    "villages allowed",
    "villages saved",
    "villages saved, any",
    "villages saved, two",
    "harvest ready",
    "harvest ready, twice",
    "harvest ready, for a village",
    "harvest ready, with the farmer",
    "harvest beside a chain",
    "harvest by a ship",
    "harvest by a villager",
    "harvest sets",
    "spare villagers",
    "spare ships",
    "second card's neighbours",
    *(f"{card} in hand" for card in _CARDS),
    "commander in hand, and a villager",
    "admiral in hand, and a ship",
    "architect in hand, and a village",
    "useful cards in hand",
    "no useful card in hand",
)
_TEMPO = (
    "turn",
    "fresh round",
    "lead on the card",
    "deficit on the card",
    "any lead on the card",
    "any deficit on the card",
    "lead on the card past the rival's best action",
    "lead on the card after the best action",
    "lead on the card after both best actions",
    "deficit on the card after both best actions",
    "lead on the card after all actions",
    "deficit on the card after all actions",
    "lead on the card × more cards",
    "deficit on the card × more cards",
    "lead on the card × the rival's cards",
    "deficit on the card × own cards",
    "second lead, if called",
    "second deficit, if called",
    "more cards in hand, if called",
    "fewer cards in hand, if called",
    "more cards in hand",
    "fewer cards in hand",
    *(f"{whose} {which} best action" for whose in ("own", "rival's") for which in ("very", "next", "third")),
)
GUESSES = {
    **{f"first lead of {lead}": 0.6 for lead in _LEADS},
    **{f"first lead of {lead} to play": 0.0 for lead in _LEADS},
    **{f"first lead of {lead} after all could come": 0.0 for lead in _LEADS},
    **{f"second lead of {lead}": 0.5 for lead in _LEADS},
    **{f"second lead of {lead} in buildings": 0.0 for lead in _LEADS},
    **{f"second lead of {lead}, soon": 0.0 for lead in _LEADS},
    **{f"later lead of {lead}": 0.15 for lead in _LEADS},
    **{f"later lead of {lead} in buildings": 0.1 for lead in _LEADS},
    "first closed": 0.0,
    "first closed, and close": 0.0,
    "second closed": 0.0,
    "later closed": 0.0,
    **{name + when: 0.0 for when in ("", " early") for name in _MEANS},
    **dict.fromkeys(_TEMPO, 0.0),
}


class _Side(NamedTuple):
    means: list[float]
    reach: list[int]
    """The influence that its hand could add to each province of the next scoring."""
    actions: list[float]
    """How far its three best cards could swing that scoring."""
    cards: int
    """In hand, and of some use."""


def features(position: Position) -> list[float]:
    """For the player whose turn it is, against the other, in the order of `GUESSES`."""
    state, box = position.state, position.box
    seat, points, first = state.seat, box.points, box.forts[state.row[0]]
    own, rival = state.players[seat], state.players[1 - seat]
    built, lead = _leads(box, own, rival)
    # A search that plays the castellan only guesses the new card, so the average card stands in for it.
    fresh = bool(state.scored) and not own.played and not rival.played
    later = later_scorings(position, 1 if fresh else FACE_UP)
    second: Mapping[str, float] = {}
    beyond = 1.0
    if len(state.row) > 1 and fresh:
        portion = 1 / (len(state.row) - 1)
        second, beyond = {name: portion * times for name, times in later.items()}, 1 - portion
    elif len(state.row) > 1:
        second = dict.fromkeys(box.forts[state.row[1]], 1.0)
    known = state.row[1] if second and not fresh else ""
    ours, theirs = _side(position, seat, lead, 1, known), _side(position, 1 - seat, lead, -1, known)
    found = [0.0] * (8 * _MOST)

    def count(group: int, by: int, stake: float) -> None:
        if by > 0:
            found[group * _MOST + min(by, _MOST) - 1] += stake
        elif by:
            found[group * _MOST + min(-by, _MOST) - 1] -= stake

    for at, name in enumerate(first):
        by = lead.get(name, 0)
        count(0, by, points[name])
        count(1, max(by, 0), points[name])
        count(2, by + ours.reach[at] - theirs.reach[at], points[name])
    on_card, on_next, soon = fsum(found[:_MOST]), 0.0, 1 - (ours.cards + theirs.cards) / 10
    for name, by in lead.items():
        if stake := points[name] * second.get(name, 0):
            on_next += stake * ((by > 0) - (by < 0))
            count(3, by, stake)
            count(4, built.get(name, 0), stake)
            count(5, by, stake * soon)
        if stake := beyond * points[name] * later.get(name, 0):
            count(6, by, stake)
            count(7, built.get(name, 0), stake)
    closed = [0.0] * 4
    for sign, abbot in ((1, own.abbot), (-1, rival.abbot)):
        if abbot:
            times = (abbot in first, abbot in first and 0 <= sign * lead[abbot] <= 1, second.get(abbot, 0))
            for at, each in enumerate((*times, beyond * later.get(abbot, 0))):
                closed[at] += sign * points[abbot] * each
    early = (len(state.row) - 1) / box.figures.scorings
    means = [one - other for one, other in zip(ours.means, theirs.means, strict=True)]
    return [
        *found,
        *closed,
        *means,
        *[early * each for each in means],
        1,
        fresh,
        *_tempo(ours, theirs, on_card, on_next),
    ]


def _leads(box: Box, own: Player, rival: Player) -> tuple[dict[str, int], dict[str, int]]:
    """The difference in influence by province: from buildings, and in all."""
    built: dict[str, int] = {}
    for sign, player in ((1, own), (-1, rival)):
        for name in player.villages:
            built[name] = built.get(name, 0) + sign * box.figures.village_influence
        for fort in player.forts:
            for name in box.forts[fort]:
                built[name] = built.get(name, 0) + sign
    lead = built.copy()
    for sign, player in ((1, own), (-1, rival)):
        for name in player.villagers + player.ships:
            lead[name] = lead.get(name, 0) + sign
        if player.abbot:
            lead[player.abbot] = lead.get(player.abbot, 0) + sign
    return built, lead


def _tempo(ours: _Side, theirs: _Side, lead: float, on_next: float) -> Sequence[float]:
    ahead, behind, more = max(0.0, lead), max(0.0, -lead), ours.cards - theirs.cards
    after_both = lead + ours.actions[0] - theirs.actions[0]
    after_all = lead + sum(ours.actions) - sum(theirs.actions)
    calls = lead >= 0
    return (
        ahead,
        behind,
        lead > 0,
        lead < 0,
        max(0.0, lead - theirs.actions[0]),
        max(0.0, lead + ours.actions[0]),
        max(0.0, after_both),
        max(0.0, -after_both),
        max(0.0, after_all),
        max(0.0, -after_all),
        ahead * more / 4,
        behind * more / 4,
        ahead * theirs.cards / 4,
        behind * ours.cards / 4,
        calls * max(0.0, on_next),
        calls * max(0.0, -on_next),
        calls * max(0, more),
        calls * max(0, -more),
        max(0, more),
        max(0, -more),
        *ours.actions,
        *theirs.actions,
    )


def _side(position: Position, seat: int, lead: Mapping[str, int], sign: int, second: str) -> _Side:
    sites, box = Sites(position, seat), position.box
    player, figures = sites.player, box.figures
    played, villagers, ships, abbot = player.played, player.villagers, player.ships, player.abbot
    hand = [card not in played for card in _CARDS]
    admiral, commander, monk, architect, farmer, king = hand
    allowed = min(len(player.harvested), figures.villages)
    forts, villages = figures.forts - len(player.forts), allowed - len(player.villages)
    new_villager, new_ship = len(villagers) < figures.villagers, len(ships) < figures.ships
    first, away, harvests = box.forts[sites.card], box.steps_to_card[sites.card], _harvests(sites)
    idle = [name for name in villagers if 0 < away[name] <= figures.villager_steps]
    spare_ships = figures.ships - sum([name in first for name in ships])
    moored, reach, gains = sites.moored(), [], {}
    marches: list[float] = [0.0]
    sails = abbots = builds = 0.0
    for name in first:
        by, points, more = sign * lead.get(name, 0), box.points[name], 0
        gains[name] = gain = points * (-1 <= by <= 0)
        double = points * (2 if by == -1 else -2 <= by <= 0)
        is_open, steps = name not in sites.barred, box.steps[name]
        if is_open and (commander or king):
            walks, left = 0, figures.villager_steps
            for walk in sorted([steps[start] for start in idle]):
                left -= walk
                walks += left >= 0
            if walks or new_villager:
                more += max(walks, 1)
                marches.append(double if walks > 1 else gain)
        if (admiral or king) and spare_ships and box.provinces[name].harbour and name not in moored:
            more, sails = more + 1, sails + gain
        if (monk or king) and (not abbot or (abbot not in first and steps[abbot] <= figures.abbot_steps)):
            more, abbots = more + 1, max(abbots, gain)
        if (architect or king) and villages and is_open:
            more, builds = more + figures.village_influence, max(builds, double)
        elif (architect or king) and forts:
            more += 1
        reach.append(more)
    if forts and (architect or king):
        taken = sites.built_forts()
        for fort, shared in box.forts_near[sites.card]:
            if len(shared) > 1 and fort not in taken:
                builds = max(builds, sum([gains[name] for name in shared]))
        builds = max(builds, *gains.values())
    actions = sorted([max(marches), sails, abbots, builds], reverse=True)
    builder = architect and bool(forts or villages)
    cards = admiral + commander + monk + builder + (farmer and harvests[0] > 0) + king
    near_second = sum([0 < box.steps_to_card[second][name] <= 2 for name in villagers]) if second else 0
    means: list[float] = [
        *[len(villagers) > count for count in range(5)],
        len(ships) > 0,
        len(ships) > 1,
        abbot is not None,
        *[forts > count for count in range(3)],
        allowed,
        villages,
        villages > 0,
        villages > 1,
        harvests[0],
        harvests[1] > 1,
        harvests[0] > 0 and allowed < figures.villages,
        harvests[0] > 0 and (farmer or king),
        *harvests[2:],
        len(player.harvested) - len(set(player.harvested)),
        len(idle),
        spare_ships,
        near_second,
        *hand,
        commander and new_villager,
        admiral and new_ship,
        architect and villages > 0,
        cards,
        not cards,
    ]
    return _Side(means, reach, actions[:3], cards)


def _harvests(sites: Sites) -> tuple[int, int, bool, bool, bool]:
    """The best harvest's points, how many are ready, and three ways of being one piece short of another."""
    player, box, tiles = sites.player, sites.box, sites.position.state.tiles
    villagers, ships = player.villagers, player.ships
    ports = [name for name in ships if name in villagers]
    linked = box.routes_from(ports, villagers) if ports else {}
    ready = [harvest_points(player, tiles[name]) for name in linked if name in tiles]
    return (
        max(ready, default=0),
        len(ready),
        any(beside in tiles and beside not in linked for name in linked for beside in box.neighbours[name]),
        any(name in tiles and name not in linked for name in ships),
        any(name in tiles and name not in linked and box.provinces[name].harbour for name in villagers),
    )
