"""The blockers of the solo scenarios, which hold tokens back or make an advance dearer."""

from rules.tapestry.box import variants
from rules.tapestry.state import Position

SOLO_SEAT = 0


def spaces(position: Position) -> dict[str, int]:
    """By track, where a blocker trails the solo player's favourite. A token that has reached it cannot advance."""
    state = position.state
    if state.focus is None:
        return {}
    gap = variants.scenario(position.box, position.settings).uses
    at = max(0, state.players[SOLO_SEAT].reach(state.focus) - gap)
    return {track: at for track in state.tracks if track != state.focus}


def holds_back(position: Position, seat: int, track: str, at: int) -> bool:
    return seat == SOLO_SEAT and at >= spaces(position).get(track, at + 1)


def toll(position: Position, track: str) -> int:
    """How many more resources, of any kind, an advance turn on this track costs."""
    kaiju = position.state.kaiju
    return int(kaiju is not None and track in kaiju.tolls)
