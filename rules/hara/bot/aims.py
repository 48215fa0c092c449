"""What each scenario makes things worth to a bot, in points of Versus Arena's energy."""

from collections.abc import Iterable
from functools import lru_cache

from rules.hara.box.named import CALL_OF_THE_VOID, FLU, GUBRIOUS, ICARUS, SPORE
from rules.hara.box.terms import COLOURS, DOJO, Colour
from rules.hara.box.types import Monster
from rules.hara.play import inventory
from rules.hara.play.hooks import Hooks
from rules.hara.play.pieces import find, is_full, of_kind, with_role
from rules.hara.play.scenario import dark_rifts, scenario_of
from rules.hara.play.scenarios.student_of_nature import INSIGHT
from rules.hara.play.scenarios.worth_celebrating import GOONFOLK
from rules.hara.state import Figure, Player, Position, State

Lures = Iterable[tuple[str, float]]
_LEVEL = 1.5


@lru_cache(4096)
def _prices(energy: int, most: int, level: int, weight: float) -> tuple[float, ...]:
    """Of gaining 0 to 10 more on one track. An empty track is the more pressing."""
    gained = (min(amount, most - energy) for amount in range(11))
    return tuple(weight * each * (1.2 - 0.04 * energy) + _LEVEL * (energy < level <= energy + each) for each in gained)


class Aims(Hooks, adds_hooks=True):
    """The defaults suit a fight against Corrupted, with defeats that bring Doom."""

    energy = 0.45
    item = 0.9
    rift = 0.0
    spirit = 0.0
    """Beyond its usual worth."""
    damage = 1.0
    """A point on an enemy Corrupted."""
    defeat = 8.0
    doom = 6.0

    def weight(self, position: Position, player: Player, colour: Colour) -> float:
        return self.energy

    def energy_prices(self, position: Position, player: Player) -> dict[str, tuple[float, ...]]:
        most, level = position.box.figures.most_energy, position.box.figures.level_up
        prices: dict[str, tuple[float, ...]] = {
            colour: _prices(
                player.energy[colour],
                most,
                level * (colour not in player.levels),
                self.weight(position, player, colour),
            )
            for colour in COLOURS
        }
        prices["gold"] = tuple(map(max, *prices.values()))
        return prices

    def bounty(self, position: Position, player: Player, monster: Monster) -> float:
        """Beyond its reward."""
        return 0.15 * monster.attack

    def quarry(self, position: Position, player: Player, figure: Figure) -> tuple[float, float]:
        """The worth of a point of damage to a figure, and of taking its last."""
        return (self.damage, 1.5) if figure.role == "corrupted" else (0.1, 0.5)

    def enemy(self, position: Position, player: Player, other: Player) -> tuple[float, float]:
        """The same for a player."""
        return 0.1, 3.5

    def lures(self, position: Position, player: Player) -> Lures:
        """Spaces to stand on, other than for their cards."""
        return ()

    def standing(self, position: Position, side: int) -> float:
        """How well a side is doing at the scenario's own business."""
        state = position.state
        doom = state.doom * (1 + state.doom / max(1, scenario_of(state).doom_limit(state)))
        return -self.damage * health_to_go(position, side) - self.doom * doom


def health_to_go(position: Position, side: int) -> int:
    """Of the Corrupted who oppose a side, counting those still to come."""
    state, total = position.state, 0
    for foe in state.foes:
        bar, figure = position.box.corrupted[foe].health, find(state, foe)
        if figure is None:
            total += 0 if foe in state.fallen else (bar + 1) * len(state.players)
        elif figure.side != side:
            total += figure.health + bar * (figure.resilience - 1) + figure.resilience
    return total


def _home(position: Position, player: Player) -> Lures:
    return [(DOJO, 25.0)] if is_full(position, player) else []


def _closable(position: Position, player: Player, worth: float) -> Lures:
    """Dark Rifts, by the chance of closing them."""
    state = position.state
    if not scenario_of(state).may_close_dark_rifts(position, player):
        return []
    odds = min(1.0, (7 + player.spirit + 3 * player.dreamstones - scenario_of(state).dark_rift_rating) / 6)
    untried = [rift for rift in dark_rifts(state) if not state.turn.has_spent("seal", rift.id)]
    rest = [(DOJO, worth * 0.5)] if odds < 0.6 and untried else []
    return [(rift.space, worth * odds) for rift in untried if odds > 0.3] + rest


def _creeping(state: State, worth: float) -> float:
    """What the Dark Rifts on their way to the Dojo will cost."""
    return sum(worth * max(0.15, 1.1 - 0.17 * state.geography[DOJO][rift.space]) for rift in dark_rifts(state))


class Race(Aims):
    energy = 1.0
    defeat = 3.0

    def lures(self, position: Position, player: Player) -> Lures:
        return _home(position, player)

    def standing(self, position: Position, side: int) -> float:
        return 0.0


class QuenchingSteel(Race):
    def weight(self, position: Position, player: Player, colour: Colour) -> float:
        return 1.0 if player.side else 0.4

    def quarry(self, position: Position, player: Player, figure: Figure) -> tuple[float, float]:
        return (1.0, 4.0) if figure.kind == GUBRIOUS and not player.side else (0.2, 2.0)

    def enemy(self, position: Position, player: Player, other: Player) -> tuple[float, float]:
        return (0.9, 6.0) if inventory.held(other, FLU) else (0.1, 2.5)

    def lures(self, position: Position, player: Player) -> Lures:
        calls = [
            (space, 3.0 if player.side else 9.0)
            for space, card in position.state.cards.items()
            if card == CALL_OF_THE_VOID
        ]
        home = [(DOJO, 12.0)] if inventory.held(player, FLU) else []
        return [*calls, *(_home(position, player) if player.side else home)]

    def standing(self, position: Position, side: int) -> float:
        state = position.state
        if side:
            return 0.0
        holder, gubrious = inventory.holder_of(state, FLU), find(state, GUBRIOUS)
        sword = 0.0
        if gubrious:
            sword = -4 - gubrious.health
        elif holder is not None:
            sword = -0.5 * holder.health if holder.side else 8
        return 20.0 * state.doom + sword


class WorthCelebrating(Aims):
    energy, item, damage, spirit, defeat, doom = 0.3, 3.5, 0.15, 0.15, 14.0, 9.0

    def lures(self, position: Position, player: Player) -> Lures:
        presents = min(len(inventory.loose(position, player)), 2 * len(position.state.players) - position.state.tally)
        rest = [(DOJO, 1.5 * presents)] if player.spirit < 3 else []
        return [(GOONFOLK, min(presents, 1 + player.spirit / 3) * (1.5 + position.state.round / 3)), *rest]

    def standing(self, position: Position, side: int) -> float:
        state = position.state
        held = sum(len(inventory.loose(position, player)) for player in state.players)
        spare = min(held, 2 * len(state.players) - state.tally)
        return super().standing(position, side) + 8 * state.tally + 2.8 * spare


class Reforged(Aims):
    energy, damage, doom = 0.4, 0.4, 3.0

    def bounty(self, position: Position, player: Player, monster: Monster) -> float:
        new = monster.deck != "dusk" and any(not e.done and monster.deck not in e.feats for e in player.quests)
        return 6.0 * new

    def standing(self, position: Position, side: int) -> float:
        state = position.state
        carried = sum(each.carrying is not None for each in state.figures)
        feats = sum(len(taken.feats) for taken in state.players[0].quests)
        return super().standing(position, side) + 6 * feats - 3 * carried


class TheCure(Aims):
    energy, rift, damage, defeat = 0.6, 3.5, 0.8, 6.0

    def bounty(self, position: Position, player: Player, monster: Monster) -> float:
        return 4.0 * monster.boss

    def quarry(self, position: Position, player: Player, figure: Figure) -> tuple[float, float]:
        return (self.damage, 4.0) if figure.role == "corrupted" else (0.1, 0.5)

    def enemy(self, position: Position, player: Player, other: Player) -> tuple[float, float]:
        return 0.25, 5.0

    def standing(self, position: Position, side: int) -> float:
        state, cards = position.state, position.box.corrupted
        foes = (each for each in with_role(state, "corrupted") if each.side != side)
        return 4.0 * (state.doom if side else state.tally) + sum(cards[e.kind].health - e.health for e in foes) * 0.8


class RiftGuardian(Aims):
    energy, spirit = 1.3, 0.05

    def quarry(self, position: Position, player: Player, figure: Figure) -> tuple[float, float]:
        return 1.5, 10.0

    def standing(self, position: Position, side: int) -> float:
        return super().standing(position, side) - 1.5 * sum(each.health for each in with_role(position.state, "rival"))


class SomethingWicked(Aims):
    def quarry(self, position: Position, player: Player, figure: Figure) -> tuple[float, float]:
        return (1.5, 2.0) if figure.role == "dark-rift" else (self.damage, 1.5)

    def standing(self, position: Position, side: int) -> float:
        state = position.state
        rifts = sum(2 + 1.5 * rift.health for rift in dark_rifts(state))
        return super().standing(position, side) - rifts + 0.5 * len(with_role(state, "station"))


class ValleyOfDeath(Aims):
    energy, defeat = 0.5, 9.0

    def enemy(self, position: Position, player: Player, other: Player) -> tuple[float, float]:
        return (0.7, 5.0) if other.side or other.champion == ICARUS else (0.1, 2.0)

    def standing(self, position: Position, side: int) -> float:
        state = position.state
        marks = (each for each in state.players if each.side != side and (each.side or each.champion == ICARUS))
        wounds = sum(position.box.figures.health - each.health for each in marks)
        return 11.0 * (state.doom if side else state.tally) + 0.6 * wounds


class SternerStuff(Aims):
    energy, damage, spirit = 1.0, 0.7, 0.15

    def lures(self, position: Position, player: Player) -> Lures:
        row = position.state.geography[DOJO]
        rifts = [(space, worth * (1.25 - 0.15 * row[space])) for space, worth in _closable(position, player, 7.0)]
        return [
            *(each for each in rifts if each[0] != DOJO),
            *(_home(position, player) if position.state.fallen else ()),
        ]

    def standing(self, position: Position, side: int) -> float:
        return super().standing(position, side) - _creeping(position.state, 6.0)


class MorbidCuriosity(Aims):
    spirit = 0.2

    def quarry(self, position: Position, player: Player, figure: Figure) -> tuple[float, float]:
        return (self.damage, 8.0) if figure.item else super().quarry(position, player, figure)

    def lures(self, position: Position, player: Player) -> Lures:
        return _closable(position, player, 8.0)

    def standing(self, position: Position, side: int) -> float:
        state = position.state
        return super().standing(position, side) + 8 * state.tally + 16 * bool(inventory.holder_of(state, FLU))


class StudentOfNature(Aims):
    damage = 0.9

    def enemy(self, position: Position, player: Player, other: Player) -> tuple[float, float]:
        return (0.6, 6.0) if other.side else (0.1, 2.0)

    def lures(self, position: Position, player: Player) -> Lures:
        short = INSIGHT - sum(player.tokens)
        if not player.side or short <= 0:
            return []
        wanted = 3.5 * player.spores < short + 1 and player.spirit
        spores = [(each.space, 3.0) for each in of_kind(position.state, SPORE) if wanted and each.space != player.space]
        return [*spores, (DOJO, 2.0 * player.spores)]

    def standing(self, position: Position, side: int) -> float:
        state = position.state
        hunters = state.team(1)
        if not side:
            return 11.0 * state.doom + 0.4 * sum(position.box.figures.health - each.health for each in hunters)
        tokens = [min(INSIGHT, sum(each.tokens)) for each in hunters]
        spores = sum(min(3.5 * each.spores, INSIGHT - held) for each, held in zip(hunters, tokens, strict=True))
        insight = 1.2 * sum(tokens) + 4 * tokens.count(INSIGHT) + 0.8 * spores
        return insight - self.damage * health_to_go(position, side)


class MoreOfAnArt(Aims):
    damage, defeat = 1.5, 30.0

    def weight(self, position: Position, player: Player, colour: Colour) -> float:
        return 1.9 if colour == "green" else 0.3


class Whispers(Aims):
    doom, defeat, spirit = 2.0, 5.0, 0.1


class SeedsOfDoubt(Aims):
    doom, defeat = 3.5, 2.0

    def lures(self, position: Position, player: Player) -> Lures:
        return [each for each in _closable(position, player, 4.0) if each[0] != DOJO]

    def standing(self, position: Position, side: int) -> float:
        return super().standing(position, side) - _creeping(position.state, 6.0)


class HelloDarkness(Aims):
    spirit = 0.35

    def lures(self, position: Position, player: Player) -> Lures:
        return _closable(position, player, 7.0)

    def standing(self, position: Position, side: int) -> float:
        return super().standing(position, side) - 8 * len(dark_rifts(position.state))


_AIMS: dict[str, Aims] = {
    "arena": Race(),
    "1": QuenchingSteel(),
    "2": WorthCelebrating(),
    "3": Reforged(),
    "5": TheCure(),
    "6": RiftGuardian(),
    "7": SomethingWicked(),
    "8": ValleyOfDeath(),
    "9": SternerStuff(),
    "10": MorbidCuriosity(),
    "11": StudentOfNature(),
    "12": MoreOfAnArt(),
    "13": Whispers(),
    "15": SeedsOfDoubt(),
    "16": HelloDarkness(),
}
_USUAL = Aims()


def aims_of(state: State) -> Aims:
    return _AIMS.get(state.scenario, _USUAL)
