"""Drawing from decks and displays."""

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.terms import Question
from rules.tapestry.play.asking import choose
from rules.tapestry.play.seats import say
from rules.tapestry.state import Deck, Play, State


def draw(play: Play, deck: Deck, *, reshuffle: bool = True) -> str:
    """The top card, or nothing if none is left."""
    if not deck.pile and reshuffle and deck.discards:
        deck.pile, deck.discards = play.chance.shuffle(deck.discards), []
    return play.draw(deck.pile)[0] if deck.pile else ""


def draw_up_to(play: Play, deck: Deck, count: int, *, reshuffle: bool = True) -> list[str]:
    return [card for _ in range(count) if (card := draw(play, deck, reshuffle=reshuffle))]


def refill(play: Play, deck: Deck) -> None:
    deck.shown += draw_up_to(play, deck, play.box.figures.display - len(deck.shown))


def refresh(play: Play, deck: Deck) -> None:
    deck.discards += deck.shown
    deck.shown = []
    refill(play, deck)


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
    return draw(play, deck, reshuffle=kind == "card")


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
    deck = state.tech if kind == "tech" else state.masterpieces
    question: Question = "invent" if kind == "tech" else "create"
    options = ids.each(kind, deck.shown)
    if blind and (deck.pile or deck.discards):
        options.append(ids.DECK)
    if refreshable and deck.shown:
        options.append(ids.REFRESH)
    options += pooled(state, kind)
    option = yield from choose(seat, question, source, options + ids.each(kind, deck.discards if discards else ()))
    if option == ids.REFRESH:
        refresh(play, deck)
        say(play, seat, "replaces the face-up cards")
        return (yield from pick_from_display(play, seat, kind, source, blind=blind, discards=discards))
    card = subject(option)
    if option == ids.DECK:
        return draw(play, deck)
    if card in deck.shown:
        deck.shown.remove(card)
        refill(play, deck)
    elif card in deck.discards:
        deck.discards.remove(card)
    elif card:
        _leave_pool(state, option)
    return card
