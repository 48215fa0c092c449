"""Events gathered into what a player reads: moves, moments and tables."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias

from rules.core.english import joined
from rules.core.events import BROUGHT_FORWARD, Event, by_source

Amount: TypeAlias = Callable[[int, str], str]
Move: TypeAlias = Sequence[Event]
"""The events of one line of the log."""


class Moment(NamedTuple):
    title: Event
    events: list[Event]

    @property
    def kind(self) -> str:
        return self.title.kind


class Table(NamedTuple):
    """Rows of cells, of which the first names the row. A number as a heading or a row's name stands for a player."""

    head: Sequence[str | int]
    rows: Sequence[Sequence[str | int]]
    foot: Sequence[str | int] = ()


def moves(events: Iterable[Event]) -> list[list[Event]]:
    found: list[list[Event]] = []
    for event in events:
        if event.kind == BROUGHT_FORWARD:
            continue
        if found and _continues(found[-1][0], event):
            found[-1].append(event)
        else:
            found.append([event])
    return found


def _continues(first: Event, event: Event) -> bool:
    if event.level in ("title", "move") or first.heading or (first.step, first.moment) != (event.step, event.moment):
        return False
    return first.seat == event.seat or first.level == "move"


def moments(events: Iterable[Event]) -> list[Moment]:
    found: list[Moment] = []
    for event in events:
        if event.level == "title":
            found.append(Moment(event, []))
        elif event.moment and found and (found[-1].kind, found[-1].title.step) == (event.moment, event.step):
            found[-1].events.append(event)
    return found


def signed(amount: Amount, count: int, what: str) -> str:
    return f"{'-' if count < 0 else '+'}{amount(abs(count), what)}"


def sums(events: Iterable[Event], seat: int) -> list[tuple[str, int]]:
    """What a seat pays, and then what it gains."""
    found: dict[tuple[bool, str], int] = {}
    for change in (change for event in events for change in event.changes if change.seat == seat and change.amount):
        key = (change.amount > 0, change.what)
        found[key] = found.get(key, 0) + change.amount
    return [(key[1], found[key]) for key in sorted(found, key=lambda key: key[0])]


def changes(amount: Amount, events: Iterable[Event], seat: int) -> str:
    """The same in words: "-2 drachmas, +3 Citizens"."""
    return ", ".join(signed(amount, count, what) for what, count in sums(events, seat))


def line(names: Sequence[str], amount: Amount, move: Move) -> str:
    """Its deeds, and then what changed for each player."""
    first, *rest = move
    seats = dict.fromkeys(change.seat for event in move for change in event.changes)
    own = "" if first.seat is None else f"{names[first.seat]} "
    deeds = [event.text.removeprefix(own) for event in rest if event.level == "deed"]
    opening, *deeds = _without_repeats([first.text.removeprefix(own), *deeds])
    parts = [
        joined(seat != first.seat and names[seat], changes(amount, move, seat), by=" ")
        for seat in sorted(seats, key=lambda seat: seat != first.seat)
    ]
    if first.level == "detail" and first.changes and not deeds:
        sources = ", ".join(dict.fromkeys(event.source for event in move if event.source))
        return joined(own.strip(), "; ".join(parts), sources and f"({sources})", by=" ")
    return joined(joined(own * first.text.startswith(own) + opening, *deeds), "; ".join(parts), by=": ")


def _without_repeats(deeds: Sequence[str]) -> Iterator[str]:
    for deed, run in groupby(deeds):
        times = len(list(run))
        yield {1: deed, 2: f"{deed} twice"}.get(times, f"{deed} {times} times")


def points_table(events: Sequence[Event], players: int, last_row: str = "Total") -> Table:
    """Everyone's points from each source, the largest first."""
    return sources_table([by_source(events, seat) for seat in range(players)], last_row)


def sources_table(sources: Sequence[dict[str, int]], last_row: str = "Total") -> Table:
    named = {source for each in sources for source, points in each.items() if points}
    order = sorted(named, key=lambda source: (-sum(each.get(source, 0) for each in sources), source))
    rows = [[source, *(str(each.get(source) or "") for each in sources)] for source in order]
    return Table(["", *range(len(sources))], rows, [last_row, *(str(sum(each.values())) for each in sources)])


def statement(amount: Amount, events: Sequence[Event], seat: int) -> Table:
    """What each source gives or takes from a seat, line by line."""
    sources = dict.fromkeys(event.source for event in events if any(each.seat == seat for each in event.changes))
    rows = [[source, changes(amount, (e for e in events if e.source == source), seat)] for source in sources]
    return Table((), rows, ["In all", changes(amount, events, seat) or "nothing"])


def spoken(names: Sequence[str], table: Table) -> list[str]:
    """A table as sentences, for plain text."""

    def word(cell: str | int) -> str:
        return names[cell] if isinstance(cell, int) else cell

    lines = []
    for first, *cells in filter(None, [*table.rows, table.foot]):
        heads = table.head[1:] or [""] * len(cells)
        parts = (joined(word(head), word(cell), by=" ") for head, cell in zip(heads, cells, strict=False) if cell != "")
        lines.append(joined(word(first), "; ".join(parts), by=": "))
    return lines
