"""Rules of thumb: quick guesses at what each option is worth, in points. They narrow every search."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from math import fsum

from rules.core.decision import Decision, subject
from rules.kreta.bot.survey import influence_map, later_scorings
from rules.kreta.box.ids import CASTELLAN, DONE, KEEP, KING, MOVE, PRIVATE, Verb, split
from rules.kreta.play.castellan import NEWEST
from rules.kreta.play.characters import ACTIONS
from rules.kreta.play.scoring import awards, harvest_points
from rules.kreta.play.sites import Sites
from rules.kreta.state import Position

SECOND_CARD = 0.6
LATER_CARDS = 0.25
LATER_CARDS_FOR_BUILDINGS = 0.6
"""How much a scoring counts, beside the next one. A piece that can move will seldom be there for a late one."""
NEW_PIECE = 0.5
NEW_VILLAGE = 0.7
"""Points for each scoring left, from bringing a piece out or from the harvest that allows a village."""
KEEP_BUILDING = 0.3
"""Points for each scoring left, from saving a building for a better moment."""
CLOSING = 0.15
KING_COST = 0.4
CALL_LEAD = 0.7
CALL_HAND = 0.5
CALL_BASE = 1.0
DECISIVE = 100.0


@cache
def _standing(influences: tuple[int, ...], seat: int, extra: int) -> float:
    """A seat's part of a province with so much more influence, less its rivals' parts. Margins count a little too."""

    def net(change: int) -> float:
        changed = list(influences)
        changed[seat] += max(change, -changed[seat])
        changed = [each - min(0, influences[seat] + change) * (at != seat) for at, each in enumerate(changed)]
        parts = awards(changed, 100)
        return (parts[seat] - (sum(parts) - parts[seat]) / (len(parts) - 1)) / 100

    return 0.04 * (net(extra - 2) + net(extra + 2)) + 0.2 * (net(extra - 1) + net(extra + 1)) + 0.52 * net(extra)


class MoveOrder:
    """One player's rough prices at one moment."""

    def __init__(self, position: Position, seat: int) -> None:
        self.position, self.seat = position, seat
        self.state, self.box = state, box = position.state, position.box
        self.player = state.players[seat]
        self.left = len(state.row) - 1
        self.nobody = (0,) * len(state.players)
        self.influence = influence_map(position)
        self.later = later_scorings(position)
        self.soon = dict.fromkeys(box.forts[state.row[0]], 1.0)
        for name in box.forts[state.row[1]] if self.left else ():
            self.soon[name] = self.soon.get(name, 0) + SECOND_CARD

    def gain(self, province: str, extra: int = 1, later: float = LATER_CARDS) -> float:
        influences, seat = self.influence.get(province, self.nobody), self.seat
        stake = self.box.points[province] * (self.soon.get(province, 0) + later * self.later.get(province, 0))
        return stake * (_standing(influences, seat, extra) - _standing(influences, seat, 0))

    @cached_property
    def sites(self) -> Sites:
        return Sites(self.position, self.seat)

    @cached_property
    def gains(self) -> dict[str, float]:
        return {name: self.gain(name) for name in self.box.provinces}

    @cached_property
    def lasting_gains(self) -> dict[str, float]:
        return {name: self.gain(name, 1, LATER_CARDS_FOR_BUILDINGS) for name in self.box.provinces}

    def harvest(self, province: str) -> float:
        player = self.player
        allows_village = len(player.harvested) < self.box.figures.villages and self.left > 0
        return harvest_points(player, self.state.tiles[province]) + allows_village * (1 + NEW_VILLAGE * self.left / 2)

    def link(self, province: str, partners: list[str]) -> float:
        """What a ship or villager adds by opening a harvest."""
        return self.harvest(province) / 2 if province in partners and province in self.state.tiles else 0

    def villager_to(self, province: str) -> float:
        if province in self.player.villagers:
            return self.gains[province]
        return self.gains[province] + self.link(province, self.chain_ends)

    @cached_property
    def chain_ends(self) -> list[str]:
        """Where a villager would start a chain, or lengthen one that has nothing left to harvest."""
        player = self.player
        if self.sites.chains():
            return []
        ports = (name for name in player.ships if name in player.villagers)
        return player.ships + [beside for name in ports for beside in self.box.neighbours[name]]

    def ship_to(self, province: str) -> float:
        return self.gains[province] + self.link(province, self.player.villagers)

    def abbot_to(self, province: str) -> float:
        return self.gains[province] + CLOSING * self.box.points[province] * self.soon.get(province, 0)

    def abbot_from(self) -> float:
        if not (start := self.player.abbot):
            return NEW_PIECE * self.left
        return self.gain(start, -1) - CLOSING * self.box.points[start] * self.soon.get(start, 0)

    def fort(self, space: str) -> float:
        return fsum(map(self.lasting_gains.__getitem__, self.box.forts[space])) - KEEP_BUILDING * self.left

    def village(self, province: str) -> float:
        extra = self.box.figures.village_influence
        return self.gain(province, extra, LATER_CARDS_FOR_BUILDINGS) - KEEP_BUILDING * self.left / 2

    def march(self, start: str, end: str) -> float:
        """A step saved may move another villager."""
        return self.villager_to(end) - 0.1 * self.box.steps[start][end]

    def villager_from(self, start: str, steps: int) -> float:
        best = max((self.march(start, end) for end in self.sites.marches(start, steps)), default=-DECISIVE)
        return best + self.gain(start, -1)

    def ship_from(self, start: str) -> float:
        return self.best_harbour + self.gain(start, -1) - self.link(start, self.player.villagers)

    @cached_property
    def best_harbour(self) -> float:
        return max(map(self.ship_to, self.sites.open_harbours()), default=-DECISIVE)

    def marching(self) -> float:
        steps = self.box.figures.villager_steps
        moves = sorted((self.villager_from(start, steps) for start in set(self.player.villagers)), reverse=True)
        return moves[0] + sum(max(0, second) / 3 for second in moves[1:2]) if moves else -DECISIVE

    def sailing(self) -> float:
        moves = sorted(map(self.ship_from, self.player.ships), reverse=True)
        return moves[0] + sum(max(0, second) / 3 for second in moves[1:2]) if moves else -DECISIVE

    def action(self, card: str) -> float:
        """The best that a character could do."""
        player, figures, sites = self.player, self.box.figures, self.sites
        new_piece = NEW_PIECE * self.left
        match card:
            case "admiral":
                placing = self.best_harbour + new_piece if len(player.ships) < figures.ships else -DECISIVE
                return max(placing, self.sailing())
            case "commander":
                open_provinces = sites.open_provinces() if len(player.villagers) < figures.villagers else []
                return max(max(map(self.villager_to, open_provinces), default=-DECISIVE) + new_piece, self.marching())
            case "abbot":
                return max(map(self.abbot_to, sites.abbot_provinces()), default=-DECISIVE) + self.abbot_from()
            case "farmer":
                return max(map(self.harvest, sites.chains()), default=-DECISIVE)
        villages = map(self.village, sites.open_provinces() if sites.has_village_ready() else ())
        return max((*villages, *map(self.fort, sites.fort_spaces())), default=-DECISIVE)

    def card(self, card: str) -> float:
        if card == CASTELLAN:
            return self.calling()
        if card == KING:
            return max(self.action(each) for each in self.player.played if each in ACTIONS) - KING_COST
        return self.action(card)

    def calling(self) -> float:
        players, seat = self.state.players, self.seat
        earned = [0] * len(players)
        for name in self.box.forts[self.state.row[0]]:
            for at, points in enumerate(awards(self.influence.get(name, self.nobody), self.box.points[name])):
                earned[at] += points
        if not self.left:
            totals = [player.score + points for player, points in zip(players, earned, strict=True)]
            return DECISIVE if totals[seat] == max(totals) else -DECISIVE / 2
        spent = [len(player.played) for player in players]
        return CALL_BASE + CALL_LEAD * _lead(earned, seat) + CALL_HAND * _lead(spent, seat)

    def fort_card(self, card: str) -> float:
        """How well the seat stands in the provinces that a card would score."""
        influence, points = self.influence, self.box.points
        return fsum(
            points[name] * _standing(influence.get(name, self.nobody), self.seat, 0) for name in self.box.forts[card]
        )

    def new_card(self, option: str) -> float:
        state = self.state
        if option == KEEP:
            return self.fort_card(state.row[NEWEST])
        if option == PRIVATE:
            return self.fort_card(self.player.private[0])
        seen = {*state.scored, *state.rejected, *state.row[: NEWEST + 1], *self.player.private, *self.player.returned}
        unseen = [self.fort_card(card) for card in self.box.forts if card not in seen]
        return fsum(unseen) / len(unseen)


def _lead(amounts: Sequence[int], seat: int) -> float:
    return amounts[seat] - (sum(amounts) - amounts[seat]) / (len(amounts) - 1)


def _appraiser(guess: MoveOrder, decision: Decision) -> Callable[[str], float]:
    about, new_piece = decision.about, NEW_PIECE * guess.left
    match decision.kind:
        case "card":
            return guess.card
        case "king":
            return guess.action
        case "admiral":
            return lambda option: guess.sailing() if option == MOVE else guess.ship_to(subject(option)) + new_piece
        case "ship":
            return lambda option: 0 if option == DONE else guess.ship_from(subject(option))
        case "sail":
            staying = guess.best_harbour - guess.ship_from(str(about[0]))
            return lambda option: staying if option == DONE else guess.ship_to(subject(option))
        case "commander":
            return lambda option: guess.marching() if option == MOVE else guess.villager_to(subject(option)) + new_piece
        case "villager":
            return lambda option: 0 if option == DONE else guess.villager_from(subject(option), int(about[0]))
        case "march":
            return lambda option: guess.march(str(about[0]), subject(option))
        case "abbot":
            return lambda option: guess.abbot_to(subject(option))
        case "farmer":
            return lambda option: guess.harvest(subject(option))
        case "architect":
            return lambda option: (guess.fort if split(option)[0] == Verb.FORT else guess.village)(subject(option))
        case "new-card":
            return guess.new_card
    return lambda option: guess.fort_card(subject(option))


def rank(position: Position, decision: Decision) -> Sequence[str]:
    ranked = sorted(decision.options, key=_appraiser(MoveOrder(position, decision.seat), decision), reverse=True)
    # What a swap brings is better averaged here than sampled by a search.
    return ranked[:1] if decision.kind in ("new-card", "private-card") else ranked
