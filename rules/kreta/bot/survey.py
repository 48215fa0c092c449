"""The whole island at a glance, as the bots need it."""

from functools import lru_cache

from rules.kreta.box.types import FACE_UP
from rules.kreta.state import Position


def influence_map(position: Position) -> dict[str, tuple[int, ...]]:
    """Influence by seat, in each province where anyone has some."""
    box, players = position.box, position.state.players
    village, found = box.figures.village_influence, dict[str, list[int]]()
    for seat, player in enumerate(players):
        present = player.villagers + player.ships + player.villages * village
        if player.abbot:
            present.append(player.abbot)
        for fort in player.forts:
            present += box.forts[fort]
        for province in present:
            if province not in found:
                found[province] = [0] * len(players)
            found[province][seat] += 1
    return {province: tuple(influences) for province, influences in found.items()}


def later_scorings(position: Position, face_up: int = FACE_UP) -> dict[str, float]:
    """How often each province can expect to be scored by the face-down cards. Not to be changed: it is shared."""
    state, box = position.state, position.box
    seen = frozenset((*state.scored, *state.rejected, *state.row[:face_up]))
    return _later_scorings(box.fort_list, seen, max(0, len(state.row) - face_up))


@lru_cache(512)
def _later_scorings(
    forts: tuple[tuple[str, tuple[str, ...]], ...], seen: frozenset[str], face_down: int
) -> dict[str, float]:
    unseen = [provinces for card, provinces in forts if card not in seen]
    times: dict[str, float] = {}
    for provinces in unseen:
        for province in provinces:
            times[province] = times.get(province, 0) + face_down / len(unseen)
    return times
