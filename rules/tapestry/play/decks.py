"""Drawing from decks and displays."""

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids, names
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.terms import Question
from rules.tapestry.play.asking import choose
from rules.tapestry.state import Deck, Play, State

DRAWS: dict[Kind, str] = {"card": "draw a tapestry card", "tile": "draw a tile", "space": "draw a space tile"}
"""What a forecast says is coming, before a draw into a hand or supply."""


def _turning_up(state: State, deck: Deck) -> str:
    things = (
        (state.tapestry, "a tapestry card"),
        (state.tech, "a tech card"),
        (state.tiles, "a tile"),
        (state.space, "a space tile"),
        (state.masterpieces, "a masterpiece"),
        (state.civilizations, "a civilization"),
    )
    return next(f"turn up {thing}" for each, thing in things if each is deck)


def draw(play: Play, deck: Deck, *, reshuffle: bool = True, coming: str = "") -> str:
    """The top card, or nothing if none is left."""
    if play.logging:
        play.coming = coming or _turning_up(play.state, deck)
    if not deck.pile and reshuffle and deck.discards:
        deck.pile, deck.discards = play.chance.shuffle(deck.discards), []
    return play.draw(deck.pile)[0] if deck.pile else ""


def draw_up_to(play: Play, deck: Deck, count: int, *, reshuffle: bool = True) -> list[str]:
    return [card for _ in range(count) if (card := draw(play, deck, reshuffle=reshuffle))]


def refill(play: Play, deck: Deck) -> None:
    deck.shown += draw_up_to(play, deck, play.box.figures.display - len(deck.shown))


def display(state: State, kind: Kind) -> Deck:
    return state.tech if kind == "tech" else state.masterpieces


def refresh(play: Play, seat: int, kind: Kind) -> None:
    deck = display(play.state, kind)
    deck.discards += deck.shown
    deck.shown = []
    refill(play, deck)
    things = "tech cards" if kind == "tech" else "masterpieces"
    play.deed(seat, "refresh", "replaces the face-up {}", things, places=tuple(ids.each(kind, deck.shown)))


def has_cards(deck: Deck) -> bool:
    return bool(deck.shown or deck.pile or deck.discards)


def pooled(state: State, kind: Kind) -> list[str]:
    """What the Automa's Hucksters let a player take in place of a draw."""
    if state.automa is None or state.turn_kind != "advance":
        return []
    return [thing for thing in dict.fromkeys(state.automa.pool) if ids.kind(thing) == kind]


def _leave_pool(state: State, thing: str) -> str:
    if state.automa is not None:
        state.automa.pool.remove(thing)
    return subject(thing)


def draw_for(play: Play, seat: int, deck: Deck, kind: Kind, source: str) -> Flow[str]:
    if pool := pooled(play.state, kind):
        option = yield from choose(seat, "pool", source, [ids.DECK, *pool])
        if option != ids.DECK:
            return _leave_pool(play.state, option)
    return draw(play, deck, reshuffle=kind == "card", coming=DRAWS[kind])


def show(play: Play, seat: int, kind: Kind, name: str) -> None:
    """Shows a seat something that it has drawn, and that lies face up from now on."""
    if play.logging and name:
        play.show_drawn(seat, names.title(play.box, ids.make(kind, name)), ids.make(kind, name), secret=False)


def draw_in_the_open(play: Play, seat: int, kind: Kind) -> str:
    """The top tech card or masterpiece."""
    show(play, seat, kind, name := draw(play, display(play.state, kind)))
    return name


def pick_from_display(
    play: Play,
    seat: int,
    kind: Kind,
    source: str,
    *,
    refreshable: bool = False,
    blind: bool = True,
    discards: bool = False,
) -> Flow[str]:
    """A tech card or masterpiece: face up, or if `blind` the deck's top card."""
    state = play.state
    deck = display(state, kind)
    question: Question = "invent" if kind == "tech" else "create"
    options = ids.each(kind, deck.shown)
    if blind and (deck.pile or deck.discards):
        options.append(ids.DECK)
    if refreshable and deck.shown:
        options.append(ids.REFRESH)
    options += pooled(state, kind)
    option = yield from choose(seat, question, source, options + ids.each(kind, deck.discards if discards else ()))
    if option == ids.REFRESH:
        refresh(play, seat, kind)
        return (yield from pick_from_display(play, seat, kind, source, blind=blind, discards=discards))
    card = subject(option)
    if option == ids.DECK:
        return draw_in_the_open(play, seat, kind)
    if card in deck.shown:
        deck.shown.remove(card)
        refill(play, deck)
    elif card in deck.discards:
        deck.discards.remove(card)
    elif card:
        _leave_pool(state, option)
    return card
