"""Drawing from decks and displays."""

from collections.abc import Sequence

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids, names, variants
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.scenarios import NONE
from rules.tapestry.box.terms import Question
from rules.tapestry.box.types import Box
from rules.tapestry.play.asking import choose
from rules.tapestry.state import Deck, Drawn, Play, Position, State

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
    return next((f"turn up {thing}" for each, thing in things if each is deck), "turn up a card")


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


def order_matters(state: State, box: Box) -> bool:
    """Whether somebody can take the top of the tech discards."""
    return any(
        "invent-from-top-discard" in box.powers[held.power].perks for each in state.players for held in each.powers
    )


def discard_together(play: Play, seat: int, deck: Deck, cards: Sequence[str]) -> Flow[None]:
    """Whoever discards several tech cards picks their order, where that matters."""
    left = list(cards)
    while (
        len(left) > 1
        and deck is play.state.tech
        and play.state.players[seat].in_play
        and order_matters(play.state, play.box)
    ):
        left.remove(lowest := subject((yield from choose(seat, "stack", "", ids.each("tech", left)))))
        deck.discards.append(lowest)
        deck.shown = [card for card in deck.shown if card != lowest]
    deck.discards += left


def refresh(play: Play, seat: int, kind: Kind) -> Flow[None]:
    deck = display(play.state, kind)
    yield from discard_together(play, seat, deck, deck.shown)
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


def can_draw(play: Play, pile: Sequence[str], kind: Kind) -> bool:
    return bool(pile or pooled(play.state, kind))


def _leave_pool(state: State, thing: str) -> str:
    if state.automa is not None:
        state.automa.pool.remove(thing)
    return subject(thing)


def draw_for(play: Play, seat: int, deck: Deck, kind: Drawn, source: str) -> Flow[str]:
    if pool := pooled(play.state, kind):
        option = yield from choose(seat, "pool", source, [ids.DECK, *pool])
        if option != ids.DECK:
            return _leave_pool(play.state, option)
    if is_choosy(play, seat):
        return (yield from draw_unseen(play, seat, deck, kind, source))
    return draw(play, deck, reshuffle=kind == "card", coming=DRAWS[kind])


def extra_look(position: Position, seat: int) -> int:
    """How many more a seat draws, to choose from, than a rule says."""
    state, powers = position.state, position.box.powers
    for held in state.players[seat].powers:
        if "second-sight" in powers[held.power].perks:
            return int(state.phase == "play")
    return 0


def is_choosy(position: Position, seat: int) -> bool:
    """Whether a draw may bring this seat a question."""
    if position.settings["scenario"] != NONE and variants.scenario(position.box, position.settings).may_replace:
        return True
    return bool(extra_look(position, seat))


def draw_unseen(play: Play, seat: int, deck: Deck, kind: Drawn, source: str) -> Flow[str]:
    """One thing from the top of a deck, for a seat that may see more or draw again."""
    replaceable = variants.scenario(play.box, play.settings).may_replace
    while name := "".join((yield from draw_and_keep(play, seat, deck, kind, source))):
        thing = ids.make(kind, name)
        if thing not in replaceable or (yield from choose(seat, "keep", source, [thing, ids.REDRAW])) == thing:
            break
    return name


def draw_and_keep(
    play: Play,
    seat: int,
    deck: Deck,
    kind: Drawn,
    source: str,
    count: int = 1,
    keep: int = 1,
    *,
    discard: bool = False,
    purposes: Sequence[str] = (),
) -> Flow[list[str]]:
    """Draws in secret, and keeps some. The rest are shuffled back, or with `discard` all but an extra look's.

    Where their order matters, `purposes` says what each is kept for.
    """
    player, extra = play.state.players[seat], extra_look(play, seat)
    reshuffle, coming = kind not in ("tile", "space"), DRAWS.get(kind, "")
    drawn = [name for _ in range(count + extra) if (name := draw(play, deck, reshuffle=reshuffle, coming=coming))]
    if len(drawn) <= keep:
        return drawn
    player.glimpsed[kind] = drawn
    for kept in range(keep):
        detail = purposes[kept] if purposes else f"{keep - kept} of these {len(drawn) - kept}"
        yield from put_forward(play, seat, drawn, kept, kind, (source, detail))
    del player.glimpsed[kind]
    discarded = max(0, len(drawn) - keep - extra) * discard
    play.reveal("put back what is left")
    deck.discards += drawn[keep : keep + discarded]
    if returned := drawn[keep + discarded :]:
        deck.pile = play.chance.shuffle(deck.pile + returned)
    return drawn[:keep]


def put_forward(play: Play, seat: int, things: list[str], at: int, kind: Kind, about: tuple[str, str]) -> Flow[None]:
    """Has a seat move one of some hidden things up to an index, so that its secret choice stays in the state."""
    option = yield from play.ask_in_secret(seat, "keep", lambda: ids.each(kind, things[at:]), about)
    things.insert(at, things.pop(things.index(subject(option), at)))


def show(play: Play, seat: int, kind: Kind, name: str) -> None:
    """Shows a seat something that it has drawn, and that lies face up from now on."""
    if play.logging and name:
        play.show_drawn(seat, names.title(play.box, ids.make(kind, name)), ids.make(kind, name), secret=False)


def draw_in_the_open(play: Play, seat: int, kind: Drawn, source: str) -> Flow[str]:
    """The top tech card or masterpiece."""
    deck = display(play.state, kind)
    name = (yield from draw_unseen(play, seat, deck, kind, source)) if is_choosy(play, seat) else draw(play, deck)
    show(play, seat, kind, name)
    return name


class Refresh:
    """The right to replace a display once, before or after taking from it."""

    def __init__(self, *, unused: bool) -> None:
        self.unused = unused

    def offer(self, play: Play, seat: int, kind: Kind, source: str) -> Flow[None]:
        """The last chance, once the cards are taken."""
        possible = self.unused and display(play.state, kind).shown
        if possible and (yield from choose(seat, "refresh", source, [ids.PASS, ids.REFRESH], kind)):
            yield from refresh(play, seat, kind)


def pick_from_display(
    play: Play,
    seat: int,
    kind: Drawn,
    source: str,
    right: Refresh | None = None,
    *,
    blind: bool = True,
    discards: int = 0,
) -> Flow[str]:
    """A tech card or masterpiece: face up, one of so many top discards, or if `blind` the deck's top card."""
    state = play.state
    deck = display(state, kind)
    question: Question = "invent" if kind == "tech" else "create"
    options = ids.each(kind, deck.shown)
    if blind and (deck.pile or deck.discards):
        options.append(ids.DECK)
    if right and right.unused and deck.shown:
        options.append(ids.REFRESH)
    options += pooled(state, kind)
    option = yield from choose(
        seat, question, source, options + ids.each(kind, deck.discards[-discards:] if discards else ())
    )
    if right and option == ids.REFRESH:
        right.unused = False
        yield from refresh(play, seat, kind)
        return (yield from pick_from_display(play, seat, kind, source, blind=blind, discards=discards))
    card = subject(option)
    if option == ids.DECK:
        return (yield from draw_in_the_open(play, seat, kind, source))
    if card in deck.shown:
        deck.shown.remove(card)
        refill(play, deck)
    elif card in deck.discards:
        deck.discards.remove(card)
    elif card:
        _leave_pool(state, option)
    return card
