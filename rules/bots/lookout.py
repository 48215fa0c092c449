"""All that a bot is given."""

from typing import Generic

from rules.core.game import Game
from rules.core.judge import Judge
from rules.core.position import B, S


class Lookout(Generic[S, B]):
    """The deciding seat's window on a game: its decision, and forks that know only what it knows."""

    def __init__(self, game: Game[S, B], judge: Judge[S, B] | None = None) -> None:
        if game.decision is None:
            raise ValueError("The game is over.")
        self._game = game
        self.decision = game.decision
        self.seat = game.decision.seat
        self.judge = judge or game.rules.judge
        self.turn = self.judge.turn(game.state)

    def fork(self, seed: int, turns: int = 1) -> Game[S, B]:
        """A fork that halts once so many turns have ended."""
        fork = self._game.fork(self.seat, seed)
        turn, end = self.judge.turn, self.turn + turns
        fork.until = lambda state: turn(state) >= end
        return fork

    def value(self, fork: Game[S, B]) -> float:
        if (result := fork.result) is not None:
            return self.judge.final_value(fork.play, result, self.seat)
        return self.judge.value(fork.play, self.seat)
