"""All that the map shows of a scene, in a form that can key a cache."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.position import per_view
from rules.kreta.box.ids import CASTELLAN, Place, split
from rules.kreta.box.types import FACE_UP
from rules.kreta.state import PlayerView
from rules.kreta.words import scorings
from screens.canvas.cells import Look
from screens.canvas.paint import Owner, owner
from screens.canvas.words import Words
from screens.kreta import notes, preview
from screens.kreta.style import KretaScene

_ON_THE_MAP = (Place.PROVINCE, Place.HARBOUR, Place.FORT, Place.CARD)
_KEYED_ROUNDS = 2


class Standing(NamedTuple):
    """A piece on the board."""

    seat: int
    kind: str
    number: int
    """Among its owner's pieces of that kind. It keeps this when it moves."""
    at: str
    """A province, or a fort space."""

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.seat}:{self.number}"


class Survey(NamedTuple):
    look: Look
    owners: tuple[Owner, ...]
    cards: tuple[str, ...]
    """The fort cards that are face up."""
    tiles: tuple[tuple[str, str], ...]
    pieces: tuple[Standing, ...]
    """As the lit option would leave them."""
    ghosts: frozenset[Standing]
    """Those that are not yet there in truth."""
    influence: tuple[tuple[int, ...], ...]
    """By province, and then by seat."""
    place: str
    legal: frozenset[str]
    gains: tuple[tuple[str, int], ...]
    movers: tuple[tuple[str, int | None], ...]
    route: tuple[str, ...]
    counted: str
    """The province that a scoring has come to."""
    told: tuple[Words, ...]
    weighing: bool
    """Whether influence is at issue: a place is being picked, a scoring is in sight, or the guide is speaking."""
    keyed: bool
    """Whether a large map still shows its key."""


def survey(scene: KretaScene) -> Survey:
    shown, state = preview.shown(scene), scene.state
    pieces, legal = _pieces(shown), frozenset(place for place in scene.legal if split(place)[0] in _ON_THE_MAP)
    counted = next((str(event.facts[0]) for event in scene.take if event.kind == "province"), "")
    return Survey(
        scene.look,
        tuple(map(owner, range(len(state.players)))),
        tuple(state.row[:FACE_UP]),
        tuple(state.tiles.items()),
        pieces,
        frozenset(pieces).difference(_pieces(scene.view)),
        _influence(shown),
        scene.place if split(scene.place)[0] in _ON_THE_MAP else "",
        legal,
        tuple(preview.gains(scene).items()),
        tuple(preview.movers(scene).items()),
        tuple(preview.route(scene)),
        counted,
        tuple(notes.last_scoring(scene)),
        bool(legal or counted or scene.lesson) or scene.place == Place.CHARACTER.of(CASTELLAN),
        len(state.scored) < _KEYED_ROUNDS,
    )


@per_view
def _pieces(view: PlayerView) -> tuple[Standing, ...]:
    def each() -> Iterator[Standing]:
        for seat, player in enumerate(view.state.players):
            abbot = [player.abbot] if player.abbot else []
            kinds = {"village": player.villages, "abbot": abbot, "villager": player.villagers}
            for kind, sites in (kinds | {"ship": player.ships, "fort": player.forts}).items():
                yield from (Standing(seat, kind, number, at) for number, at in enumerate(sites))

    return tuple(each())


@per_view
def _influence(view: PlayerView) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(scorings.standing(view, name).influence) for name in view.box.provinces)
