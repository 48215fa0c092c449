"""What a game tells the engine about itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic

from rules.core.chance import Chance
from rules.core.decision import Flow
from rules.core.errors import DataError, SetupError
from rules.core.play import Play
from rules.core.position import B, Position, S
from rules.core.result import Result
from rules.core.settings import EDITION, Setting

if TYPE_CHECKING:
    from rules.core.evaluator import Evaluator
    from rules.core.wording import Wording


class Ruleset(ABC, Generic[S, B]):
    id: str
    title: str
    folder: Path
    """Holds `box/components/`, `words/manual.md` and `words/coach.toml`."""
    state_type: type[S]
    box_type: type[B]
    """A struct with one field for each file in `components/`."""
    illustrations: Mapping[str, Sequence[str]] = {}
    """Shipped files that only picture others. Each is read as empty once an owner has changed one of those."""
    seats: range
    settings: Sequence[Setting] = ()
    editions: Sequence[str] = ("",)
    """A few words on each released set of figures, oldest first. `box/editions/N/` has the files of an older one."""
    migrations: Sequence[Callable[[dict[str, Any]], None]] = ()
    """Each changes a saved state, as plain JSON, from one version to the next. A new state field needs one."""
    keeps_vp = True
    """Whether a score is the sum of its "vp" changes. If not, `Result.sources` explains it."""
    campaign = False
    """Whether a win can earn something that later games start with."""
    learning_settings: Mapping[str, str] = {}
    learning_seed = 1
    """With those settings, the deal of the guided first game, which has two seats."""
    wording: Wording[S, B]

    @property
    def all_settings(self) -> Sequence[Setting]:
        """The game's own settings, and `edition` if there is more than one."""
        editions = {str(number): words for number, words in reversed(list(enumerate(self.editions, 1)))}
        edition = Setting(EDITION, "Edition", editions, "Which set of card figures to play with. A save keeps its own.")
        return (*self.settings, edition) if len(editions) > 1 else self.settings

    @property
    def state_version(self) -> int:
        return len(self.migrations) + 1

    @property
    @abstractmethod
    def evaluator(self) -> Evaluator[S, B]:
        """The bots' valuation. Import it here, so that a game between humans never loads it."""

    @property
    def expert(self) -> Evaluator[S, B] | None:
        """A better valuation for `hard` and hints, which knows the shipped components alone."""
        return None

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
    def redeal(self, position: Position[S, B], seat: int | None, chance: Chance) -> None:
        """Deals afresh, in place, all that `hide` masks. The outcome must not depend on what was there."""

    @abstractmethod
    def check(self, position: Position[S, B]) -> None:
        """Raises `DataError` unless a step could begin from this state. Runs on every save that is opened."""

    def give_head_start(self, state: S, seat: int, points: int) -> None:
        """Adds points to the opening state, under the source `HEAD_START`."""
        raise SetupError(f"{self.title} has no head start.")

    def stand_still(self, play: Play[S, B], seat: int) -> None:
        """Called before each step of a game that a seat is trying out. It passes over the turns of everyone else."""
        return

    def trial_is_over(self, began: S, state: S, seat: int) -> bool:
        """Whether trying out has gone as far as is useful: by default, to the end of the round."""
        return self.round(state) > self.round(began)

    def is_set_up(self, state: S) -> bool:
        """Whether play proper has begun. A guided game starts there."""
        return True

    def has_outlook(self, position: Position[S, B]) -> bool:
        """Whether a final score can be estimated, which it cannot in a race that stops at a target."""
        return self.keeps_vp

    def settled(self, settings: Mapping[str, str]) -> dict[str, str]:
        """Every setting's value, where one setting fixes others."""
        return dict(settings)

    def box_in_play(self, box: B, seats: int, settings: Mapping[str, str]) -> B:
        """The box as one table plays with it, where components or figures depend on the set-up."""
        return box

    def draws_on_campaign(self, settings: Mapping[str, str]) -> bool:
        """Whether what earlier games earned could change a game with these settings."""
        return self.campaign

    def ladder(self, seats: int, settings: Mapping[str, str]) -> str:
        """The key of the setting, with whole numbers for values, that says how strong an automatic rival is."""
        return ""

    def automatic_rivals(self, seats: int, settings: Mapping[str, str]) -> Sequence[str]:
        """The names of opponents that the rules themselves play. In events they are numbered after the seats."""
        return ()

    def final_scoring(self, play: Play[S, B]) -> Flow[None]:
        """Scores what would be scored if the game ended now. It is run on a fork, to project the scores."""
        yield from ()

    def choosing_together(self, state: S) -> Sequence[int]:
        """The seats that have yet to make the secret choice now being made, if their order makes no difference."""
        return ()

    def show_as_chosen(self, view: S, real: S, asked: int | None, early: Sequence[int]) -> None:
        """Mends a view in which choices that are made together were taken out of order, to show who has really chosen.

        `real` is the game's own view, `asked` the seat that is choosing, and `early` those that chose ahead of it.
        """
        return

    def check_box(self, box: B) -> None:
        for mistake in self.mistakes(box):
            raise DataError(mistake)

    def mistakes(self, box: B) -> Iterable[str]:
        """Each mistake that the components' types cannot catch, naming its file and entry."""
        return ()

    def warnings(self, box: B) -> Iterable[str]:
        """The same, for what looks wrong but can be played."""
        return ()

    def check_seats(self, seats: int, settings: Mapping[str, str]) -> None:
        if seats not in self.seats:
            raise SetupError(f"{self.title} takes {self.seats[0]} to {self.seats[-1]} players, not {seats}.")

    def sequels(self, position: Position[S, B]) -> Sequence[tuple[str, Mapping[str, str]]]:
        """Games to offer after this one, each as a label and its settings."""
        return ()
