"""Short answers for plain mode."""

from collections.abc import Iterator

from rules.core.english import counted, listed
from rules.kreta.box import names
from rules.kreta.state import PlayerView
from rules.kreta.words import places, scorings


def own(view: PlayerView, seat: int) -> Iterator[str]:
    player = view.state.players[seat]
    yield from places.player_lines(view, seat)
    if player.ships:
        yield f"Ships at {names.provinces(view.box, player.ships)}."
    if player.forts:
        yield f"Forts on {listed(player.forts)}."


def near(view: PlayerView, seat: int) -> Iterator[str]:
    """The provinces that score soonest."""
    for when, scoring in zip(("Next", "Then"), scorings.coming(view), strict=False):
        yield f"{when}: fort card {scoring.card}. {places.card_line(view, scoring.card)}"
        yield from (f"  {scorings.spoken(view, count)}" for count in scoring.counts)


def goal(view: PlayerView, seat: int) -> str:
    return (
        f"The most points after {counted(view.box.figures.scorings, 'scoring')} wins. A castellan calls each one, "
        "and its provinces pay whoever has most influence there."
    )
