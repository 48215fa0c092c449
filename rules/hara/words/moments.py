"""The lines of the log, and what the cards over the board say."""

from collections.abc import Sequence

from rules.core import story
from rules.core.english import joined
from rules.core.events import Event
from rules.core.story import Moment, Move, Table
from rules.hara.box import ids
from rules.hara.box.names import amount, amounts, title
from rules.hara.box.types import Monster, Rift
from rules.hara.play import report
from rules.hara.play.pieces import space_name
from rules.hara.play.scenario import scenario_of
from rules.hara.state import PlayerView
from rules.hara.words import places
from rules.hara.words.story import briefing, ending


def line(view: PlayerView, move: Move) -> str:
    """A move's deeds, each doer named as the doer changes, and then what changed that the deeds do not tell."""
    first, *rest = [event for event in move if event.kind != report.LAPSE] or move[:1]
    if first.level == "detail":
        return story.line(view.names, amount, [first, *rest]) if first.kind in ("gain", "loss") else first.text
    text, doer = first.text, _doer(view, first)
    for event in (event for event in rest if event.level == "deed"):
        same, doer = doer and doer == _doer(view, event), _doer(view, event)
        text += f", {event.text.removeprefix(f'{doer} ')}" if same else f"; {event.text}"
    summed = [event for event in (first, *rest) if event.kind not in (report.LEAN, report.HIT, report.WOUND)]
    seats = dict.fromkeys(change.seat for event in summed for change in event.changes)
    sums = (
        joined(
            (view.names[seat] != doer or len(seats) > 1) and view.names[seat],
            story.changes(amount, summed, seat),
            by=" ",
        )
        for seat in seats
    )
    return joined(text, "; ".join(sums), by=": ")


def card(view: PlayerView, moment: Moment) -> Sequence[str | Table]:
    if moment.kind == report.BRIEFING:
        return list(briefing(view))
    if moment.kind == report.ENDING:
        return ending(view)
    if moment.kind == report.TURNING:
        return [f"The goal: {scenario_of(view.state).goal}"]
    if moment.kind in (report.LEVEL, report.ARRIVAL):
        return [places.explain(view, moment.title.places[0]).partition("\n")[2]]
    spawned = [event for event in moment.events if event.kind == report.SPAWN] if moment.kind == report.ROUND else []
    body: list[str | Table] = [line(view, move) for move in story.moves(e for e in moment.events if e not in spawned)]
    if spawned:
        body.append(Table((), [_spawn_row(view, event) for event in spawned]))
    return body or (["Nothing else changes."] if moment.kind == report.ROUND else [])


def _spawn_row(view: PlayerView, event: Event) -> list[str]:
    where = space_name(view, ids.read_place(event.places[0])[1])
    if not event.facts:
        return [where, "A face-down Event", ""]
    spawned = view.box.cards[str(event.facts[0])]
    if isinstance(spawned, Monster):
        figures = joined(f"Health {spawned.health}", f"attack {spawned.attack}", *map(title, spawned.keywords))
        return [where, spawned.name, f"{figures}; pays {amounts(spawned.reward) or 'nothing'}"]
    return [where, spawned.name, f"challenge {spawned.rating}" if isinstance(spawned, Rift) else "Event"]


def milestone(event: Event) -> str:
    return {report.LEVEL: "L", report.DEFEAT: "x"}.get(event.kind, "")


def _doer(view: PlayerView, event: Event) -> str:
    """The player or figure whose name the text begins with, if any."""
    if event.seat is not None:
        return view.names[event.seat]
    return event.source if event.text.startswith(f"{event.source} ") else ""
