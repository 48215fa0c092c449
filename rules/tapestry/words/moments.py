"""What the cards over the board say."""

from collections.abc import Sequence

from rules.core import story
from rules.core.english import sentence
from rules.core.events import Event
from rules.core.story import Moment, Table
from rules.tapestry.box import names
from rules.tapestry.play import report
from rules.tapestry.state import PlayerView
from rules.tapestry.words import log, statement


def card(view: PlayerView, moment: Moment) -> Sequence[str | Table]:
    seat = moment.title.seat or 0
    if moment.kind == report.INCOME:
        return _income(view, seat, log.told(moment.events))
    if moment.kind == report.ACHIEVEMENT:
        return [sentence(f"{view.everyone[seat]} gains {story.changes(names.amount, moment.events, seat).lstrip('+')}")]
    return _in_order(view, moment.events)


def _in_order(view: PlayerView, events: Sequence[Event]) -> list[str]:
    """A line for each move, after the reasons that an automatic rival had for it."""
    lines = []
    for move in story.moves(events):
        lines += [sentence(event.text) for event in move if event.kind == report.REASON]
        if rest := [event for event in move if event.kind != report.REASON]:
            lines.append(sentence(log.line(view, rest)))
    return lines


def _income(view: PlayerView, seat: int, events: Sequence[Event]) -> list[str | Table]:
    """What was done, and then the statement. What others gained by it is told among the deeds."""
    own = [event for event in events if event.seat == seat and (event.changes or event.kind == report.WASTE)]
    deeds = [e for e in events if e not in own and (e.level != "detail" or e.changes or e.kind == report.REASON)]
    return [*_in_order(view, deeds), statement.table(own, seat)]
