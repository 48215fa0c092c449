"""The position that the board shows, as it is or as the highlighted option would leave it, and what is new in it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.events import Event
from rules.kreta.box.ids import Place, split
from rules.kreta.play.sites import Sites
from rules.kreta.state import PlayerView
from rules.kreta.words import previews
from rules.kreta.words.choices import origin
from screens.kreta.styles import KretaScene

_PIECES = {"march": "villager", "sail": "ship"} | {
    kind: kind for kind in ("villager", "village", "abbot", "ship", "fort")
}
"""The piece that each kind of event moves."""


class Arrival(NamedTuple):
    seat: int
    piece: str
    at: str
    """A province, or a fort space."""


def pointed_option(scene: KretaScene) -> str | None:
    lit = scene.lit
    return lit.option if lit is not None and lit.choice.on_map and lit.choice.place == scene.place else None


def shown(scene: KretaScene) -> PlayerView:
    option = pointed_option(scene)
    return scene.view.forecast(option).after if option else scene.view


def arrivals(scene: KretaScene) -> list[Arrival]:
    """The rivals' since the reader's last turn, and those of the move in hand."""
    option = pointed_option(scene)
    coming = scene.view.forecast(option).events if option else ()
    return [
        Arrival(event.seat, _PIECES[event.kind], str(event.facts[-1]))
        for event in (*rivals_moves(scene), *previews.this_turn(scene.view, scene.events), *coming)
        if event.kind in _PIECES and event.seat is not None
    ]


def rivals_moves(scene: KretaScene) -> Sequence[Event]:
    return [event for event in scene.news if event.seat not in (None, scene.reader)]


def route(scene: KretaScene) -> Sequence[str]:
    """The provinces along the highlighted march or harvest chain, from its start."""
    decision, (kind, name) = scene.view.decision, split(scene.place)
    if decision is None or pointed_option(scene) is None or kind != Place.PROVINCE:
        return ()
    if decision.kind == "farmer":
        return Sites(scene.view, decision.seat).chains()[name]
    return scene.box.routes[start][name] if (start := origin(scene.view, decision)) else ()
