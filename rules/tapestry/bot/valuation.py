"""What a civilization is worth between turns: its VP, and a fitted estimate of those to come."""

from collections.abc import Sequence
from pathlib import Path

from rules.core.decision import Decision
from rules.core.evaluator import Effort, Pace
from rules.core.fitted import FittedEvaluator, Recipe
from rules.core.result import Result
from rules.tapestry.bot import features, move_order
from rules.tapestry.box import scenarios
from rules.tapestry.box.terms import BUILDINGS, LAST_INCOME, TRACKS
from rules.tapestry.box.types import Box
from rules.tapestry.play import goals
from rules.tapestry.play.automa.automa_map import AUTOMA
from rules.tapestry.state import Position, State

_RUNNING_OUT = 4
_OWN_TURNS = 7
"""How far a rollout looks."""
_GOAL = 40.0
_STAKES = {
    "turn": 1.0,
    **dict.fromkeys(("civilization", "capital", "goal", "tapestry"), 0.5),
    **dict.fromkeys(("benefit", "invent", "create", "move", "conquer", "landmark", "die", "bonus"), 0.25),
}
_RIVALRY = 0.4
"""How much a rival player's point counts against one's own. Chasing one's own score is mostly the way to win."""


class TapestryEvaluator(FittedEvaluator[State, Box]):
    easy = Effort(width=3)
    # Trying more lines within a turn only finds the valuation's errors. Playing some turns on is what gains.
    normal = Effort(width=5, samples=2, horizon=30, deals=3, prior=0.5)
    hard = Effort(width=5, horizon=30, prior=0.7)
    negligible, patience = 1.0, 0.82
    stages = LAST_INCOME
    recipe = Recipe(
        tables=(
            (2, {}),
            (1, {}),
            (3, {}),
            (2, {"expansions": "none"}),
            (4, {}),
            (2, {}),
            (5, {}),
            (2, {"fantasies": "yes"}),
            (3, {"fantasies": "yes"}),
        ),
        generations=1,
        games=630,
        sweeps=15,
        exploration=0.02,
        td_lambda=0.8,
        ridge=500,
        smoothing=3000,
    )
    guesses = features.GUESSES
    themes = {
        "what you have reserved": "^reserved",
        "resources and the turns that they buy": "resources|own resource|^any player",
        "later income": f"income|icons$|era bonus|^({'|'.join(BUILDINGS)})s? ",
        "the advances open to you next": "advance$|best run",
        "landmarks": "^landmark",
        "achievements": "achievement|island|toppled",
        "your capital": "districts|lines|plots|city",
        "tech cards": "^tech cards|upgrade",
        "tapestry cards": "^hand|card",
        "your place on the map": "tile|territories|hexes",
        "masterpieces and inspiration": "masterpieces|inspired",
        "your place on the tracks": f"furthest|further|^({'|'.join(TRACKS)}) ",
        "your civilization": "",
    }
    banked_words = "VP scored"
    costly = 10.0

    def __init__(self) -> None:
        super().__init__(Path(__file__).parent.parent)

    def turn(self, state: State) -> int:
        return state.turns

    def rank(self, position: Position, decision: Decision) -> Sequence[str]:
        return move_order.rank(position, decision)

    def stakes(self, decision: Decision) -> float:
        return _STAKES.get(decision.kind, 0.1)

    def hurry(self, position: Position, seat: int, turns: int) -> Pace:
        """Rivals answer once and then stand still, so that a rollout sees as far at any size of table."""
        state, seats = position.state, len(position.names)
        if state.phase != "play":
            return "pass"
        if state.players[seat].finished and seats > 1:
            return "halt"
        if turns >= seats > 1:
            state.active = seat
        if turns >= (seats + _OWN_TURNS if seats > 1 else 2 * _OWN_TURNS + 1):
            return "halt"
        return "weigh" if state.active == seat else "pass"

    def stage(self, position: Position, seat: int) -> int:
        return min(position.state.players[seat].era, self.stages - 1)

    def progress(self, position: Position, seat: int) -> int:
        player = position.state.players[seat]
        return 2 * player.era + (player.finished or sum(player.stock.values()) < _RUNNING_OUT)

    def banked(self, position: Position, seat: int) -> float:
        return position.state.players[seat].vp

    def value(self, position: Position, seat: int) -> float:
        return self.worth(position, seat) - _rivals(position, seat) + goal_worth(position)

    def final_value(self, position: Position, result: Result, seat: int) -> float:
        return result.scores[seat] - _rivals(position, seat) + goal_worth(position) + 0.1 * result.share(seat)

    def features(self, position: Position, seat: int) -> list[float]:
        return features.features(position, seat)

    def fantasies_worth(self, position: Position, seat: int) -> float:
        weights = self.weights[self.stage(position, seat)]
        return sum([weights[features.AT[name]] * value for name, value in features.of_fantasies(position, seat)])


def _rivals(position: Position, seat: int) -> float:
    state = position.state
    if len(state.players) == 1:
        return 0.0
    if len(position.names) == 1:
        automa = state.players[AUTOMA]
        holdings = sum(position.box.automa.holdings_vp[max(0, automa.era - 1) :])
        return automa.vp + holdings * (len(automa.landmarks) + len(automa.territories))
    rivals = [player for other, player in enumerate(state.players[: len(position.names)]) if other != seat]
    each = [p.vp + (LAST_INCOME - p.era) * (len(p.territories) + 2 * len(p.landmarks)) for p in rivals]
    return _RIVALRY * sum(each) / len(each)


def goal_worth(position: Position) -> float:
    """A scenario's goal counts for as far as it is reached, and once more for being met."""
    if position.settings["scenario"] == scenarios.NONE or (goal := goals.progress(position)) is None:
        return 0.0
    return _GOAL * (min(1.0, goal.have / max(1, goal.need)) + goal.is_met)
