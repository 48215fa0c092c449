"""What a game tells the bots. The search itself is in `rules.bots`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import exp, fsum, inf, log
from typing import Generic, Literal, TypeAlias

from msgspec import Struct

from rules.core.decision import Decision
from rules.core.position import B, Position, S
from rules.core.result import Result

Pace: TypeAlias = Literal["weigh", "pass", "halt"]
"""Whether a rollout counts a position's value on its way, passes it by, or ends there."""


class Effort(Struct, frozen=True):
    """How widely one level searches a turn."""

    width: int
    """Options tried at a decision, from the front of `Evaluator.rank`."""
    lines: int = 0
    """Further lines tried by varying the turn's later decisions."""
    thorough: bool = False
    """Those lines go on past a roll or a draw, are shared more evenly between options, and skip repetitions."""
    samples: int = 1
    """Deals averaged for a line that meets chance."""
    slack: float = inf
    """A line meets no more deals once it is this many points, over them all, behind the best."""
    horizon: int = 0
    """How many turns the rollouts of its best few options last, counting this one."""
    rollout: "Effort | None" = None
    """How everyone chooses in them, or before a `sequel` the seat alone. None takes the first option of `rank`."""
    sequel: "Effort | None" = None
    """Ends a rollout with this search of the seat's next turn, whose best line gives the verdict."""
    deals: int = 1
    """Rollouts of each option, for a level that has no clock."""
    prior: float = 0.0
    """How many rollouts the verdict of the turn search counts for. A level with a clock needs some."""


class Evaluator(ABC, Generic[S, B]):
    beginner = Effort(width=3)
    easy = Effort(width=8)
    normal = Effort(width=12, lines=40, samples=3)
    hard = Effort(width=16, lines=120, samples=4, horizon=4, prior=3.0)
    crowded: Effort | None = None
    """In place of `normal` at a table of three or more, where a small edge wins less often."""
    plain: "Evaluator[S, B] | None" = None
    """A plainer valuation for `easy`, in a game where one move is nearly a whole turn."""
    shared_turns = False
    """Everyone acts within each turn, so a plan runs on past the choices of rivals and what they reveal."""
    finalists = 4
    """How many of the best options `normal` plays out."""
    contenders = 4
    """How many of the best moves `hard` plays out. Several may begin with one option."""
    negligible = 0.2
    """A line leaves a race once it could hardly be better than the leader by more points than this."""
    hopeless = inf
    """How many points behind the best an option is no longer worth playing out."""
    patience = 1.0
    """Below 1, a rollout's verdict also counts the value after each step on the way, as in TD(λ)."""
    turn_share = 0.4
    """The most of its time that `hard` spends before the rollouts."""
    win_bonus = 10.0
    doubt = 0.0
    """By how many points a rival's `worth` may mislead. At 0 only the leading rival counts."""
    costly = 4.0
    """The loss in points after which the coach offers to take a move back."""
    beyond_own = "what it keeps from your rivals"
    """The words for the part of `value` that is not the seat's own `worth`."""

    @abstractmethod
    def worth(self, position: Position[S, B], seat: int) -> float:
        """The score that a seat can expect to end with. Called between steps."""

    @abstractmethod
    def turn(self, state: S) -> int:
        """A count that rises, between steps, with each turn. Looking ahead stops when it does."""

    def progress(self, position: Position[S, B], seat: int) -> int:
        """How far a seat's game has come, in about ten stages. The outlook has weights for each."""
        return 0

    def for_normal(self, state: S) -> "Evaluator[S, B]":
        """The valuation of `normal`, where part of a game has a better one of its own."""
        return self

    def for_hard(self, state: S) -> "Evaluator[S, B]":
        """That of the guide, and of `hard` and hints where the game has no `expert`."""
        return self.for_normal(state)

    def stakes(self, decision: Decision) -> float:
        """How much a decision tends to matter, up to 1. `hard` may spend that share of its saved time on it."""
        return 1.0

    def may_end(self, position: Position[S, B], seat: int) -> bool:
        """Whether the seat's next move might end the game. If so, bots try every option for a win first."""
        return False

    def hurry(self, position: Position[S, B], seat: int, turns: int) -> Pace:
        """Called between the steps of a rollout, so many turns in. It may change whose turn comes next."""
        return "weigh"

    def parts(self, position: Position[S, B], seat: int) -> Mapping[str, float]:
        """`worth` split by what it comes from, in a player's words. A hint's reasons are made of these."""
        return {}

    def rank(self, position: Position[S, B], decision: Decision) -> Sequence[str]:
        """The options by rule of thumb, best first; hopeless ones may be left out. Keep it quick."""
        return decision.options

    def value(self, position: Position[S, B], seat: int) -> float:
        """How far a seat is ahead, in points. Override it for teams."""
        return self.lead([self.worth(position, each) for each in range(len(position.names))], seat)

    def lead(self, worths: Sequence[float], seat: int) -> float:
        """Over the rivals, each of whom counts by the chance of being the one to beat."""
        rivals = [worth for other, worth in enumerate(worths) if other != seat]
        best = max(rivals, default=0.0)
        if self.doubt and len(rivals) > 1:
            best += self.doubt * log(fsum([exp((worth - best) / self.doubt) for worth in rivals]) / len(rivals))
        return worths[seat] - best

    def final_value(self, position: Position[S, B], result: Result, seat: int) -> float:
        """The same scale, for a finished game."""
        rivals = (score for other, score in enumerate(result.scores) if other != seat)
        return result.scores[seat] - max(rivals, default=0) + self.win_bonus * (2 * result.share(seat) - 1)
