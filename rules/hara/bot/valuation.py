"""What a position is worth. The weights are fitted to Versus Arena; `aims` adds what a scenario is about."""

from collections.abc import Sequence

from rules.core.decision import Decision
from rules.core.evaluator import Effort
from rules.core.fitted import FittedEvaluator, Recipe
from rules.core.result import Result
from rules.hara.bot import kit, move_order
from rules.hara.bot.aims import aims_of
from rules.hara.bot.goals import Goal, goals, pursue
from rules.hara.box import deeds
from rules.hara.box.named import AYAKO, GHUUS, ICARUS, SOFF, THEL
from rules.hara.box.terms import COLOURS, DOJO
from rules.hara.box.types import Box
from rules.hara.play.pieces import carrier_of, companions, total_energy, with_role
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Figure, Player, Position, State

PACE = 2.5
"""The energy that an unplayed turn counts for."""
WIN = 40.0
_TABLES = (2, 3, 2, 4, 2, 6, 2, 3, 2, 5)
_CHAMPIONS = (AYAKO, GHUUS, ICARUS, THEL, SOFF, "leaf")


def turns_left(state: State, seat: int) -> int:
    waiting = state.phase == "turn" and state.order.index(seat) >= state.place
    return scenario_of(state).last_round - state.round + waiting


class HaraEvaluator(FittedEvaluator[State, Box]):
    beginner = Effort(width=1)
    banked_words = "energy gained"
    beyond_own = "the goal, and how others stand"
    costly = 3.0
    themes = {
        "the turns still to come": "constant|turns left|energy to come",
        "Health": "health|frailty",
        "Spirit and Dreamstones": "spirit|dreamstones",
        "levels and their cards": "learned|level|ultimate|imbalance|full tracks",
        "items": "item",
        "your champion's own resources": "hydro|bullets|mana|growth|heat|leaning|anima|companions",
        "targets within reach next turn": "prospect|way home|wealth|from the dojo",
        "the card halves that are up next turn": "steps|damage",
    }
    easy = Effort(width=2)
    normal = Effort(width=5, lines=10, samples=2)
    hard = Effort(width=10, lines=400, samples=4)
    # Playing on by rule of thumb past this turn judges worse than the valuation does.
    turn_share, horizon, prior = 0.9, 1, 4.0
    finalists = 3
    stages = 4
    recipe = Recipe(
        tables=[(seats, {"edition": "1" if at % 5 == 2 else "2"}) for at, seats in enumerate(_TABLES)],
        generations=1,
        games=450,
        sweeps=3,
        stray=0.02,
        foresight=0.4,
        caution=4000.0,
    )
    guesses = {
        "constant": 0.0,
        "turns left": PACE,
        "turns left × rivals": 0.0,
        # Without these, a champion's own strength would be put down to its resources.
        **{f"turns left as {champion}": 0.0 for champion in _CHAMPIONS},
        # The tracks are short, so a lead shrinks. Without this, levels would take the blame.
        "energy to come": 0.0,
        "health": 0.1,
        "frailty": -0.05,
        "spirit": 0.08,
        "cards learned": 1.2,
        "towards a level": 0.1,
        "ultimate": 1.0,
        "imbalance": -0.3,
        "full tracks": -0.3,
        "item uses": 0.3,
        "dreamstones": 0.4,
        "hydro": 0.3,
        "bullets": 0.35,
        "mana": 0.15,
        "growth": 0.15,
        "heat": 0.0,
        "leaning to life": 0.05,
        "leaning to death": 0.05,
        "anima": 0.8,
        "companions near": 0.4,
        "best prospect": 0.5,
        "next prospect": 0.2,
        "third prospect": 0.1,
        "contested prospect": -0.1,
        "prospect after a shift": 0.0,
        "wealth near": 0.05,
        "from the dojo": 0.0,
        "steps": 0.05,
        "damage at hand": 0.05,
        "damage": 0.1,
        "damage far off": 0.05,
        "way home": -0.3,
    }

    def turn(self, state: State) -> int:
        return (
            1 + len(state.players) * (state.round - (state.phase == "turn")) + state.place - (state.phase == "muster")
        )

    def rank(self, position: Position, decision: Decision) -> Sequence[str]:
        return move_order.rank(position, decision)

    def stage(self, position: Position, seat: int) -> int:
        left = turns_left(position.state, seat)
        return 0 if left > 7 else 1 if left > 3 else 2 if left else 3

    def banked(self, position: Position, seat: int) -> float:
        player, aims = position.state.players[seat], aims_of(position.state)
        return sum(player.energy[colour] * aims.weight(position, player, colour) for colour in COLOURS)

    def outcome(self, position: Position, scores: Sequence[int], seat: int) -> float:
        """A race that ends early is scored as if it had gone on."""
        state = position.state
        home = scores[seat] == 3 * position.box.figures.most_energy and state.players[seat].space == DOJO
        return scores[seat] + PACE * (scenario_of(state).last_round - state.round + home)

    def features(self, position: Position, seat: int) -> Sequence[float]:
        state, figures = position.state, position.box.figures
        player, left = state.players[seat], turns_left(state, seat)
        if not left or player.champion is None:
            return [1.0] + [0.0] * (len(self.guesses) - 1)
        row, resources, energy = state.geography[player.space], player.resources, player.energy
        wanted = goals(position, player)[:6]
        wary = any(goal.closest for goal in wanted)
        ahead = kit.outlook(kit.kit_of(kit.profiles(position, player)), figures.activations, wary)
        edge, reserve = figures.anima_damage * bool(player.anima) - player.spores, kit.reserve(position, player)
        prospects = [pursue(goal, row[goal.space], kit.Blow(), ahead, edge, reserve) for goal in wanted]
        best, second, third, *_ = sorted([*prospects, 0.0, 0.0, 0.0], reverse=True)
        contested = bool(prospects) and best > 0 and _is_near_a_rival(state, player, wanted[prospects.index(best)])
        total, top = total_energy(player), 3 * figures.most_energy
        racing = aims_of(state).weight(position, player, "red") >= 1
        ultimate = any(position.box.abilities[name].tier == "ultimate" for name in player.hand)
        helpers = companions(state, player)
        return (
            1.0,
            left,
            left * min(3, len(state.players) - 1),
            *[left * (player.champion == champion) for champion in _CHAMPIONS],
            racing * (top - total),
            player.health,
            max(0, 6 - player.health) ** 2,
            player.spirit,
            len(player.levels) - ("ultimate" in player.levels),
            sum(energy[colour] ** 2 / 5 for colour in COLOURS if colour not in player.levels),
            ultimate + 1.5 * any(each.card for each in helpers),
            racing * (total / 3 - min(energy.values())),
            racing * sum(each == figures.most_energy for each in energy.values()),
            sum(each.charges or 3 for each in player.items),
            min(player.dreamstones, 3),
            resources.get("hydro", 0),
            resources.get("bullet", 0),
            resources.get("mana", 0),
            resources.get("growth", 0),
            resources.get("heat", 0),
            max(0, resources.get("life", 0)),
            max(0, -resources.get("life", 0)),
            player.anima is not None,
            sum(1 / max(1, row[each.space]) for each in helpers),
            min(best, 8.0),
            min(second, 6.0),
            min(third, 5.0),
            min(best, 8.0) * contested,
            min(best, 8.0) * ((scenario_of(state).last_round - left) % 2 == 0),
            sum([min(goal.worth, 6.0) / (2 + row[goal.space]) for goal in wanted]),
            min(row[DOJO], 6),
            ahead.steps[-1],
            *ahead.damage[-1][0:5:2],
            racing * row[DOJO] * max(0, total - top + 5) / 5,
        )

    def value(self, position: Position, seat: int) -> float:
        state = position.state
        if not scenario_of(state).rolls:
            return super().value(position, seat)
        aims, side = aims_of(state), state.players[seat].side
        total = aims.standing(position, side) - (
            aims.standing(position, 1 - side) if scenario_of(state).side_names else 0
        )
        for player in state.players:
            worth = self.worth(position, player.seat) - PACE * turns_left(state, player.seat)
            worth += aims.spirit * (player.spirit + 3 * player.dreamstones) - aims.defeat * peril(position, player)
            total += worth if player.side == side else -0.6 * worth
        return total

    def final_value(self, position: Position, result: Result, seat: int) -> float:
        state = position.state
        sign = 1 if seat in result.winners else 0 if scenario_of(state).side_names and not result.winners else -1
        haste = PACE * (scenario_of(state).last_round - state.round)
        return (self.value(position, seat) if scenario_of(state).rolls else 0) + sign * (WIN + haste)


def _is_near_a_rival(state: State, player: Player, goal: Goal) -> bool:
    row = state.geography[goal.space]
    return any(row[other.space] <= 3 for other in state.players if other.side != player.side)


def peril(position: Position, player: Player) -> float:
    """Roughly the chance that the Corrupted defeat a player, or as good as, before the player can act again."""
    state, expected, risk = position.state, 0.0, 0.0
    for figure in with_role(state, "corrupted"):
        if figure.side != player.side and not scenario_of(state).protection(position, figure, player):
            for damage, chance in _blows(position, figure, player):
                expected += damage * chance
                risk += 1.3 * chance * (damage >= player.health + player.shield)
    for figure in with_role(state, "rival"):
        expected += 2.5 * (state.geography[figure.space][player.space] <= 4)
    margin = max(0.0, 5 + expected - player.health)
    return min(1.0, risk + 0.02 * expected + 0.012 * margin**2 + 0.7 * bool(carrier_of(state, player)))


def _blows(position: Position, figure: Figure, player: Player) -> list[tuple[int, float]]:
    """What each of a Corrupted's abilities would deal, and how likely that is."""
    card, found = position.box.corrupted[figure.kind], []
    for ability in card.abilities.values():
        distance, damage, chance = position.state.geography[figure.space][player.space], 0, len(ability.symbols) / 6
        for deed in ability.deeds:
            match deed:
                case deeds.Advance(by="self"):
                    distance -= deed.steps
                case deeds.Warp():
                    distance = 0 if deed.to == "target" else 2
                case deeds.Strike() if distance <= deed.range:
                    damage += deed.damage
                case deeds.Dread():
                    odds = max(0, deed.rating - 1 - player.spirit - 3 * player.dreamstones) / 6
                    found.append((player.health + player.shield, chance * odds))
        if card.passive == "talons" and distance <= 0 and scenario_of(position.state).can_be_seized(player):
            found.append((player.health + player.shield, 0.25 * chance))
        found.append((damage, chance))
    return found
