"""The general rules, restated apart from the code and checked at every blow, landing, defeat and decision."""

from collections import Counter

from rules.hara.box import vocabulary as do
from rules.hara.box.terms import COLOURS, VOID
from rules.hara.play import actions, activations, combat, defeat, effects, encounters, movement, rounds
from rules.hara.play.pieces import carrier_of, credited, find, is_present, of_kind, with_role
from rules.hara.state import Figure, Player

PRIMARY = {"ayako": ["red"], "ghuus": ["blue"], "thel": ["green"], "soff": ["red"], "leaf": ["green"]}
DECLINE = {
    "act": "end", "activation": "skip", "aim": "skip", "revoke": "skip", "recall": "skip", "recast": "skip",
    "armour": "skip", "swap": "skip", "spore": "skip", "pay": "no", "offering": "no", "accept-anima": "no",
    "accept-gift": "no", "boost": "boost:0", "absorb": "absorb:0", "challenge": "spirit:0",
}  # fmt: skip
DOOMED_BY_DEFEAT = ("2", "3", "4", "6", "9", "10", "14", "16")
SUPPLY = {"dark-rift": 6, "globlin": 6, "station": 6, "forgeling": 3}


def ban(state, source, target):
    """The scenario's rule against this blow, if it has one."""
    kind, by, player = getattr(target, "kind", ""), getattr(source, "kind", ""), credited(state, source)
    champion = getattr(target, "champion", "")
    bans = {
        "Monsters hurt only players": isinstance(source, str) and not champion,
        "Dark Rifts fall only to Icarus in 7": kind == "dark-rift"
        and (state.scenario, getattr(source, "champion", "")) != ("7", "icarus"),
        "4": by == "witch-king" and champion,
        "6": kind == "soff" and not state.unsealed,
        "7": (kind == "witch-king" and of_kind(state, "dark-rift"))
        or (by == "witch-king" and champion == "icarus" and of_kind(state, "station")),
        "8": state.round <= 2 and champion and player,
        "11": kind == "enoki" and not (player and sum(player.tokens) >= 9),
        "12": kind == "ophion" and not state.unsealed,
    }
    return next((name for name, holds in bans.items() if holds and (name == state.scenario or len(name) > 2)), "")


class Referee:
    """Stands on each rule's one road. `seen` counts what it has judged."""

    def __init__(self, patch):
        self.seen = Counter()
        roads = {
            combat: ("hit", "pin"),
            movement: ("land",),
            defeat: ("defeat_player", "defeat_figure"),
            activations: ("activate",),
            actions: ("expose",),
            encounters: ("rift_closes",),
            effects: ("resolve",),
            rounds: ("take_turn",),
        }
        for module, names in roads.items():
            for name in names:
                patch.setattr(module, name, self._on(name, getattr(module, name)))
        patch.setitem(effects.RESOLVERS, do.Attack, self._on("attack", effects.RESOLVERS[do.Attack]))

    def _on(self, name, rule):
        def watched(*given, **named):
            self.seen[name] += 1
            return getattr(self, name)(rule(*given, **named), *given, **named)

        return watched

    def begin(self, play):
        self.pins = {player.seat for player in play.state.players if player.pinned}
        self.held = self.active = None
        self.wounded, self.indiscriminate, self.cards = set(), [False], []

    def take_turn(self, flow, play, player):
        self.held, self.active = player.seat in self.pins, (player, player.defeats)
        self.pins.discard(player.seat)
        assert player.pinned == self.held, "a pin is for the next turn"
        self.wounded.clear()
        yield from flow
        self.active = None

    def pin(self, _, play, player, cause):
        self.pins.add(player.seat)

    def land(self, flow, play, body, space, transported=False):
        state = play.state
        assert carrier_of(state, body) is None, "whoever is carried goes nowhere alone"
        if isinstance(body, Player) and state.turn.seat == body.seat:
            assert transported or not self.held, "a pin stops every move"
        ame, defeats = find(state, "ame"), getattr(body, "defeats", 0)
        deadly = isinstance(body, Player) and ame and ame.space == space
        yield from flow
        assert not deadly or body.defeats > defeats, "whoever lands on Ame is defeated"

    def attack(self, flow, play, player, effect, cause):
        self.indiscriminate.append(effect.targets == "everything" and player)
        yield from flow
        self.indiscriminate.pop()

    def hit(self, flow, play, source, target, damage, **how):
        state, banned = play.state, ban(play.state, source, target)
        if isinstance(target, str):
            if state.turn.seat is None:
                assert target in self.wounded or target not in state.turn.wounds, "wounds close as the turn ends"
                self.wounded.add(target)
            return (yield from flow)
        if getattr(source, "side", VOID) == target.side != VOID:
            assert self.indiscriminate[-1] is source, "teammates never hurt each other"
        health = target.health
        fell = yield from flow
        assert not (banned and (fell or target.health < health)), f"the ban {banned!r} holds by every road"
        return fell

    def defeat_figure(self, flow, play, figure, source):
        state = play.state
        if (state.scenario, figure.kind) == ("4", "gubrious"):
            assert getattr(source, "champion", "") == "ghuus" or source.kind == "witch-king"
        if figure.kind == "forgeling":
            assert isinstance(source, Player | Figure), "Monsters never hurt companions"
        yield from flow

    def defeat_player(self, flow, play, player, source, spared=False):
        state = play.state
        doom, points, before = state.doom, state.doom + state.tally, dict(player.resources)
        energy, pieces = dict(player.energy), [each for each in state.figures if each.owner == player.seat]
        self.cards.append(None)
        yield from flow
        self.cards.pop()
        assert player.energy == {colour: max(0, energy[colour] - (not spared)) for colour in COLOURS}
        assert (player.space == "dojo") != spared
        assert not (player.anima or player.spores or carrier_of(state, player))
        assert all(is_present(play, each) for each in pieces), "companions outlast their owner"
        kept = {"hydro": max(0, before.get("hydro", 0) - 1), "bullet": before.get("bullet"), "life": 0}
        assert all(player.resources[what] == kept[what] for what in kept if what in before)
        if state.scenario in DOOMED_BY_DEFEAT or (state.scenario, player.side) == ("11", 1):
            assert state.doom == doom + 1, "a defeat by any road is Doom"
        if state.scenario in ("5", "8"):
            scores = state.scenario == "5" or player.side == 1 or player.champion == "icarus"
            assert state.doom + state.tally == points + scores, "a defeat by any road scores"

    def activate(self, flow, play, player, name):
        assert name not in player.used, "a card works once a turn"
        if self.active and self.active[0] is player:
            assert player.defeats == self.active[1], "a defeat ends the turn"
        self.cards.append((player, player.defeats, play.box.abilities[name].name))
        yield from flow
        self.cards.pop()

    def resolve(self, flow, play, player, listed, cause):
        if listed and self.cards and (card := self.cards[-1]) and (card[0], card[2]) == (player, cause):
            assert player.defeats == card[1], "a defeat ends the card"
        yield from flow

    def expose(self, flow, play, player, figure):
        assert is_present(play, figure), "only a Corrupted in play has a weakness"
        yield from flow

    def rift_closes(self, flow, play, player, space, card, passed):
        hydro, defeats = player.resources.get("hydro"), player.defeats
        yield from flow
        if hydro is not None and player.defeats == defeats:
            assert player.resources["hydro"] >= min(5, hydro + 1), "any Rift closed gives Hydro"

    def decision(self, play, decision):
        state = play.state
        if decision.kind in DECLINE:
            assert DECLINE[decision.kind] in decision.options, "a 'may' can be declined"
        assert all(len(of_kind(state, kind)) <= most for kind, most in SUPPLY.items())
        assert sum(bool(player.anima) for player in state.players) + len(state.allies) <= 3
        assert sum("elemental" in each.kind for each in with_role(state, "companion")) <= 1
        for player in state.players:
            assert 0 <= player.health <= (10 - len(player.tokens) if state.scenario == "16" else 10)
            assert all(0 <= count <= 10 for count in (player.spirit, *player.energy.values()))
            assert player.spores <= 1 or state.scenario == "11"
            if decision.kind == "act":
                assert all(colour in player.levels for colour in COLOURS if player.energy[colour] >= 5)
                full = any(player.energy[colour] == 10 for colour in PRIMARY.get(player.champion, COLOURS))
                assert not full or "ultimate" in player.levels, "energy by any road pays its levels"
                assert len(set(player.levels)) == len(player.levels), "no threshold pays twice"
