"""`hard`'s valuation, which knows the shipped tracks, cards and civilizations by name."""

from collections.abc import Sequence

from rules.core.decision import Decision
from rules.core.evaluator import Effort, Pace
from rules.core.network import Inputs, NetworkEvaluator
from rules.core.result import Result
from rules.tapestry.bot import inputs, move_order
from rules.tapestry.bot.valuation import TapestryEvaluator, goal_worth
from rules.tapestry.box.terms import LAST_INCOME, tier
from rules.tapestry.box.types import Box
from rules.tapestry.box.variants import has_fantasies
from rules.tapestry.play import achievements, income
from rules.tapestry.play.automa.automa_map import AUTOMA
from rules.tapestry.state import Position, State

_TOPPLE, _FIRST_PLACE = 6.0, 5.0
_LANDMARKS = (7.0, 5.0, 3.0)
"""What a rival is reckoned to lose by each. A track's earlier landmarks would have served for longer."""
_CARD_SOLD, _POOLED, _MARKER = 3.6, 5.0, 6.0
"""What the Automa is reckoned to gain by each: the Connoisseurs in every income, the Hucksters, the Trailblazers."""
_LEAST_STAKES = 0.25


class TapestryExpert(NetworkEvaluator[State, Box], TapestryEvaluator):
    hard = Effort(
        width=8,
        lines=150,
        thorough=True,
        samples=3,
        slack=8.0,
        horizon=30,
        rollout=Effort(width=4),
        sequel=Effort(width=6, lines=40, thorough=True),
        prior=1.5,
    )
    contenders, finalists = 8, 3
    hopeless, negligible = 8.0, 0.5

    def turn(self, state: State) -> int:
        """Set-up is one turn, as a civilization's worth only shows once it has its starting gifts."""
        return state.turns if state.phase in ("play", "scoring", "over") else 0

    def stakes(self, decision: Decision) -> float:
        return max(_LEAST_STAKES, super().stakes(decision))

    def rank(self, position: Position, decision: Decision) -> Sequence[str]:
        return move_order.rank(position, decision, wide=True)

    def hurry(self, position: Position, seat: int, turns: int) -> Pace:
        return "halt" if position.state.players[seat].finished else "pass"

    def inputs(self, position: Position, seat: int) -> Inputs:
        return inputs.inputs(position, seat)

    def assured(self, position: Position, seat: int) -> float:
        player = position.state.players[seat]
        points = player.vp + (LAST_INCOME - max(1, player.era)) * income.income_vp(position, seat)
        return points + self.fantasies_worth(position, seat) if has_fantasies(position.settings) else points

    def knows(self, position: Position, seat: int) -> bool:
        return position.state.players[seat].era < LAST_INCOME

    def value(self, position: Position, seat: int) -> float:
        """Rivals' scores are left out, since they jump at each income and so would swamp a look ahead."""
        return self.worth(position, seat) + _denied(position, seat) + goal_worth(position)

    def final_value(self, position: Position, result: Result, seat: int) -> float:
        return result.scores[seat] + _denied(position, seat) + goal_worth(position) + 0.1 * result.share(seat)


def _denied(position: Position, seat: int) -> float:
    state, player, on_tracks = position.state, position.state.players[seat], position.box.track_landmarks.items()
    landmarks = sum([_LANDMARKS[tier(space) - 1] for (_, space), name in on_tracks if name in player.landmarks])
    firsts = sum([holders[:1] == [seat] for holders in state.achieved.values()])
    denied = landmarks + _TOPPLE * achievements.toppled_by(state, seat) + _FIRST_PLACE * firsts
    if (automa := state.automa) is None:
        return denied
    unpassed = sum([player.reach(track) <= space for track, space in automa.markers])
    incomes = 1 + LAST_INCOME - state.players[AUTOMA].era
    return denied - _CARD_SOLD * automa.bought * incomes - _POOLED * len(automa.pool) - _MARKER * unpassed
