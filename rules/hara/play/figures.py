"""Corrupted, minions and tokens coming onto the map, and healing."""

from rules.hara.box import ids
from rules.hara.box.named import DARK_RIFT
from rules.hara.box.terms import VOID
from rules.hara.play import decks, inventory, report
from rules.hara.play.pieces import of_kind, put, space_name
from rules.hara.state import Figure, Play


def arrive(play: Play, kind: str, space: str = "", *, side: int = VOID, resilience: int = 0) -> None:
    """Brings in a Corrupted: by default on a random space, with a Resilience token for each enemy player."""
    state, card = play.state, play.box.corrupted[kind]
    if figure := put(play, kind, space or decks.random_space(play), side):
        figure.resilience = resilience or sum(player.side != side for player in state.players)
        figure.item = None if inventory.holder_of(state, card.wields) else card.wields
        state.rolling = True
        if play.logging:
            where, places = space_name(play, figure.space), (ids.place("kind", kind), *report.at(figure.space))
            with play.moment(None, report.ARRIVAL, "{} appears on {}", card, where, places=places):
                pass


def spawn(play: Play, kind: str, space: str, side: int = VOID) -> Figure | None:
    figure = put(play, kind, space, side)
    if figure and play.logging:
        piece, where = play.box.kinds[kind], space_name(play, space)
        play.deed(None, "appear", "A {} appears on {}", piece, where, places=report.at(space))
    return figure


def random_space_for(play: Play, kind: str) -> str:
    """A Dark Rift rolls again for a space that has one."""
    space = decks.random_space(play)
    while kind == DARK_RIFT and of_kind(play.state, kind, space):
        space = decks.random_space(play)
    return space


def mend(play: Play, figure: Figure, amount: int) -> None:
    piece = play.box.kinds[figure.kind]
    if amount := min(amount, piece.health - figure.health):
        figure.health += amount
        play.deed(None, report.MEND, "{} heals {}", piece, amount, source=piece.name, places=report.at(figure.space))
