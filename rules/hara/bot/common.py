"""How both valuations search, and what they make of a finished game."""

from pathlib import Path

from rules.core.decision import Decision
from rules.core.evaluator import Effort
from rules.core.fitted import FittedEvaluator
from rules.core.result import Result
from rules.hara.bot import move_order
from rules.hara.box.types import Box
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Position, State

PACE = 2.5
"""The energy that an unplayed turn counts for."""
WIN = 40.0
_SEATS = (2, 3, 2, 4, 2, 6, 2, 3, 2, 5)
TABLES = [(seats, {"edition": "1" if at % 5 == 2 else "2"}) for at, seats in enumerate(_SEATS)]


class HaraBase(FittedEvaluator[State, Box]):
    beginner = Effort(width=1)
    easy = Effort(width=2)
    normal = Effort(width=5, lines=10, samples=2)
    # Playing on by rule of thumb past this turn judges worse than the valuation does.
    hard = Effort(width=10, lines=400, thorough=True, samples=4, horizon=1, prior=4.0)
    turn_share = 0.9
    finalists = 3
    costly = 3.0
    beyond_own = "the goal, and how others stand"
    rank = staticmethod(move_order.rank)

    def __init__(self) -> None:
        super().__init__(Path(__file__).parents[1])

    def stakes(self, decision: Decision) -> float:
        """A roll or a draw often cuts a turn short, and its rest needs time too."""
        return 0.6

    def may_end(self, position: Position, seat: int) -> bool:
        return position.state.phase == "turn"

    def turn(self, state: State) -> int:
        return (
            1 + len(state.players) * (state.round - (state.phase == "turn")) + state.place - (state.phase == "muster")
        )

    def final_value(self, position: Position, result: Result, seat: int) -> float:
        state = position.state
        drawn = bool(scenario_of(state).side_names) and not result.winners
        sign = 1 if seat in result.winners else drawn - 1
        haste = PACE * (scenario_of(state).last_round - state.round)
        return (self.value(position, seat) if scenario_of(state).rolls else 0) + sign * (WIN + haste)
