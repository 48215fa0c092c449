"""What a position is worth between two turns."""

from abc import abstractmethod
from collections.abc import Sequence
from math import fsum
from operator import mul
from pathlib import Path

from rules.core.evaluator import Effort, Evaluator
from rules.core.fitted import FittedEvaluator, Recipe
from rules.kreta.bot import duel, features, move_order
from rules.kreta.box.types import Box
from rules.kreta.play.scoring import card_awards, margin
from rules.kreta.state import Position, State


class PlainEvaluator(Evaluator[State, Box]):
    """For `easy`: it counts what a newcomer would, and overlooks the cards in hand and what rivals threaten."""

    rank = staticmethod(move_order.rank)

    def turn(self, state: State) -> int:
        return state.turn

    def worth(self, position: Position, seat: int) -> float:
        state = position.state
        player = state.players[seat]
        coming = fsum(part * card_awards(position, card)[seat] for part, card in zip((1, 0.5), state.row, strict=False))
        pieces = len(player.villagers + player.ships + player.forts + player.harvested + 2 * player.villages)
        fading = (len(state.row) - 1) / position.box.figures.scorings
        # Points on the first card are not yet safe, so calling the scoring is worth a little.
        return player.score + 0.8 * coming + 2 * fading * (pieces + bool(player.abbot))


class KretaBase(FittedEvaluator[State, Box]):
    """What the fitted valuations share."""

    beginner = easy = Effort(width=4)
    normal = Effort(width=8, lines=20, horizon=2, rollout=Effort(width=5))
    # A whole round of hasty answers tells more than one rival's careful one.
    crowded = Effort(width=8, lines=20, horizon=4, rollout=Effort(width=3))
    hard = Effort(width=8, lines=150, thorough=True, horizon=8, rollout=Effort(width=5), prior=0.1)
    turn_share, contenders = 0.15, 8
    patience = 0.8
    themes = {
        "your standing in the next scoring": "^first | on the card",
        "your standing in the scoring after next": "^second ",
        "your standing in later scorings": "^later ",
        "harvests and the villages that they allow": "^(harvest|tiles|villages allowed)",
        "the cards left in your hand": " in hand|^fresh round",
        "what you could still bring to the next scoring": "^spare |best action|^turn",
        "buildings kept for later": " saved",
        "having pieces on the island": "^(villagers|ships|abbot)",
    }
    rank = staticmethod(move_order.rank)

    @abstractmethod
    def estimate(self, position: Position, seat: int) -> float:
        """`value`, where the winner is still in doubt."""

    def turn(self, state: State) -> int:
        return state.turn

    def may_end(self, position: Position, seat: int) -> bool:
        return len(position.state.row) == 1

    def banked(self, position: Position, seat: int) -> float:
        return position.state.players[seat].score

    def value(self, position: Position, seat: int) -> float:
        state = position.state
        if len(state.row) == 1:
            earned = card_awards(position, state.row[0])
            final = [player.score + points for player, points in zip(state.players, earned, strict=True)]
            if margin(final, state.seat) > 0:  # Whoever is to play will call the last scoring, and win.
                return margin(final, seat) + self.win_bonus * (1 if seat == state.seat else -1)
        return self.estimate(position, seat)


class DuelEvaluator(KretaBase):
    """For `hard` and hints in a game for two. Each player's `worth` has half of the expected change in the lead."""

    easy = Effort(width=6, lines=5)
    weights_file = "duel.json"
    guesses = duel.GUESSES
    stages = 2
    recipe = Recipe(
        generations=1, games=1500, sweeps=6, exploration=0.03, td_lambda=0.8, ridge=200, against_rivals=True
    )

    def stage(self, position: Position, seat: int) -> int:
        return int(len(position.state.row) > 1)

    def features(self, position: Position, seat: int) -> Sequence[float]:
        if not position.state.row:
            return [0.0] * len(self.guesses)
        half = 0.5 if seat == position.state.seat else -0.5
        return [half * each for each in duel.features(position)]

    def estimate(self, position: Position, seat: int) -> float:
        players = position.state.players
        to_come = fsum(map(mul, self.weights[self.stage(position, seat)], duel.features(position)))
        return players[seat].score - players[1 - seat].score + (to_come if seat == position.state.seat else -to_come)


class KretaEvaluator(KretaBase):
    plain = PlainEvaluator()
    doubt = 6.0
    guesses = features.GUESSES
    stages = 4
    recipe = Recipe(
        tables=((2, {}), (2, {}), (3, {}), (2, {}), (4, {})),
        generations=7,
        games=120,
        td_lambda=0.8,
        ridge=600,
        against_rivals=True,
    )

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.duel = DuelEvaluator(folder)

    def for_hard(self, state: State) -> Evaluator[State, Box]:
        return self.duel if len(state.players) == 2 else self

    def stage(self, position: Position, seat: int) -> int:
        """The last card has weights of its own, and so have two players, who get no second places."""
        return (len(position.state.row) > 1) + 2 * (len(position.names) > 2)

    def progress(self, position: Position, seat: int) -> int:
        return len(position.state.scored)

    def features(self, position: Position, seat: int) -> Sequence[float]:
        return features.by_seat(position)[seat] if position.state.row else [0.0] * len(self.guesses)

    def estimate(self, position: Position, seat: int) -> float:
        state, weights = position.state, self.weights[self.stage(position, seat)]
        rows = zip(state.players, features.by_seat(position), strict=True)
        worths = [player.score + fsum(map(mul, weights, row)) for player, row in rows]
        return self.lead(worths, seat) if len(state.row) > 1 else margin(worths, seat)
