"""Who sits where. The Automa and the Shadow Empire count as opponents and neighbours."""

from collections.abc import Iterable
from functools import cache

from rules.tapestry.state import Position, State

AUTOMATIC = {"automa": "Automa", "shadow": "Shadow Empire"}


@cache
def _clockwise(seat: int, count: int) -> tuple[int, ...]:
    return (*range(seat + 1, count), *range(seat))


def opponents(state: State, seat: int) -> tuple[int, ...]:
    """Everyone else, clockwise."""
    return _clockwise(seat, len(state.players))


def neighbours(state: State, seat: int) -> tuple[int, ...]:
    """The opponents on the left and on the right."""
    others = opponents(state, seat)
    return others if len(others) < 3 else (others[0], others[-1])


def in_play(state: State, among: Iterable[int]) -> list[int]:
    return [seat for seat in among if state.players[seat].in_play]


def everyone(state: State, seat: int) -> list[int]:
    """Those still playing, from a seat onwards."""
    return in_play(state, (seat, *opponents(state, seat)))


def name(position: Position, seat: int) -> str:
    return position.names[seat] if seat < len(position.names) else AUTOMATIC[position.state.players[seat].role]
