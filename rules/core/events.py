"""What happened, as data. The log, recaps, moments, marks, results and forecasts are all made from events."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

Level: TypeAlias = Literal["title", "move", "deed", "detail"]
"""A title opens a moment and a move opens a line of the log. A deed is told in that line, a detail only beneath it."""
Facts: TypeAlias = tuple[str | int, ...]
VP = "vp"
HEAD_START = "Head start"
DRAWN = "drawn"
BROUGHT_FORWARD = "brought-forward"
"""The kind of event that carries points which a stored log does not account for."""


class Change(Struct, frozen=True, array_like=True):
    seat: int
    what: str
    amount: int


class Event(Struct, frozen=True, omit_defaults=True):
    at: int
    """How many choices had been made."""
    text: str
    seat: int | None = None
    """Whose deed it is. Automatic rivals are numbered after the seats."""
    only: tuple[int, ...] | None = None
    """Who may know of it; None is everyone."""
    heading: bool = False
    lasting: bool = False
    """An undo does not remove it."""
    kind: str = "note"
    source: str = ""
    """The card, space or rule that caused it."""
    places: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    facts: Facts = ()
    """Figures that a picture or table of it needs, such as the faces rolled."""
    level: Level = "move"
    moment: str = ""
    """The kind of moment that it is part of."""
    step: int = 0

    def is_for(self, seat: int | None) -> bool:
        return self.only is None or seat in self.only


def total(events: Iterable[Event], seat: int, what: str = VP) -> int:
    return sum(each.amount for event in events for each in event.changes if (each.seat, each.what) == (seat, what))


def by_source(events: Iterable[Event], seat: int, what: str = VP) -> dict[str, int]:
    """A seat's changes in one thing, summed for each source in the order that they came."""
    sums: dict[str, int] = {}
    for event in events:
        for change in event.changes:
            if (change.seat, change.what) == (seat, what):
                sums[event.source] = sums.get(event.source, 0) + change.amount
    return sums
