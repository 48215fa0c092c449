"""What each option is worth at a glance: the points that it wins in the face-up scorings, and its rank."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.core.decision import Decision
from rules.kreta.box.ids import CASTELLAN, DONE, KEEP, KING, MOVE, PRIVATE, Verb, split
from rules.kreta.box.types import FACE_UP
from rules.kreta.play.castellan import NEWEST
from rules.kreta.play.scoring import awards, harvest_points, margin
from rules.kreta.play.sites import Sites
from rules.kreta.play.turns import playable
from rules.kreta.state import PlayerView
from rules.kreta.words import choices, phrases, scorings

_WEIGHTS = (1.0, 0.6)
"""Of the next scoring, and the one after."""
_IDLE = -0.1
"""A move that wins nothing ranks below stopping."""
_DECISIVE = 100


class Prospect(NamedTuple):
    points: int = 0
    """The player's own gain, at once or in the face-up scorings."""
    worth: float = 0
    """With the rivals' losses too."""


def of_site(view: PlayerView, decision: Decision, option: str) -> Prospect:
    """For an option that is picked on the map."""
    seat, box, (verb, name) = decision.seat, view.box, split(option)
    match verb:
        case Verb.HARVEST:
            points = harvest_points(view.state.players[seat], view.state.tiles[name])
            return Prospect(points, points)
        case Verb.FORT:
            return _swing(view, seat, dict.fromkeys(box.forts[name], 1))
        case Verb.VILLAGE:
            return _swing(view, seat, {name: box.figures.village_influence})
        case Verb.FROM:
            sites = Sites(view, seat)
            ends = sites.open_harbours() if decision.kind == "ship" else sites.marches(name, int(decision.about[-1]))
            return Prospect(0, _best_move(view, seat, name, ends))
    start = choices.origin(view, decision)
    return _swing(view, seat, {name: 1, start: -1} if start else {name: 1})


def _swing(view: PlayerView, seat: int, added: Mapping[str, int]) -> Prospect:
    points, worth = 0, 0.0
    for weight, card in zip(_WEIGHTS, view.state.row[:FACE_UP], strict=False):
        for name in added.keys() & view.box.forts[card]:
            now = scorings.standing(view, name)
            paid = awards([own + added[name] * (each == seat) for each, own in enumerate(now.influence)], now.points)
            gain = paid[seat] - now.paid[seat]
            points += gain
            worth += weight * (gain - (sum(paid) - sum(now.paid) - gain) / (len(paid) - 1))
    return Prospect(points, round(worth, 6))


def _best_move(view: PlayerView, seat: int, start: str, ends: list[str]) -> float:
    return max((_swing(view, seat, {start: -1, end: 1}).worth for end in ends), default=0) or _IDLE


def worth(view: PlayerView, decision: Decision, option: str) -> float:
    """For ranking one decision's options, and no more."""
    seat, (verb, name) = decision.seat, split(option)
    if decision.kind in ("card", "king"):
        return _of_card(view, seat, option)
    if option in (KEEP, PRIVATE) or verb == Verb.HOLD:
        card = {KEEP: view.state.row[NEWEST], PRIVATE: "".join(view.state.players[seat].private)}.get(option, name)
        return margin(scorings.if_scored(view, card).paid, seat) + 1.5
    if option in (DONE, MOVE) or not name:
        return 0
    return of_site(view, decision, option).worth


def _of_card(view: PlayerView, seat: int, card: str) -> float:
    """A harvest, then a new piece, then a scoring that favours the player, and last the moving of old pieces."""
    sites = Sites(view, seat)
    supply = phrases.supply(view.box, sites.player)
    if card == CASTELLAN:
        scoring = scorings.coming(view)[0]
        if len(view.state.row) == 1:
            return _DECISIVE if margin(scoring.after, seat) > 0 else -_DECISIVE
        return 3 if margin(scoring.paid, seat) > 0 else -1
    if card == KING:
        return max(_of_card(view, seat, each) for each in playable(sites)[1]) - 0.5
    new_piece = {
        "farmer": 9,
        "commander": 7 * bool(supply["villager"]),
        "architect": 8 * sites.has_village_ready(),
        "admiral": 6 * bool(supply["ship"]),
        "abbot": 5 * supply["abbot"],
    }
    return new_piece[card] or 1 + (card in ("commander", "architect"))
