"""A scoring as figures and as a table. It is read from the log, or counted as things stand."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.core.english import counted, joined
from rules.core.events import Event, total
from rules.core.position import per_view
from rules.core.story import Table
from rules.kreta.box.types import FACE_UP, Box
from rules.kreta.play.scoring import SCORING, awards, influence
from rules.kreta.state import PlayerView


class Count(NamedTuple):
    """One province's part in a scoring."""

    province: str
    points: int
    influence: Sequence[int]
    paid: Sequence[int]

    @property
    def ranking(self) -> list[int]:
        """The seats that have any influence, most first."""
        return sorted((seat for seat, own in enumerate(self.influence) if own), key=lambda seat: -self.influence[seat])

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
    return Scoring(str(card), list(map(int, before)), [read_count(event) for event in events])


def read_count(event: Event) -> Count:
    province, points, *influences = event.facts
    paid = [total([event], seat) for seat in range(len(influences))]
    return Count(str(province), int(points), list(map(int, influences)), paid)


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
    scores = [player.score for player in view.state.players]
    return Scoring(card, scores, [standing(view, province) for province in view.box.forts[card]])


@per_view
def standing(view: PlayerView, province: str) -> Count:
    influences, points = influence(view, province), view.box.points[province]
    return Count(province, points, influences, awards(influences, points))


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
    parts = (f"{view.names[seat]} +{count.paid[seat]} for {count.influence[seat]} influence" for seat in count.ranking)
    title = f"{view.box.provinces[count.province]}, {counted(count.points, 'point')}"
    return f"{title}: {joined(joined(*parts), count.remark, by='; ')}."
