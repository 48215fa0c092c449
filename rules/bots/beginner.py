"""The valuation of `beginner`."""

from collections.abc import Sequence

from rules.core.decision import Decision
from rules.core.evaluator import Evaluator
from rules.core.position import B, Position, S
from rules.core.result import Result
from rules.core.ruleset import Ruleset


class ShortSighted(Evaluator[S, B]):
    """Of a few sensible moves, it takes whichever scores most this turn. It thinks of no later turn, and no rival."""

    def __init__(self, rules: Ruleset[S, B]) -> None:
        self.rules = rules

    def turn(self, state: S) -> int:
        return self.rules.evaluator.turn(state)

    def rank(self, position: Position[S, B], decision: Decision) -> Sequence[str]:
        return self.rules.evaluator.rank(position, decision)

    def worth(self, position: Position[S, B], seat: int) -> float:
        return self.rules.scores(position)[seat]

    def value(self, position: Position[S, B], seat: int) -> float:
        return self.worth(position, seat)

    def final_value(self, position: Position[S, B], result: Result, seat: int) -> float:
        return result.scores[seat] + self.win_bonus * (2 * result.share(seat) - 1)
