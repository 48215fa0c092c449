"""Tapestry's events as lines of the log, rows of the results and marks on the score graph."""

from collections.abc import Sequence

from rules.core import story
from rules.core.events import DRAWN, Event
from rules.core.story import Move
from rules.tapestry.box import ids, names
from rules.tapestry.play import report
from rules.tapestry.state import PlayerView


def told(events: Sequence[Event]) -> list[Event]:
    """The events worth a word. "Draws Radio" is left out before "invents Radio", and so is the card that is played."""

    def is_retold(at: int, event: Event) -> bool:
        later = (each for each in events[at + 1 :] if each.level == "deed")
        return event.kind in (DRAWN, report.LANDMARK) and any(event.places[0] in each.places for each in later)

    return [event for at, event in enumerate(events) if event.kind != report.USE and not is_retold(at, event)]


def line(view: PlayerView, move: Move) -> str:
    events = told(move) or move
    deeds = [event for event in events if event.level == "deed"]
    if deeds and (events[0].kind == report.AUTOMA_TURN or events[0].level == "detail"):
        events = [*deeds, *(event for event in events if event.level == "detail")]
    return story.line(view.everyone, names.amount, events)


def milestone(event: Event) -> str:
    """The number of each income turn that scores."""
    return str(event.facts[0]) if event.kind == report.INCOME and event.level == "title" else ""


def points_row(event: Event) -> str:
    """Income is told apart by what it counted, and all else by the kind of thing that paid."""
    place = event.places[0] if event.places else ""
    return event.source if not place or ids.kind(place) in ("income", "player") else names.heading(place)
