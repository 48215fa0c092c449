"""What is secret: the face-down fort cards, and in the variant the private ones."""

from rules.core import secrets
from rules.core.chance import Chance
from rules.kreta.box.types import FACE_UP
from rules.kreta.state import Position, State


def _unseen(state: State, seat: int | None, face_down: list[str]) -> list[list[str]]:
    rivals = (player for other, player in enumerate(state.players) if other != seat)
    return [face_down, state.pile, *(cards for rival in rivals for cards in (rival.private, rival.returned))]


def hide(state: State, seat: int | None) -> None:
    face_down = state.row[FACE_UP:]
    secrets.mask(*_unseen(state, seat, face_down))
    state.row[FACE_UP:] = face_down


def redeal(position: Position, seat: int | None, chance: Chance) -> None:
    state = position.state
    face_down = state.row[FACE_UP:]
    secrets.redeal(_unseen(state, seat, face_down), chance)
    state.row[FACE_UP:] = face_down
