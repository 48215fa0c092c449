"""Who sits where. The Automa and the Shadow Empire count as opponents and neighbours, the Twin as an opponent."""

from collections.abc import Iterable
from functools import cache

from rules.tapestry.state import Position, Role, State

AUTOMATIC = {"automa": "Automa", "shadow": "Shadow Empire", "twin": "Twin"}


@cache
def _clockwise(seat: int, count: int) -> tuple[int, ...]:
    return (*range(seat + 1, count), *range(seat))


def opponents(state: State, seat: int) -> tuple[int, ...]:
    """Everyone else, clockwise."""
    return _clockwise(seat, len(state.players))


def neighbours(state: State, seat: int) -> tuple[int, ...]:
    """The opponents on the left and on the right."""
    seated = len(state.players) - (state.players[-1].role == "twin")
    others = _clockwise(seat, seated) if seat < seated else ()
    return others if len(others) < 3 else (others[0], others[-1])


def in_play(state: State, among: Iterable[int]) -> list[int]:
    return [seat for seat in among if state.players[seat].in_play]


def everyone(state: State, seat: int) -> list[int]:
    """Those still playing, from a seat onwards."""
    return in_play(state, (seat, *opponents(state, seat)))


def with_role(state: State, role: Role) -> int | None:
    return next((seat for seat, player in enumerate(state.players) if player.role == role), None)


def name(position: Position, seat: int) -> str:
    return position.names[seat] if seat < len(position.names) else AUTOMATIC[position.state.players[seat].role]
