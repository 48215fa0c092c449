"""What a game tells the engine about itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Generic

from rules.core.chance import Chance
from rules.core.decision import Flow
from rules.core.errors import SetupError
from rules.core.play import Play
from rules.core.position import B, Position, S
from rules.core.result import Result
from rules.core.settings import Setting

if TYPE_CHECKING:
    from rules.core.judge import Judge
    from rules.core.wording import Wording


class Ruleset(ABC, Generic[S, B]):
    id: str
    title: str
    folder: Path
    """Holds `components/`, `manual.md` and `coach.toml`."""
    state_type: type[S]
    box_type: type[B]
    """A struct with one field for each file in `components/`."""
    seats: range
    settings: Sequence[Setting] = ()
    campaign = False
    """Whether a win can earn something that later games start with."""
    learning_settings: Mapping[str, str] = {}
    """For the guided first game, which has two seats."""
    wording: Wording[S, B]

    @property
    @abstractmethod
    def judge(self) -> Judge[S, B]:
        """The bots' valuation. Import it here, so that a game between humans never loads it."""

    @abstractmethod
    def set_up(self, box: B, seats: int, settings: Mapping[str, str], chance: Chance, carried: Sequence[str]) -> S:
        """The opening state. Anything that asks or logs belongs in the first step."""

    @abstractmethod
    def step(self, play: Play[S, B]) -> Flow[None]:
        """Plays one short step, after which the state alone says what comes next."""

    @abstractmethod
    def is_over(self, state: S) -> bool: ...

    @abstractmethod
    def round(self, state: S) -> int:
        """A count that never falls, for moving through a replay."""

    @abstractmethod
    def scores(self, position: Position[S, B]) -> Sequence[int]:
        """By seat, as they stand."""

    @abstractmethod
    def result(self, position: Position[S, B]) -> Result: ...

    @abstractmethod
    def hide(self, state: S, seat: int | None) -> None:
        """Masks, in this copy, all that a seat (or with None an onlooker) may not see."""

    @abstractmethod
    def redeal(self, position: Position[S, B], seat: int, chance: Chance) -> None:
        """Deals afresh, in place, all that `hide` masks. The outcome must not depend on what was there."""

    @abstractmethod
    def check(self, position: Position[S, B]) -> None:
        """Raises `DataError` unless a step could begin from this state. Runs on every save that is opened."""

    def check_box(self, box: B) -> None:
        """Raises `DataError`, naming file and entry, for mistakes that the components' types cannot catch."""

    def check_seats(self, seats: int, settings: Mapping[str, str]) -> None:
        if seats not in self.seats:
            raise SetupError(f"{self.title} takes {self.seats[0]} to {self.seats[-1]} players, not {seats}.")

    def sequels(self, position: Position[S, B]) -> Sequence[tuple[str, Mapping[str, str]]]:
        """Games to offer after this one, each as a label and its settings."""
        return ()
