"""Everything that a game says in words. It all starts from a `PlayerView`, so it cannot tell a secret."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Generic, Literal, cast

from msgspec import Struct
from msgspec.structs import replace

from rules.core import story
from rules.core.decision import Decision
from rules.core.english import joined
from rules.core.events import Event
from rules.core.forecast import Forecast
from rules.core.position import B, PlayerView, Position, S
from rules.core.settings import Setting
from rules.core.story import Moment, Move, Table


class Choice(Struct, frozen=True):
    """An option as it is shown."""

    label: str
    note: str = ""
    """What it costs and gives; left empty, it is made from the forecast. For a blocked choice, why not."""
    detail: str = ""
    """The full story, for the detail line. Defaults to what `explain` says of the place."""
    place: str = ""
    """The thing on the board that it is about: this lights up, and a click on it chooses."""
    on_map: bool = False
    """Picked by moving a cursor between places. It has a digit only if it has a `key`."""
    turn: int = 0
    """Tells apart map options on one place; `r` steps through them."""
    key: str = ""
    """The digit that takes it. Give a thing the same one whichever others are on offer."""
    worth: float = 0
    """The cursor starts on the first of the worthiest. On a map, Space goes on from the best to the worst."""
    caution: str = ""
    """Why the table should ask before taking it: it ends a player's game, or is plainly a slip."""
    last_look: str = ""
    """If it completes a secret choice: the whole of that, which the table lays out once more before committing it."""

    def __str__(self) -> str:
        return f"{self.label}: {self.note}" if self.note else self.label


class Article(Struct, frozen=True):
    """One component in the game's index."""

    group: str
    name: str
    text: str


class Chapter(Struct, frozen=True):
    """One game of a campaign."""

    path: str
    title: str
    settings: dict[str, str]
    standing: Literal["won", "lost", "open", "locked"]
    table: str
    """Who plays it."""
    text: str
    reward: tuple[str, str] | None
    """The name and text of the card that it earns."""
    portraits: tuple[str, ...] = ()
    """Sprites in the game's portraits.txt: its path's, then those of its foes."""


class Wording(ABC, Generic[S, B]):
    scorings: Collection[str] = ()
    """The kinds of moment that still show when only scorings are wanted."""
    routine: Collection[str] = ()
    """The kinds of event that only lead up to a deed, which a hint's reasons and short speech pass over."""
    chief: Collection[str] = ()
    """The kinds of a rival's deed that short speech tells. With none, it tells the latest of any kind."""
    revealed_since = "Dice have been rolled or hidden things seen since then."
    """Why an undo asks first."""

    def amount(self, count: int, what: str) -> str:
        """The words for so much of what a `Change` names: "3 drachmas"."""
        return f"{count} {what}"

    def unit(self, view: PlayerView[S, B]) -> str:
        """What the scores count, where a player would not take them for victory points."""
        return ""

    def line(self, view: PlayerView[S, B], move: Move) -> str:
        """A move in one line of the log."""
        return story.line(view.everyone, self.amount, move)

    def moment(self, view: PlayerView[S, B], moment: Moment) -> Sequence[str | Table]:
        """What a moment's card says beneath its title. It may be reopened long after, so use only its events."""
        return [self.line(view, move) for move in story.moves(moment.events)]

    def milestone(self, event: Event) -> str:
        """A character or two with which the score graph marks this event on its player's line."""
        return ""

    def points_row(self, event: Event) -> str:
        """The row of the results in which an event's points are counted."""
        return event.source

    def note(self, view: PlayerView[S, B], seat: int, forecast: Forecast[S, B]) -> str:
        """What a seat pays and gains in a forecast, and what comes then."""
        ends_in_move = len(forecast.own) == len(forecast.events) and forecast.coming
        return joined(story.changes(self.amount, forecast.own, seat), ends_in_move and f"then {forecast.coming}")

    def certain(self, view: PlayerView[S, B], option: str) -> Sequence[Event]:
        """What an option of the view's decision is sure to do, as its note tells it."""
        return view.forecast(option).own

    def offer(self, view: PlayerView[S, B], option: str, choice: Choice | None = None) -> Choice:
        """An option of the view's decision, with its note filled in."""
        decision = cast(Decision, view.decision)
        choice = choice or self.choice(view, decision, option)
        return choice if choice.note else replace(choice, note=self.note(view, decision.seat, view.forecast(option)))

    @abstractmethod
    def status(self, view: PlayerView[S, B]) -> str:
        """Where the game stands: "round 3 of 9 · Dice"."""

    @abstractmethod
    def prompt(self, view: PlayerView[S, B], decision: Decision) -> str:
        """What is asked, to follow "Ada, ". It must work for an onlooker too."""

    @abstractmethod
    def choice(self, view: PlayerView[S, B], decision: Decision, option: str) -> Choice: ...

    def foregone(self, position: Position[S, B], decision: Decision) -> str | None:
        """The answer, where no other could ever be better, so that the screen need not ask.

        It must follow from what everyone can see, and not from the decision's options.
        """
        return None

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
    def own(self, view: PlayerView[S, B], seat: int) -> Iterable[str]:
        """What a seat has, in a few lines."""

    @abstractmethod
    def near(self, view: PlayerView[S, B], seat: int) -> Iterable[str]:
        """What is within a seat's reach or about to happen, each place with what is on it."""

    @abstractmethod
    def goal(self, view: PlayerView[S, B], seat: int) -> str:
        """How the game is won."""

    def briefing(self, view: PlayerView[S, B]) -> str:
        """What plain mode says first, where this table's goal or rules are not the usual ones."""
        return ""

    @abstractmethod
    def topic(self, decision: Decision) -> str:
        """The heading in the manual that covers this decision."""

    @abstractmethod
    def index(self, box: B) -> Iterable[Article]: ...

    def box_picture(self, box: B) -> Iterable[str]:
        """Lines that `khora-tui check` prints, so that an owner can compare them with the real thing."""
        return ()

    def cues(self, view: PlayerView[S, B], decision: Decision) -> Iterable[str]:
        """The situations that hold now, which lessons in `coach.toml` wait for."""
        return (decision.kind,)

    def automatic_rivals(self, view: PlayerView[S, B]) -> Sequence[tuple[str, int]]:
        """Names and scores of opponents that the rules themselves play."""
        return ()

    def chapters(self, box: B, carried: Sequence[str]) -> Iterable[Chapter]:
        """The campaign, as far as earlier games have taken it."""
        return ()

    def campaign_score(self, carried: Sequence[str]) -> str:
        """For a campaign that is won on points."""
        return ""

    def setting_detail(self, box: B, setting: Setting, value: str, carried: Sequence[str]) -> str:
        """What the set-up screen says of a value while it is highlighted."""
        return ""

    def setting_label(self, setting: Setting, value: str, carried: Sequence[str]) -> str:
        return setting.values[value]

    def why_idle(self, setting: Setting, seats: int, settings: Mapping[str, str]) -> str:
        """Why a setting would change nothing in this set-up, if it would not. The set-up screen then hides it."""
        return ""
