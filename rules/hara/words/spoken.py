"""Short answers for plain mode."""

from collections.abc import Iterator

from rules.core.english import joined, listed
from rules.hara.box.geography import SPACES
from rules.hara.box.terms import DOJO
from rules.hara.play.pieces import space_name
from rules.hara.state import PlayerView
from rules.hara.words import nearby, objective, places

NEAREST = 6


def own(view: PlayerView, seat: int) -> Iterator[str]:
    player = view.state.players[seat]
    yield from places.player_lines(view, player)
    for where, held in (("In hand", player.hand), ("On board", player.board)):
        if held:
            yield f"{where}: {listed(view.box.abilities[name].name for name in held)}."


def spaces(view: PlayerView, seat: int | None) -> Iterator[str]:
    """Each space that has something on it, nearest first."""
    row = view.state.geography[DOJO if seat is None else view.state.players[seat].space]
    for space in sorted(SPACES, key=row.__getitem__):
        found = places.contents(view, space)
        if row[space] < len(SPACES) and (found or space == DOJO):
            way = space in view.state.cards and seat is not None and nearby.verdict(view, seat, space)
            yield f"{row[space]} away, {space_name(view, space)}: {joined(*found, way, by='; ') or 'empty'}"


def near(view: PlayerView, seat: int) -> Iterator[str]:
    if view.state.round:
        yield from (line for _, line in zip(range(NEAREST), spaces(view, seat), strict=False))
        yield nearby.staying(view, seat)


def goal(view: PlayerView, seat: int) -> str:
    return objective.summary(view, seat) if view.state.round else "First, everyone chooses a champion."
