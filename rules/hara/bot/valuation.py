"""What a position is worth in energy. The weights are fitted to Versus Arena; `aims` adds what a scenario is about."""

from collections.abc import Sequence

from rules.core.evaluator import Evaluator
from rules.core.fitted import Recipe
from rules.hara.bot import means
from rules.hara.bot.aims import aims_of
from rules.hara.bot.common import PACE, TABLES, HaraBase
from rules.hara.bot.means import turns_left
from rules.hara.bot.race import RaceEvaluator
from rules.hara.box import deeds
from rules.hara.box.terms import COLOURS, DOJO
from rules.hara.box.types import Box
from rules.hara.play.pieces import carrier_of, total_energy, with_role
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Figure, Player, Position, State


class HaraEvaluator(HaraBase):
    banked_words = "energy gained"
    themes = {"the turns still to come": "constant|turns left|energy to come", **means.THEMES}
    stages = 4
    recipe = Recipe(tables=TABLES, generations=1, games=450, sweeps=3, exploration=0.02, td_lambda=0.4, ridge=4000.0)
    guesses = {
        "constant": 0.0,
        "turns left": PACE,
        "turns left × rivals": 0.0,
        # Without these, a champion's own strength would be put down to its resources.
        **{f"turns left as {champion}": 0.0 for champion in means.CHAMPIONS},
        # The tracks are short, so a lead shrinks. Without this, levels would take the blame.
        "energy to come": 0.0,
        "imbalance": -0.3,
        "full tracks": -0.3,
        "way home": -0.3,
        **means.GUESSES,
    }

    def __init__(self) -> None:
        super().__init__()
        self.race = RaceEvaluator()

    def for_normal(self, state: State) -> Evaluator[State, Box]:
        """In the Arena's last round there is no later turn to race for, and the most energy wins."""
        return self.race if state.scenario == "arena" and state.round < scenario_of(state).last_round else self

    def stage(self, position: Position, seat: int) -> int:
        left = turns_left(position.state, seat)
        return (left <= 7) + (left <= 3) + (not left)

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
        energy, total, top = player.energy.values(), total_energy(player), 3 * figures.most_energy
        racing = aims_of(state).weight(position, player, "red") >= 1
        return (
            1.0,
            left,
            left * min(3, len(state.players) - 1),
            *[left * (player.champion == champion) for champion in means.CHAMPIONS],
            racing * (top - total),
            racing * (total / 3 - min(energy)),
            racing * sum(each == figures.most_energy for each in energy),
            racing * state.geography[player.space][DOJO] * max(0, total - top + 5) / 5,
            *means.features(position, player, means.next_turn(position, player)),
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
