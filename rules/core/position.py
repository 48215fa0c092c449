"""A state together with what is needed to read it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, TypeVar, cast

from rules.core.decision import Decision, decline

if TYPE_CHECKING:
    from rules.core.forecast import Answer, Forecast, Forecaster, Rule

S = TypeVar("S")
"""A game's state."""
B = TypeVar("B")
"""A game's box of components."""
T = TypeVar("T")
P = ParamSpec("P")
V = TypeVar("V", bound="PlayerView[Any, Any]")


class Position(Generic[S, B]):
    """What a rule that only reads needs. Both `Play` and `PlayerView` are one."""

    __slots__ = ("box", "names", "settings", "state")

    def __init__(self, state: S, box: B, names: Sequence[str], settings: Mapping[str, str]) -> None:
        self.state = state
        self.box = box
        self.names = names
        self.settings = settings


class PlayerView(Position[S, B]):
    """The position as one seat, or an onlooker, may see it. All wording and drawing starts from this."""

    __slots__ = ("_forecaster", "decision", "everyone", "memo", "viewer")

    def __init__(
        self,
        masked: Position[S, B],
        viewer: int | None,
        decision: Decision | None,
        everyone: Sequence[str],
        forecaster: Forecaster[S, B],
    ) -> None:
        super().__init__(masked.state, masked.box, masked.names, masked.settings)
        self.viewer = viewer
        self.decision = decision
        """Without its options when they are another seat's secret."""
        self.everyone = everyone
        """The seats' names, and then those of the automatic rivals."""
        self.memo: dict[Hashable, Any] = {}
        self._forecaster = forecaster

    def showing(self, state: S) -> PlayerView[S, B]:
        """A view of another masked state, for a picture of it. Its trials and its ending are still this one's."""
        return PlayerView(
            Position(state, self.box, self.names, self.settings), self.viewer, None, self.everyone, self._forecaster
        )

    def forecast(self, *options: str) -> Forecast[S, B]:
        """What an option does, or several in a row, up to the next decision, roll or draw."""
        return self._forecaster.options(options)

    def trial(self, rule: Rule[S, B], answer: Answer | None = None, *, past_chance: bool = False) -> Forecast[S, B]:
        """What a rule that comes later would do if it ran now.

        It ends at a question to which `answer` gives None, by default any that cannot be passed, and at a roll or a
        draw unless `past_chance`.
        """
        return self._forecaster.trial(rule, answer or decline, past_chance=past_chance)

    @property
    def ending(self) -> Forecast[S, B]:
        """The final scoring, if the game ended now."""
        return self._forecaster.ending

    @property
    def outlook(self) -> Sequence[int] | None:
        """An estimate of the final scores, by seat. None in a game that points do not decide."""
        return self._forecaster.outlook


def per_view(work_out: Callable[Concatenate[V, P], T]) -> Callable[Concatenate[V, P], T]:
    """Keeps a function's result for as long as the view, its first argument, lives."""

    def kept(view: V, /, *arguments: P.args, **named: P.kwargs) -> T:
        key = (work_out, arguments, *named.items())
        if key not in view.memo:
            view.memo[key] = work_out(view, *arguments, **named)
        return cast(T, view.memo[key])

    return kept
