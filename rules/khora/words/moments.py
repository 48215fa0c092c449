"""What the cards over the board say."""

from collections.abc import Sequence

from rules.core import story
from rules.core.english import joined, listed
from rules.core.story import Moment, Table
from rules.khora.box.names import amount
from rules.khora.play.city import tile_cost
from rules.khora.state import PlayerView
from rules.khora.words.places import describe


def card(view: PlayerView, moment: Moment) -> Sequence[str | Table]:
    match moment.kind:
        case "round":
            return [f"This round's event. {_event_text(view, moment)}", _dice(moment)]
        case "reveal":
            return [_tiles(moment)]
        case "final":
            return [story.points_table(moment.events, len(view.names), "Added")]
    lines = [story.line(view.names, amount, move) for move in story.moves(moment.events)]
    return [_event_text(view, moment), *(lines or ["Nothing changes."])] if moment.kind == "event" else lines


def _event_text(view: PlayerView, moment: Moment) -> str:
    return describe(view.box, moment.title.places[0]).partition("\n")[2]


def _dice(moment: Moment) -> Table:
    first = next((event.seat for event in moment.events if event.kind == "start"), None)
    rows: list[list[str | int]] = [
        [
            event.seat,
            listed(map(str, event.facts)),
            joined(story.changes(amount, moment.events, event.seat), event.seat == first and "goes first", by="; "),
        ]
        for event in moment.events
        if event.kind == "roll" and event.seat is not None
    ]
    return Table(["", "rolls", ""], rows)


def placed_tiles(facts: Sequence[str | int]) -> list[tuple[str, int]]:
    """Each tile with its die, from a `tiles` event."""
    return [(str(tile), int(die)) for tile, die in zip(facts[::2], facts[1::2], strict=True)]


def _tiles(moment: Moment) -> Table:
    def cell(tile: str, die: int) -> str:
        cost = tile_cost(tile, die)
        return joined(f"{tile.title()} on a {die}", cost and f"-{amount(cost, 'citizens')}")

    told = ((event.seat, placed_tiles(event.facts)) for event in moment.events if event.seat is not None)
    return Table((), [[seat, *(cell(*pair) for pair in pairs)] for seat, pairs in told])
