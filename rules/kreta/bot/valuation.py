"""What a position is worth between two turns."""

from collections.abc import Sequence
from math import fsum
from operator import mul

from rules.core.evaluator import Effort, Evaluator
from rules.core.fitted import FittedEvaluator, Recipe
from rules.kreta.bot import features, move_order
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


class KretaEvaluator(FittedEvaluator[State, Box]):
    beginner = easy = Effort(width=4)
    normal = Effort(width=8, lines=20, horizon=2, rollout=Effort(width=5))
    # A whole round of hasty answers tells more than one rival's careful one.
    crowded = Effort(width=8, lines=20, horizon=4, rollout=Effort(width=3))
    hard = Effort(width=8, lines=20, horizon=8, rollout=Effort(width=5), prior=0.1)
    plain = PlainEvaluator()
    patience = 0.8
    doubt = 6.0
    guesses = features.GUESSES
    themes = {
        "your standing in the next scoring": "^first | on the card",
        "your standing in the scoring after next": "^second ",
        "your standing in later scorings": "^later ",
        "harvests and the villages that they allow": "^(harvest|tiles|villages allowed)",
        "the cards left in your hand": " in hand$|^fresh round",
        "what you could still bring to the next scoring": "^spare |best action|^turn",
        "buildings kept for later": " saved",
        "having pieces on the island": "^(villagers|ships|abbot)",
    }
    stages = 4
    recipe = Recipe(
        tables=((2, {}), (2, {}), (3, {}), (2, {}), (4, {})),
        generations=7,
        games=120,
        foresight=0.8,
        caution=600,
        against_rivals=True,
    )
    rank = staticmethod(move_order.rank)

    def turn(self, state: State) -> int:
        return state.turn

    def stage(self, position: Position, seat: int) -> int:
        """The last card has weights of its own, and so have two players, who get no second places."""
        return (len(position.state.row) > 1) + 2 * (len(position.names) > 2)

    def progress(self, position: Position, seat: int) -> int:
        return len(position.state.scored)

    def banked(self, position: Position, seat: int) -> float:
        return position.state.players[seat].score

    def features(self, position: Position, seat: int) -> Sequence[float]:
        return features.by_seat(position)[seat] if position.state.row else [0.0] * len(self.guesses)

    def value(self, position: Position, seat: int) -> float:
        state, weights = position.state, self.weights[self.stage(position, seat)]
        if len(state.row) == 1:
            earned = card_awards(position, state.row[0])
            final = [player.score + points for player, points in zip(state.players, earned, strict=True)]
            if margin(final, state.seat) > 0:  # Whoever is to play will call the last scoring, and win.
                return margin(final, seat) + self.win_bonus * (1 if seat == state.seat else -1)
        rows = zip(state.players, features.by_seat(position), strict=True)
        worths = [player.score + fsum(map(mul, weights, row)) for player, row in rows]
        return self.lead(worths, seat) if len(state.row) > 1 else margin(worths, seat)
