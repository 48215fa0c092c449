"""An income turn line by line: one that was taken, or the one that a seat would take now."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core import story
from rules.core.decision import Decision
from rules.core.english import counted, joined, listed
from rules.core.events import DRAWN, VP, Event, total
from rules.core.position import per_view
from rules.core.story import Table
from rules.tapestry.box import ids, names, phrases
from rules.tapestry.box.terms import LAST_INCOME, RESOURCES
from rules.tapestry.play import asking, income, outlook, report
from rules.tapestry.state import Play, PlayerView
from rules.tapestry.words import log, prompts


class Line(NamedTuple):
    source: str
    text: str


class Income(NamedTuple):
    """What an income turn is sure to give, and what is left to choices and dice."""

    era: int
    gains: dict[str, int]
    """By `vp`, resource, `tile` and `tapestry`."""
    lines: list[Line]
    open: list[Line]
    wasted: dict[str, int]
    """Resources for which there is no room."""
    era_bonus: str
    """In words, for being the first of the neighbours into the era."""

    @property
    def vp(self) -> int:
        return self.gains.get(VP, 0)

    @property
    def summary(self) -> str:
        """ "32 VP, 2 coins, 1 tile"."""
        return ", ".join(names.amount(count, what) for what, count in self.gains.items()) or "nothing"

    @property
    def gist(self) -> str:
        """The same with the resources counted together."""
        goods = sum(self.gains.get(name, 0) for name in RESOURCES)
        bonus = self.era_bonus and f"{self.era_bonus} for being first into the era"
        return joined(f"{self.vp} VP", goods and counted(goods, "resource"), bonus, self.open and "and more to choose")

    @property
    def table(self) -> Table:
        rows = [*self.lines, *(Line(source, f"then {text.removeprefix(f'{source}: ')}") for source, text in self.open)]
        if self.era == LAST_INCOME:
            rows.append(Line("Last income", "your rows pay only their VP"))
        return Table((), rows, ["For certain" if self.open else "In all", self.summary])


def lines(events: Sequence[Event], seat: int) -> list[Line]:
    """What each source gave or took."""
    by_source: dict[str, list[Event]] = {}
    for event in events:
        if event.seat == seat and (event.changes or event.kind == report.WASTE):
            by_source.setdefault(event.source, []).append(event)
    return [Line(source, _line(among, seat)) for source, among in by_source.items()]


def _line(events: Sequence[Event], seat: int) -> str:
    reckonings = (f"({event.facts[0]} × {event.facts[1]})" for event in events if event.changes and event.facts)
    wasted = listed(names.resources(name, count) for name, count in _wasted(events, seat).items())
    changes = joined(story.changes(names.amount, events, seat), *reckonings, by=" ")
    return joined(changes, wasted and f"no room for {wasted}", by="; ")


def _wasted(events: Sequence[Event], seat: int) -> dict[str, int]:
    found: Counter[str] = Counter()
    for event in events:
        if event.kind == report.WASTE and event.seat == seat:
            found[str(event.facts[0])] += int(event.facts[1])
    return dict(found)


def table(events: Sequence[Event], seat: int) -> Table:
    return Table((), lines(events, seat), ["In all", story.changes(names.amount, events, seat) or "nothing"])


@per_view
def next_income(view: PlayerView, seat: int) -> Income | None:
    """Found by running it. None for an automatic rival, and once a seat has begun its last."""
    player = view.state.players[seat]
    if not player.in_play or player.era == LAST_INCOME:
        return None
    left: list[outlook.Open] = []

    def take_income(play: Play) -> None:
        left.extend(outlook.next_income(play, seat))

    events = [event for event in log.told(view.trial(take_income).events) if event.kind != DRAWN]
    things = dict.fromkeys([VP, *(what for what, _ in story.sums(events, seat))])
    gains = {what: count for what in things if (count := total(events, seat, what))}
    era, still_open = player.era + 1, [*_open_lines(view, seat, left)]
    bonus = phrases.benefit(view.box, income.era_bonus(view, seat, era))
    return Income(era, gains, lines(events, seat), still_open, _wasted(events, seat), bonus)


def _open_lines(view: PlayerView, seat: int, left: Sequence[outlook.Open]) -> Iterator[Line]:
    found: Counter[Line] = Counter()
    for decision, coming in left:
        if decision is None:
            found[Line("Unknown yet", coming)] += 1
        elif decision.seat == seat:
            found[
                Line(report.source_name(view, asking.source_of(decision) or ids.INCOME), _choice(view, decision))
            ] += 1
    for line, times in found.items():
        yield line if line.text else line._replace(text=f"any {counted(times, 'resource')}")


def _choice(view: PlayerView, decision: Decision) -> str:
    """Nothing for a resource of one's choice, as those are counted up."""
    match asking.question(decision):
        case "gain":
            return ""
        case "benefit":
            return listed((phrases.benefit(view.box, each) for each in asking.listed_gains(decision).values()), "or")
        case "bonus":
            return f"may {phrases.benefit(view.box, asking.detail_of(decision))}"
        case "upgrade":
            return "may upgrade a tech card" if ids.PASS in decision.options else "upgrade a tech card"
        case "tapestry":
            return "play a tapestry card"
    return prompts.prompt(view, decision)
