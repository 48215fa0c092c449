"""The entries of `State.notes`: what has happened in this turn that a rule will ask about."""

from collections.abc import Iterator

from rules.tapestry.state import State

COLLECTED = "collected"
SCORED = "scored"
TRADED_TILES = "traded-tiles"


def built(seat: int) -> str:
    return f"built:{seat}"


def missed_landmark(seat: int) -> str:
    return f"missed-landmark:{seat}"


def used_space(seat: int, track: str, space: int) -> str:
    return f"track:{track}:{space}/{seat}"


def repeated(seat: int, source: str) -> str:
    return f"repeated:{source}/{seat}"


def frozen(tech_card: str) -> str:
    """The card cannot be upgraded in the rest of this turn."""
    return f"frozen:{tech_card}"


def no_upgrades(seat: int) -> str:
    """The seat cannot upgrade any card."""
    return f"no-upgrades:{seat}"


def ended(power: str) -> str:
    """Its scoring at the end of the game has been done."""
    return f"ended:{power}"


def waiting(landmark: str) -> str:
    """It has only just come to the Urban Planners' mat."""
    return f"waiting:{landmark}"


def follower(seat: int, track: str, card: str) -> str:
    """A card lets this seat advance as the turn ends."""
    return f"follow/{seat}/{track}/{card}"


def followers(state: State) -> Iterator[tuple[int, str, str]]:
    """Each seat, track and card, including those noted meanwhile."""
    for note in state.notes:
        if note.startswith("follow/"):
            _, seat, track, card = note.split("/")
            yield int(seat), track, card
