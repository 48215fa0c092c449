"""What is secret: hands, face-down cards, the Automa's reserve and the order of every deck."""

from rules.core import secrets
from rules.core.chance import Chance
from rules.tapestry.state import Position, State


def _decks(state: State) -> list[list[str]]:
    return [deck.pile for deck in (state.tech, state.tiles, state.space, state.masterpieces, state.civilizations)]


def _hidden_cards(state: State, seat: int | None) -> list[list[str]]:
    open_to = () if seat is None else (seat, state.players[seat].spying_on)
    hands = [player.hand for other, player in enumerate(state.players) if other not in open_to]
    hands += [player.private.pile for other, player in enumerate(state.players) if player.private and other != seat]
    return [state.tapestry.pile, *hands, *(player.unseen for player in state.players)]


def _own_deck(state: State, seat: int | None) -> list[str]:
    """Its owner knows what is in it, but not the order."""
    deck = None if seat is None else state.players[seat].private
    return deck.pile if deck else []


def hide(state: State, seat: int | None) -> None:
    _own_deck(state, seat).sort()
    secrets.mask(*_decks(state), *_hidden_cards(state, seat))
    if state.automa is not None:
        secrets.mask(state.automa.deck, state.automa.progress)


def redeal(position: Position, seat: int | None, chance: Chance) -> None:
    state = position.state
    secrets.redeal(_hidden_cards(state, seat), chance)
    for pile in (*_decks(state), _own_deck(state, seat)):
        pile.sort()
        chance.shuffle(pile)
    if (automa := state.automa) is not None:
        strangers = [card for card in automa.deck if card not in automa.known]
        secrets.redeal([strangers, automa.progress], chance)
        automa.deck = chance.shuffle(sorted(card for card in automa.deck if card in automa.known) + strangers)
