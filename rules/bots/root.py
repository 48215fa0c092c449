"""Where a bot's search starts. It is all that a bot is given."""

from typing import Generic

from rules.core.evaluator import Evaluator
from rules.core.game import Game
from rules.core.position import B, S


def _best_evaluator(game: Game[S, B]) -> Evaluator[S, B]:
    expert = None if game.setup.components else game.rules.expert
    return expert or game.rules.evaluator.for_hard(game.state)


class SearchRoot(Generic[S, B]):
    """The deciding seat's window on a game: its decision, and forks that know only what it knows."""

    def __init__(self, game: Game[S, B], evaluator: Evaluator[S, B] | None = None) -> None:
        if game.decision is None:
            raise ValueError("The game is over.")
        self._game = game
        self.decision = game.decision
        self.seat = game.decision.seat
        self.evaluator = evaluator or _best_evaluator(game)
        self.turn = self.evaluator.turn(game.state)
        self.answers: dict[tuple[str, ...], str] = {}
        """What rivals take by rule of thumb after a fork's deal and choices, since many lines begin alike."""

    def fork(self, seed: int, turns: int = 1) -> Game[S, B]:
        """A fork that halts once so many turns have ended."""
        fork = self._game.fork(self.seat, seed)
        turn, end = self.evaluator.turn, self.turn + turns
        fork.until = lambda state: turn(state) >= end
        return fork

    def value(self, fork: Game[S, B]) -> float:
        if (result := fork.result) is not None:
            return self.evaluator.final_value(fork.play, result, self.seat)
        return self.evaluator.value(fork.play, self.seat)
