"""What is secret: hands, face-down cards, the Automa's reserve, draws to choose from and the order of every deck."""

from rules.core import secrets
from rules.core.chance import Chance
from rules.tapestry.state import Position, State


def _decks(state: State, seat: int | None) -> list[list[list[str]]]:
    """Each deck, with what other seats have drawn from it to choose among."""
    drawn_from = {"tech": state.tech, "tile": state.tiles, "space": state.space, "masterpiece": state.masterpieces}
    others = (state.civilizations, state.automa and state.automa.charmed, state.kaiju and state.kaiju.deck)
    piles = [[deck.pile, *_glimpsed(state, seat, kind)] for kind, deck in drawn_from.items()]
    return piles + [[deck.pile] for deck in others if deck]


def _glimpsed(state: State, seat: int | None, kind: str) -> list[list[str]]:
    players = (player for other, player in enumerate(state.players) if player.glimpsed and other != seat)
    return [things for player in players for drawn, things in player.glimpsed.items() if drawn == kind]


def _hidden_cards(state: State, seat: int | None) -> list[list[str]]:
    open_to = () if seat is None else (seat, state.players[seat].spying_on)
    hands = [player.hand for other, player in enumerate(state.players) if other not in open_to]
    hands += [player.private.pile for other, player in enumerate(state.players) if player.private and other != seat]
    hands += [pile for other, p in enumerate(state.players) if other != seat for pile in (p.submerged, p.foretold)]
    return [state.tapestry.pile, *hands, *_glimpsed(state, seat, "card"), *(player.unseen for player in state.players)]


def _own_deck(state: State, seat: int | None) -> list[str]:
    """Its owner knows what is in it, but not the order."""
    deck = None if seat is None else state.players[seat].private
    return deck.pile if deck else []


def hide(state: State, seat: int | None) -> None:
    _own_deck(state, seat).sort()
    secrets.mask(*(pile for piles in _decks(state, seat) for pile in piles), *_hidden_cards(state, seat))
    if state.automa is not None:
        secrets.mask(state.automa.deck, state.automa.progress)


def redeal(position: Position, seat: int | None, chance: Chance) -> None:
    state = position.state
    secrets.redeal(_hidden_cards(state, seat), chance)
    for piles in (*_decks(state, seat), [_own_deck(state, seat)]):
        secrets.redeal(piles, chance)
    if (automa := state.automa) is not None:
        strangers = [card for card in automa.deck if card not in automa.known]
        secrets.redeal([strangers, automa.progress], chance)
        automa.deck = chance.shuffle(sorted(card for card in automa.deck if card in automa.known) + strangers)
