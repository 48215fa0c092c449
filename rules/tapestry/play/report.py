"""Reports what is gained, paid and used, each with the name and the place of its source."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import Literal

from rules.core.decision import subject
from rules.core.events import Change, Facts
from rules.tapestry.box import ids, names
from rules.tapestry.state import Play, Position

# The kinds of event that the wording tells apart. The first five are moments.
INCOME, CONQUEST, ACHIEVEMENT, AUTOMA_TURN, KAIJU = "income", "conquest", "achievement", "automa-turn", "kaiju-turn"
USE, WASTE, REASON, LANDMARK = "use", "waste", "reason", "landmark"


def hex_name(position: Position, at: str) -> str:
    return position.box.layouts[position.state.map].names[at]


def source_name(position: Position, source: str) -> str:
    kind, name = ids.read(source)
    match kind:
        case "track":
            return names.track_space(*ids.read_track_space(source))
        case "hex":
            return f"Dice at {hex_name(position, name)}"
        case "income" if name:
            return f"Income: {name}"
    title = names.title(position.box, source)
    return title[:1].upper() + title[1:]


def _source_place(position: Position, seat: int, source: str) -> str:
    kind = ids.kind(source)
    if kind in ("income", "era"):
        return ids.make("income" if seat < len(position.names) else "player", seat)
    return source if subject(source) else ids.make("player", seat)


def change(
    play: Play, seat: int, what: str, amount: int, source: str, *, places: Iterable[str] = (), facts: Facts = ()
) -> None:
    """`what` is `vp`, a resource, `tile` (in supply) or `tapestry` (in hand)."""
    if play.logging and amount:
        where = (_source_place(play, seat, source), *places)
        play.change(seat, what, amount, source_name(play, source), places=where, facts=facts)


def use(play: Play, seat: int, what: Literal["tile", "tapestry"], source: str) -> None:
    """A tile leaves the supply to be laid, or a card the hand to be played. The deed says so, and a line omits this."""
    if play.logging:
        name, place = source_name(play, source), _source_place(play, seat, source)
        used = (Change(seat, what, -1),)
        play.detail(seat, USE, "uses {}", names.amount(1, what), source=name, places=(place,), changes=used)


def waste(play: Play, seat: int, resource: str, amount: int, source: str) -> None:
    if play.logging and amount:
        lost, name, places = (
            names.resources(resource, amount),
            source_name(play, source),
            (ids.make("stock", resource),),
        )
        play.deed(seat, WASTE, "has no room for {}", lost, source=name, places=places, facts=(resource, amount))


def deed(play: Play, seat: int, kind: str, text: str, thing: str, *places: str) -> None:
    """A deed about a component, whose name fills the text: `deed(play, 0, "invent", "invents {}", "tech:radio")`."""
    if play.logging:
        play.deed(seat, kind, text, names.title(play.box, thing), places=(thing, *places))


def on_map(play: Play, seat: int, kind: str, text: str, at: str) -> None:
    """A deed on a hex, whose name fills the text."""
    if play.logging:
        play.deed(seat, kind, text, hex_name(play, at), places=(ids.make("hex", at),))


def income_turn(play: Play, seat: int) -> AbstractContextManager[None]:
    """Opens a seat's next income turn. The first scores nothing, so it is no moment."""
    era, places = play.state.players[seat].era + 1, (_source_place(play, seat, ids.INCOME),)
    if era > 1:
        return play.moment(seat, INCOME, "takes income turn {}", era, places=places, facts=(era,))
    play.move(seat, INCOME, "takes income turn {}", era, places=places, facts=(era,))
    return nullcontext()
