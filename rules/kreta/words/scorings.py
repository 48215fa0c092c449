"""A scoring as figures and as a table. One that is still to come is found by running it on a fork."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.core.english import counted, joined
from rules.core.events import Event, total
from rules.core.position import per_view
from rules.core.story import Table
from rules.kreta.box.types import FACE_UP, Box
from rules.kreta.play.scoring import SCORING, score_card
from rules.kreta.state import PlayerView


class Count(NamedTuple):
    """One province's part in a scoring."""

    province: str
    points: int
    influence: Sequence[int]
    paid: Sequence[int]

    @property
    def remark(self) -> str:
        paid = sorted((own for own, points in zip(self.influence, self.paid, strict=True) if points), reverse=True)
        if not paid:
            return "nobody there"
        if paid.count(paid[0]) > 1:
            return "tied for first"
        return "tied for second" if len(paid) > 2 else ""


class Scoring(NamedTuple):
    card: str
    before: Sequence[int]
    counts: Sequence[Count]

    @property
    def paid(self) -> list[int]:
        return [sum(points) for points in zip(*(count.paid for count in self.counts), strict=True)]

    @property
    def after(self) -> list[int]:
        return [score + points for score, points in zip(self.before, self.paid, strict=True)]


def read(title: Event, events: Iterable[Event]) -> Scoring:
    card, *before = title.facts
    counts = []
    for event in events:
        province, points, *influence = event.facts
        paid = [total([event], seat) for seat in range(len(before))]
        counts.append(Count(str(province), int(points), list(map(int, influence)), paid))
    return Scoring(str(card), list(map(int, before)), counts)


def latest(log: Sequence[Event]) -> Scoring | None:
    events: list[Event] = []
    for event in reversed(log):
        if event.kind == SCORING:
            return read(event, reversed(events))
        if event.moment == SCORING:
            events.append(event)
    return None


@per_view
def if_scored(view: PlayerView, card: str) -> Scoring:
    title, *events = view.trial(lambda play: score_card(play, card)).events
    return read(title, events)


def coming(view: PlayerView) -> list[Scoring]:
    """Those of the face-up cards as things stand, the second counted on top of the first."""
    found: list[Scoring] = []
    for card in view.state.row[:FACE_UP]:
        scoring = if_scored(view, card)
        found.append(scoring._replace(before=found[-1].after) if found else scoring)
    return found


def table(box: Box, scoring: Scoring) -> Table:
    rows = [
        [
            box.provinces[count.province].name,
            counted(count.points, "point"),
            *(
                joined(own, paid and f"+{paid}", by=" → ")
                for own, paid in zip(count.influence, count.paid, strict=True)
            ),
            count.remark,
        ]
        for count in scoring.counts
    ]
    sums = (f"+{paid} = {score}" for paid, score in zip(scoring.paid, scoring.after, strict=True))
    return Table(["", "", *range(len(scoring.before)), ""], rows, ["In all", "", *sums, ""])


def spoken(view: PlayerView, count: Count) -> str:
    seats = sorted((seat for seat, own in enumerate(count.influence) if own), key=lambda seat: -count.influence[seat])
    parts = (f"{view.names[seat]} +{count.paid[seat]} for {count.influence[seat]} influence" for seat in seats)
    title = f"{view.box.provinces[count.province]}, {counted(count.points, 'point')}"
    return f"{title}: {joined(joined(*parts), count.remark, by='; ')}."
