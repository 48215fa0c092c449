"""Rough prices in VP, for one player at one moment."""

from rules.tapestry.box.terms import BUILDINGS, LAST_INCOME, LAST_SPACE, MIDDLE, RESOURCES, TOP, Measure
from rules.tapestry.box.types import Power, TapestryCard
from rules.tapestry.box.vocabulary import Deal, Effect, Icon, leaves, parse
from rules.tapestry.play import achievements, costs, masterpieces, measures, powers, tapestries, tech, territory, tracks
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Position, Tech

_RESOURCE = (7.0, 7.0, 6.0, 5.0, 3.8, 0.0)
"""By era: one spent early builds the income that pays later."""
_OWN_TRACK = {"coin": "technology", "worker": "science", "food": "exploration", "culture": "military"}
_GROWTH: dict[Measure | None, float] = {"tech": 0.5, "territory": 0.5, "tile": 0.3}
"""How much a count tends to rise from one income turn to the next."""
_EVENTS_AN_ERA = {
    "collect": 1.0,
    "enter-tier": 2.0,
    "gain-tapestry": 2.0,
    "place-building": 3.0,
    "upgrade": 1.7,
    "cover-impassable": 3.0,
}
_PERKS = {"free-bonuses": 12.0, "no-prerequisites": 2.0}
_LATE_LANDMARK = 10.0
NEARNESS = (1.0, 0.62, 0.42, 0.29, 0.2, 0.13, 0.08, 0.05, 0.02, *[0.0] * 140)
"""What an area is worth of its reward, by the plots that it lacks."""


class Prices:
    def __init__(self, position: Position, seat: int) -> None:
        self.position, self.seat, self.box, self.state = position, seat, position.box, position.state
        self.player = player = position.state.players[seat]
        self.era = era = player.era
        pending = self.state.turn_kind == "income" and self.state.active == seat
        self.scorings = min(4, LAST_INCOME - era + pending)
        self.collections = max(0, LAST_INCOME - 1 - era + (pending and era < LAST_INCOME))
        self.plays_on = era >= LAST_INCOME - 1 and powers.has_perk(position, seat, "late-advances")
        self.resource = _RESOURCE[min(era, LAST_INCOME - self.plays_on)]
        self.collected = sum(_RESOURCE[LAST_INCOME - self.collections :])
        """The worth of one more resource in each income to come."""
        self._known: dict[str, float] = {}

    def of(self, benefit: str) -> float:
        """A benefit's price. It is remembered, which also stops a price from depending on itself."""
        if (known := self._known.get(benefit)) is None:
            self._known[benefit] = 0.0
            known = self._known[benefit] = self._effect(parse(benefit))
        return known

    def _effect(self, effect: Effect) -> float:
        if isinstance(effect, Icon):
            if effect.verb in ("vp", "score-city"):
                return measures.vp_of(self.position, self.seat, effect)
            times = effect.count * (measure(self.position, self.seat, effect.per) if effect.per else 1)
            return self._verb(effect) * (1 if effect.verb in ("explore-new-space", "stream") else times)
        if isinstance(effect, Deal):
            return max(0.0, self.of(effect.reward.text) - self.price(effect)) * costs.can_pay(self.player, effect.price)
        if effect.joint == "neighbours":
            return 0.0
        worths = [self.of(part.text) for part in effect.parts]
        return max(worths) if effect.joint == "or" else sum(worths)

    def price(self, deal: Deal) -> float:
        each = {"tile": 0.8, "tapestry": 1.5 + self.collections, "tech": 1.0 + 1.5 * self.scorings}
        return sum(part.amount * each.get(part.what, self.resource) for part in deal.price)

    def _verb(self, icon: Icon) -> float:
        name, player, resource, scorings = icon.verb, self.player, self.resource, self.scorings
        if name in RESOURCES or name == "any":
            return resource * (1.05 if name == "any" else 1.0)
        if name in BUILDINGS:
            return self.building(name)
        match name:
            case "building":
                return max(map(self.of, BUILDINGS))
            case "lose":
                return -resource
            case "tile":
                return 0.8 if len(player.tiles) > 1 else 1.6
            case "tapestry":
                return 1.0 + self.collections * (0.6 if player.hand else 1.5)
            case "explore" | "explore-new":
                return (3.2 + 0.9 * resource) * (bool(player.tiles) or name != "explore" or 0.7)
            case "conquer":
                icons = 0.5 + (player.built["armory"] > 1) + (player.built["armory"] > 3)
                possible = player.outposts and (
                    icon.how == "anywhere" or territory.conquerable(self.position, self.seat)
                )
                return (6.5 + icons * scorings + resource * (icon.how == "both-dice")) * bool(possible)
            case "invent":
                return scorings * (1.8 + (player.built["market"] > 1) + (player.built["market"] > 3)) + 5.0 * (
                    not player.tech
                )
            case "upgrade":
                rising = (card for card in player.tech if tech.can_rise(self.position, self.seat, card))
                return max((self.tech_benefit(card.card, card.row + 1) for card in rising), default=0.0)
            case "circle" | "square":
                row = MIDDLE if name == "circle" else TOP
                return max((self.tech_benefit(card.card, row) for card in player.tech if card.row == row), default=2.0)
            case "advance" | "advance-free-bonus" | "advance-bare" | "regress" | "regress-no-bonus":
                among = icon.how.split("/") if icon.how else self.state.tracks
                moves = tracks.steps(self.position, self.seat, among, 1 if name.startswith("advance") else -1)
                return max((self.move(move, bare=name.endswith("bare")) for move in moves), default=0.0)
            case "repeat":
                return max((self.space(*each) for each in tracks.standing(player, self.state.tracks)), default=0.0)
            case "landmark":
                return self.landmark(icon.how)
            case "overplay":
                return 11.0 * bool(player.hand) * tapestries.has_era_card(self.position, self.seat)
            case "explore-space":
                return 16.0 * bool(player.space_tiles)
            case "broadcast":
                return max(
                    (self.of(self.box.masterpieces[each].benefit) for each in masterpieces.ready(player)), default=0.0
                )
        return {
            "research": 3.5 + 1.5 * resource,
            "research-bare": 1.0 + 0.5 * resource,
            "research-beyond": 4.0,
            "space-tile": 2.0,
            "explore-new-space": 22.0,
            "civilization": 7.0 * scorings,
            "create": 8.0 * scorings,
            "inspire": 4.0 * scorings * (len(player.inspired) < len(BUILDINGS)),
            "stream": 20.0,
            "restart": 3.0,
            "tile-benefit": resource,
        }.get(name, 0.0)

    def icons(self, text: str) -> float:
        """The worth of having these uncovered for the income turns to come."""
        worth = 0.0
        for icon in leaves(parse(text)):
            if icon.verb in ("vp", "score-city"):
                growth = 1.6 if icon.verb == "score-city" else _GROWTH.get(icon.per, 0.0)
                worth += self.scorings * (measures.vp_of(self.position, self.seat, icon) + growth * self.scorings)
            elif self.collections:
                worth += icon.count * self.collected
        return worth

    def building(self, name: str) -> float:
        ahead = [self.box.income[name][at] for at in self.player.covered_spaces(name)[:2]]
        if not ahead:
            return 0.0
        later = 0.2 * self.icons(ahead[1].pays) if len(ahead) > 1 and self.collections else 0.0
        return 0.8 * self.icons(ahead[0].pays) + later + self.plot

    @property
    def plot(self) -> float:
        return 0.13 * self.resource + 0.1 * self.line

    @property
    def line(self) -> float:
        """The worth of a full row or column."""
        return self.scorings * (1.3 + self.player.built["house"] // 2)

    def landmark(self, name: str) -> float:
        if name not in self.state.landmarks:
            return 0.0
        if set_aside := self.box.capitals[self.player.capital].set_aside:
            return self.of(set_aside)
        return self.plot * "".join(self.box.landmarks[name].shape).count("X") + _LATE_LANDMARK * self.player.playing_on

    def tech_benefit(self, card: str, row: int) -> float:
        return self.of(tech.benefit(self.box, card, row))

    def tech_card(self, name: str) -> float:
        reachable = tech.meets_prerequisite(self.position, self.seat, Tech(name))
        return self.tech_benefit(name, MIDDLE) + (0.6 if reachable else 0.3) * self.tech_benefit(name, TOP)

    def space(self, track: str, number: int) -> float:
        if not number:
            return 0.0
        space = self.box.space(track, number)
        return self.of(space.benefit) + (self.of(space.bonus) if space.bonus else 0.0)

    def move(self, move: tracks.Move, *, bare: bool = False) -> float:
        track, start, end = move
        worth = (end - start) * (0.6 + 0.12 * end) + (0.0 if bare else self.space(track, end))
        for space in self.box.tracks[track].landmark_spaces:
            if start < space <= end:
                worth += self.landmark(self.box.track_landmarks[track, space])
        if end == LAST_SPACE:
            worth += achievements.on_offer(self.position, self.seat, "track") or 0
        return worth

    def power(self, power: Power) -> float:
        """The worth of a tapestry card or space tile taking effect."""
        worth = self.of(power.now) + (9.0 if power.script else 0.0) - 4.0 * len(power.bans)
        worth += sum(self.of(benefit) * _EVENTS_AN_ERA.get(trigger, 1.2) for trigger, benefit in power.on.items())
        return worth + sum(_PERKS.get(perk, 3.0) for perk in power.perks)

    def charms(self, card: TapestryCard) -> float:
        """What a card's charms would add to it, if it were played on the next era that is open."""
        era = min(self.era + (self.state.turn_kind != "income"), LAST_INCOME - 1)
        return self.of(card.left) * (era > 2 or bool(self.player.mat[0])) + self.of(card.right) * (
            era < LAST_INCOME - 1
        )

    def card(self, name: str) -> float:
        card = self.box.tapestry_cards[name]
        return self.power(card) + (self.charms(card) if card.left or card.right else 0.0)

    def need(self, resource: str) -> float:
        """How badly one more is wanted, to choose between resources."""
        tokens = self.player.tokens.get(_OWN_TRACK[resource], ())
        at = max((each for each in tokens if each < LAST_SPACE), default=0)
        return (0.6 + (at >= 2) + 0.12 * at + 1.5 * (at >= 8)) / (self.player.stock[resource] + 0.7)
