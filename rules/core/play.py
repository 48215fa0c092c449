"""What a rule is handed: the position, and ways to ask, roll and report."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn, TypedDict, TypeVar, Unpack

from rules.core.chance import Chance
from rules.core.decision import About, Decision, Flow
from rules.core.errors import EndlessEffect
from rules.core.events import DRAWN, Change, Event, Facts, Level
from rules.core.position import B, Position, S

if TYPE_CHECKING:
    from rules.core.setup import Setup

T = TypeVar("T")
MAX_EFFECTS = 20_000


class StepEnded(Exception):
    """Unwinds every rule in progress. The engine catches it."""


class Particulars(TypedDict, total=False):
    """The rest of an `Event`."""

    source: str
    places: tuple[str, ...]
    changes: tuple[Change, ...]
    facts: Facts
    only: tuple[int, ...] | None
    heading: bool


class _MomentEnd:
    __slots__ = ("outer", "play")

    def __init__(self, play: Play[Any, Any], outer: str) -> None:
        self.play, self.outer = play, outer

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.play.open_moment = self.outer


class Play(Position[S, B]):
    __slots__ = (
        "_setup", "at", "chance", "coming", "effects", "ended_early", "entries", "logging", "open_moment", "recount",
        "viewer", "watcher",
    )  # fmt: skip

    def __init__(self, setup: Setup[S, B], state: S, chance: Chance) -> None:
        super().__init__(state, setup.box, setup.names, setup.settings)
        self._setup = setup
        self.chance = chance
        self.logging = False
        """Off in playouts. Test it before building any costly text."""
        self.entries: list[Event] = []
        self.at = 0
        self.open_moment = ""
        self.coming = ""
        """Set just before a roll or a draw, for a forecast to end on: "roll both dice"."""
        self.viewer: int | None = None
        """In a forecast, the seat that it is made for."""
        self.effects = 0
        self.ended_early = False
        self.recount: Callable[[], Sequence[str]] | None = None
        self.watcher: Callable[[], None] | None = None

    def ask(self, seat: int, kind: str, options: Sequence[str], about: About = ()) -> Flow[str]:
        """Has a seat choose in the open. Put the usual choice first: Enter takes it."""
        if len(options) == 1:
            return options[0]
        return (yield Decision(seat, kind, options, about))

    def ask_in_secret(
        self, seat: int, kind: str, options: Callable[[], Sequence[str]], about: About = (), *, always: bool = True
    ) -> Flow[str]:
        """Has a seat choose among options that depend on its secrets.

        `options` reads the state, because a fork calls it again once the secrets are redealt. A lone option is
        asked too, as skipping it could give something away; pass `always=False` where everyone can count them.
        """
        offered = options()
        if len(offered) == 1 and not always:
            return offered[0]
        self.recount = options
        return (yield Decision(seat, kind, offered, about, True))

    def reveal(self, coming: str = "") -> None:
        """Call before anything hidden is looked at. A forecast ends here, and an undo past here asks first."""
        self.coming = coming or self.coming
        self.chance.use()

    def reveal_own(self, seat: int, coming: str = "") -> None:
        """The same, where a seat shows a secret of its own. That seat's forecasts go on past it."""
        if seat == self.viewer:
            self.chance.used = True
        else:
            self.reveal(coming)

    def draw(self, deck: list[T], count: int = 1, coming: str = "") -> list[T]:
        """Takes up to `count` cards from the top, which is the front of the list."""
        self.reveal(coming)
        drawn = deck[:count]
        del deck[:count]
        return drawn

    def move(self, seat: int | None, kind: str, text: str, *values: object, **rest: Unpack[Particulars]) -> None:
        """Opens a line of the log: `move(0, "play", "plays {}", card)` reads "Ada plays Bank"."""
        if self.logging:
            self._report("move", seat, kind, text, values, rest)

    def deed(self, seat: int | None, kind: str, text: str, *values: object, **rest: Unpack[Particulars]) -> None:
        """Reports a further part of the move, to be told in its line."""
        if self.logging:
            self._report("deed", seat, kind, text, values, rest)

    def detail(self, seat: int | None, kind: str, text: str, *values: object, **rest: Unpack[Particulars]) -> None:
        """Reports what is told only when the move's line is opened."""
        if self.logging:
            self._report("detail", seat, kind, text, values, rest)

    def change(
        self, seat: int, what: str, amount: int, source: str, *, places: Iterable[str] = (), facts: Facts = ()
    ) -> None:
        """Reports a gain, or with a negative amount a loss or a payment."""
        if self.logging and amount:
            kind, named = "gain" if amount > 0 else "loss", self._setup.rules.wording.amount(abs(amount), what)
            rest = Particulars(source=source, places=tuple(places), changes=(Change(seat, what, amount),), facts=facts)
            self._report("detail", seat, kind, "{} {} ({})", ("gains" if amount > 0 else "loses", named, source), rest)

    def heading(self, text: str, *values: object) -> None:
        if self.logging:
            self._report("move", None, "heading", text, values, {"heading": True})

    def moment(
        self, seat: int | None, kind: str, title: str, *values: object, **rest: Unpack[Particulars]
    ) -> _MomentEnd:
        """In a `with` statement, gathers events for a card over the board. One inside another is part of that one."""
        outer = self.open_moment
        self.open_moment = outer or kind
        if self.logging:
            self._report("move" if outer else "title", seat, kind, title, values, rest)
        return _MomentEnd(self, outer)

    def show_drawn(self, seat: int, name: object, place: str, *, secret: bool = True) -> None:
        """Has the table show a seat what it has just drawn."""
        if self.logging:
            rest = Particulars(places=(place,), only=(seat,) if secret else None)
            self._report("detail" if secret else "deed", seat, DRAWN, "draws {}", (name,), rest)

    def _report(
        self, level: Level, seat: int | None, kind: str, text: str, values: Sequence[object], rest: Particulars
    ) -> None:
        said = text.format(*values) if values else text
        said = said if seat is None else f"{self._setup.everyone[seat]} {said}"
        step, moment = self.chance.step, self.open_moment
        self.entries.append(Event(self.at, said, seat, kind=kind, level=level, moment=moment, step=step, **rest))

    def beat(self) -> None:
        """Marks a moment of automatic play at which the screen should pause to show the board."""
        if self.watcher is not None:
            self.watcher()

    def count_effect(self) -> None:
        """Call once for each effect resolved from component data, so that a loop in that data is stopped."""
        self.effects += 1
        if self.effects > MAX_EFFECTS:
            raise EndlessEffect

    def end_step(self) -> NoReturn:
        """Abandons the rest of the step, as when the game is won in the middle of a turn."""
        raise StepEnded
