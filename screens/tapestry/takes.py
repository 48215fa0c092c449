"""How Tapestry's events are watched: a take for each deed, on a copy of the view that has come so far."""

from collections.abc import Iterator, Sequence
from copy import copy

from msgspec.structs import replace

from rules.core.decision import subject
from rules.core.events import Event
from rules.tapestry.box import ids
from rules.tapestry.box.terms import FLOATING
from rules.tapestry.box.types import Box
from rules.tapestry.play import report, territory
from rules.tapestry.state import Kaiju, Player, PlayerView, State
from screens.table.board import Take

_OPENERS = (
    *("advance", "explore", "conquer", "hold", "roll", "build", "invent", "upgrade", "play", "create", "discard"),
    *("kaiju", "rubble", "token"),
)
"""Kinds of event that begin a take."""
_TAKEN_OVER = {
    **dict.fromkeys(("build", "drift", "token"), ("city", "footings", "built", "covered", "powers")),
    **dict.fromkeys(("invent", "upgrade", "recycle"), ("tech",)),
    **dict.fromkeys(("play", "copy", "power", "civilization"), ("mat", "powers", "foretold")),
    "rubble": ("city",),
    report.LANDMARK: ("landmarks", "landmark_cards"),
    "capital": ("capital", "city", "capital_offers"),
    "create": ("masterpieces",),
    "inspire": ("inspired",),
    "restart": ("tokens",),
}
"""By the kind of an event, the fields of its player that it changes."""


def _opens(take: Sequence[Event], event: Event) -> bool:
    last = take[-1]
    if (event.step, event.moment) != (last.step, last.moment) or event.level in ("title", "move"):
        return True
    if all(each.level == "title" or each.kind == report.REASON for each in take) and last.moment == report.AUTOMA_TURN:
        return False
    if event.kind == report.REASON or event.kind == "building":
        return True
    if event.kind in _OPENERS:
        return last.kind != "building"
    return event.moment == report.INCOME and bool(event.changes) and _counts(event) and event.source != last.source


def _counts(event: Event) -> bool:
    return any(ids.kind(place) in ("income", "player") for place in event.places[:1])


def unfold(before: PlayerView, after: PlayerView, events: Sequence[Event]) -> Iterator[Take[State, Box]]:
    takes = [[events[0]]]
    for event in events[1:]:
        if _opens(takes[-1], event):
            takes.append([])
        takes[-1].append(event)
    state = before.state
    for take in takes[:-1]:
        state = replace(state, players=[copy(player) for player in state.players])
        for event in take:
            _apply(state, after.state, event)
        yield Take(before.showing(state), take)
    yield Take(after, takes[-1])


def _apply(state: State, end: State, event: Event) -> None:
    """It replaces what it changes, which earlier takes share. What an event leaves unsaid is read from `end`."""
    for seat, what, amount in ((each.seat, each.what, each.amount) for each in event.changes):
        _change(state.players[seat], what, amount)
    if state.kaiju and end.kaiju and event.kind in ("kaiju", "blocker"):
        state.kaiju = _kaiju_after(state.kaiju, end.kaiju, event)
    if event.seat is None:
        return
    player, place = state.players[event.seat], next(iter(event.places), "")
    for field in _TAKEN_OVER.get(event.kind, ()):
        setattr(player, field, getattr(end.players[event.seat], field))
    if event.kind == "power":
        later = end.players[event.seat]
        player.reserve, player.submerged = later.reserve, later.submerged
        player.built, player.covered = (later.built, later.covered) if later.covered else (player.built, {})
    if event.kind == "advance":
        track, number = ids.read_track_space(place)
        tokens = sorted(player.tokens[track], key=lambda at: (at == number, abs(number - at), at))
        player.tokens = player.tokens | {track: sorted([number, *tokens[1:]])}
    elif event.kind == report.INCOME and event.facts:
        player.era = int(event.facts[0])
    elif event.kind == report.LANDMARK:
        state.landmarks = [name for name in state.landmarks if name != subject(place)]
    elif event.kind in ("invent", "refresh"):
        state.tech = end.tech
    elif ids.kind(place) == "isle":
        player.island = end.players[event.seat].island
    elif ids.kind(place) == "hex" and event.level == "deed":
        at = subject(place)
        state.laid = state.laid | {each: laid for each, laid in end.laid.items() if each == at}
        if event.kind != "explore":
            arrived = [item for item in end.items.get(at, []) if item.kind == FLOATING]
            others = {where: [item for item in items if item not in arrived] for where, items in state.items.items()}
            state.items = others | {at: end.items.get(at, [])}
            territory.update_control(state, at)


def _kaiju_after(kaiju: Kaiju, end: Kaiju, event: Event) -> Kaiju:
    if event.kind == "blocker":
        return replace(kaiju, tolls=end.tolls)
    taken = [subject(place) for place in event.places if ids.kind(place) == "hex"]
    return replace(kaiju, district=end.district, hexes=[*kaiju.hexes, *taken])


def _change(player: Player, what: str, amount: int) -> None:
    if what == "vp":
        player.vp += amount
    elif what in player.stock:
        player.stock = player.stock | {what: player.stock[what] + amount}
