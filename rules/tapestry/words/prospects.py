"""What an option is sure to lead to, beyond what is printed: landmarks, achievements and VP."""

from collections.abc import Sequence
from itertools import takewhile

from rules.core.decision import Decision, Flow
from rules.core.english import joined
from rules.core.events import Event, total
from rules.core.position import per_view
from rules.tapestry.box import ids, names
from rules.tapestry.box.vocabulary import parse
from rules.tapestry.play import benefits, notes, outlook, report, seats, tracks
from rules.tapestry.play.asking import question
from rules.tapestry.state import Play, PlayerView

_ROUTINE_STEPS = 4
_DIE_FACES = 6
_TOLD_IN_FULL = ("advance", "move")
_SAID_ALREADY = (
    "income",
    "lay",
    "build",
    "plot",
    "pay",
    "gain",
    "tile",
    "civilization",
    "capital",
    "goal",
    "tech",
    "die",
)
"""Kinds of option whose own note says all that is certain."""


def of(view: PlayerView, decision: Decision, option: str) -> str:
    """To follow the option's own note. Empty if there is nothing to add."""
    kind, seat = ids.kind(option), decision.seat
    if kind in _TOLD_IN_FULL:
        return _told(view, seat, _moving(view, seat, option, paid=question(decision) == "turn"))
    if kind in _SAID_ALREADY:
        return ""
    events = _followed(view, seat, option)
    in_income = view.state.turn_kind == "income" and view.state.active == seat and notes.SCORED not in view.state.notes
    scored = in_income and any(event.places[:1] == (ids.make("income", seat),) and event.changes for event in events)
    return _told(view, seat, events, "with your income" if scored else "")


def _told(view: PlayerView, seat: int, events: Sequence[Event], remark: str = "") -> str:
    won = (
        f"wins the {names.title(view.box, event.places[0])}{' achievement' * (event.kind == report.ACHIEVEMENT)}"
        for event in events
        if event.seat == seat and event.kind in (report.LANDMARK, report.ACHIEVEMENT)
    )
    vp = total(events, seat)
    others = ((other, total(events, other)) for other in seats.opponents(view.state, seat))
    theirs = (f"{seats.name(view, other)} {points:+} VP" for other, points in others if points)
    return joined(*won, vp and joined(f"{vp:+} VP", remark or "for certain", by=" "), *theirs, by="; ")


def _followed(view: PlayerView, seat: int, option: str) -> Sequence[Event]:
    """The events of an option, and of the routine answers after it."""
    line, forecast = [option], view.forecast(option)
    while len(line) <= _ROUTINE_STEPS and len(forecast.own) == len(forecast.events):
        decision = forecast.decision
        if decision is None or decision.seat != seat or (answer := outlook.routine(decision)) is None:
            break
        line.append(answer)
        forecast = view.forecast(*line)
    return forecast.own


def _moving(view: PlayerView, seat: int, option: str, *, paid: bool) -> Sequence[Event]:
    """A move's events. If a die is rolled, they are those of the face that pays least."""
    move = tracks.read_move(option)
    bare = ids.kind(option) == "move" or not tracks.is_unused(view.state, seat, move.track, move.end)
    dice: list[outlook.Loaded] = []

    def rule(play: Play) -> Flow[None]:
        dice.append(loaded := outlook.Loaded(play, len(dice)))
        play.chance = loaded
        return outlook.moving(play, seat, move, paid=paid, bare=bare)

    outcomes = [view.trial(rule, outlook.routine).events]
    if dice[0].rolled:
        outcomes += [view.trial(rule, outlook.routine).events for _ in range(1, _DIE_FACES)]
    # The tile that a fork draws is made up, and so is whatever it would score.
    outcomes = [list(takewhile(lambda event: event.kind != "explore", events)) for events in outcomes]
    least = min(outcomes, key=lambda events: total(events, seat))
    return [event for event in least if event.changes or all(event in events for events in outcomes)]


@per_view
def idle_spaces(view: PlayerView, seat: int) -> set[str]:
    """The next spaces whose benefit would do nothing."""
    found: set[str] = set()

    def survey(play: Play) -> None:
        for track, _, end in tracks.steps(play, seat, play.state.tracks):
            place = ids.track_space(track, end)
            if not benefits.is_useful(play, seat, parse(play.box.space(track, end).benefit), place):
                found.add(place)

    view.trial(survey)
    return found
