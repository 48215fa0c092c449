"""Everything that a game says in words. It all starts from a `PlayerView`, so it cannot tell a secret."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic

from msgspec import Struct

from rules.core.decision import Decision
from rules.core.position import B, PlayerView, S
from rules.core.settings import Setting


class Choice(Struct, frozen=True):
    """An option as it is shown."""

    label: str
    note: str = ""
    """What it costs and gives, in a few words. For a blocked choice, why not."""
    detail: str = ""
    """The full story, for the detail pane. Defaults to what `explain` says of the place."""
    place: str = ""
    """The thing on the board that it is about: this lights up, and a click on it chooses."""
    on_map: bool = False
    """Picked by moving a cursor between places, instead of from the list."""
    turn: int = 0
    """Tells apart map options on one place; `r` steps through them."""
    key: str = ""
    """The digit that takes it, where the game has a natural one."""

    def __str__(self) -> str:
        return f"{self.label}: {self.note}" if self.note else self.label


class Article(Struct, frozen=True):
    """One component in the game's index."""

    group: str
    name: str
    text: str


class Wording(ABC, Generic[S, B]):
    @abstractmethod
    def status(self, view: PlayerView[S, B]) -> str:
        """Where the game stands: "round 3 of 9 · Dice"."""

    @abstractmethod
    def prompt(self, view: PlayerView[S, B], decision: Decision) -> str:
        """What is asked, to follow "Ada, ". It must work for an onlooker too."""

    @abstractmethod
    def choice(self, view: PlayerView[S, B], decision: Decision, option: str) -> Choice: ...

    def blocked(self, view: PlayerView[S, B], decision: Decision) -> Iterable[Choice]:
        """What a player would expect to be on offer and is not, each with the reason as its note."""
        return ()

    @abstractmethod
    def explain(self, view: PlayerView[S, B], place: str) -> str:
        """A thing on the board in full. The first line is its title."""

    @abstractmethod
    def board(self, view: PlayerView[S, B]) -> Iterable[str]:
        """The whole position as lines of prose, enough to play from without the screen."""

    @abstractmethod
    def topic(self, decision: Decision) -> str:
        """The heading in the manual that covers this decision."""

    @abstractmethod
    def index(self, box: B) -> Iterable[Article]: ...

    def cues(self, view: PlayerView[S, B], decision: Decision) -> Iterable[str]:
        """The situations that hold now, which lessons in `coach.toml` wait for."""
        return (decision.kind,)

    def automatic_rivals(self, view: PlayerView[S, B]) -> Sequence[tuple[str, int]]:
        """Names and scores of opponents that the rules themselves play."""
        return ()

    def setting_detail(self, box: B, setting: Setting, value: str, carried: Sequence[str]) -> str:
        """What the set-up screen says of a value while it is highlighted."""
        return ""

    def setting_label(self, setting: Setting, value: str, carried: Sequence[str]) -> str:
        return setting.values[value]

    def setting_applies(self, setting: Setting, seats: int, settings: Mapping[str, str]) -> bool:
        """False hides a setting that would change nothing in this set-up."""
        return True
