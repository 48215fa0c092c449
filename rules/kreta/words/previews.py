"""What a move changes in the next two scorings and in the harvest."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from rules.core.english import joined
from rules.core.events import Event
from rules.kreta.state import Play, PlayerView
from rules.kreta.words import harvests, scorings

_WHEN = ("next scoring", "scoring after next")


def effect(before: PlayerView, after: PlayerView, seat: int) -> str:
    return joined(*_swings(before, after, seat), _harvest(before, after, seat), by="; ") or "no points change yet"


def _swings(before: PlayerView, after: PlayerView, seat: int) -> Iterator[str]:
    seats = sorted(range(len(before.names)), key=lambda each: each != seat)
    for when, old, new in zip(_WHEN, scorings.coming(before), scorings.coming(after), strict=False):
        swings = ((each, new.paid[each] - old.paid[each]) for each in seats)
        if told := [f"{'you' if each == seat else before.names[each]} {swing:+}" for each, swing in swings if swing]:
            yield f"{when}: {', '.join(told)}"


def _harvest(before: PlayerView, after: PlayerView, seat: int) -> str:
    old, new = harvests.ready(before, seat), harvests.ready(after, seat)
    if gained := [each for each in new if each not in old]:
        return f"opens a harvest: {harvests.named(after, gained[0])}"
    if lost := [each for each in old if each not in new]:
        return f"loses a harvest: {lost[0].crop} in {before.box.provinces[lost[0].province]}"
    return ""


def without(view: PlayerView, seat: int, piece: str, province: str) -> PlayerView:
    """With a villager or a ship lifted off the board."""

    def lift(play: Play) -> None:
        player = play.state.players[seat]
        (player.ships if piece == "ship" else player.villagers).remove(province)

    return view.trial(lift).after


def this_turn(view: PlayerView, log: Sequence[Event]) -> list[Event]:
    """The marches or voyages so far of a move that is not yet finished, latest first."""
    if view.decision is None or view.decision.kind not in ("villager", "march", "ship", "sail"):
        return []
    events = takewhile(lambda event: event.kind != "card", reversed(log))
    return [event for event in events if event.kind in ("march", "sail")]


def as_turn_began(view: PlayerView, log: Sequence[Event]) -> PlayerView:
    """Before the villagers or the ship that have already moved this turn."""
    moved = this_turn(view, log)

    def put_back(play: Play) -> None:
        player = play.state.players[play.state.seat]
        for event in moved:
            pieces = player.ships if event.kind == "sail" else player.villagers
            pieces[pieces.index(str(event.facts[-1]))] = str(event.facts[0])

    return view.trial(put_back).after if moved else view
