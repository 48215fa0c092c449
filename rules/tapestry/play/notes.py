"""The entries of `State.notes`: what has happened in this turn that a rule will ask about."""

from collections.abc import Iterator

from rules.tapestry.state import State

COLLECTED = "collected"
PUT_OFF = "later|"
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
    """Its scoring at the end of the turn, or of the game, has been done."""
    return f"ended:{power}"


def waiting(landmark: str) -> str:
    """It has only just come to the Urban Planners' mat."""
    return f"waiting:{landmark}"


def guessed(seat: int, track: str = "") -> str:
    """A guess at the science die has come true. With no track, how every such note begins."""
    return f"guessed:{seat}:{track}"


def put_off(seat: int, benefit: str, source: str) -> str:
    """This seat has a benefit to take as the turn ends."""
    return f"{PUT_OFF}{seat}|{benefit}|{source}"


def things_put_off(state: State) -> Iterator[tuple[int, str, str]]:
    """Each seat, benefit and source, including those noted meanwhile."""
    for note in state.notes:
        if note.startswith(PUT_OFF):
            _, seat, benefit, source = note.split("|")
            yield int(seat), benefit, source
