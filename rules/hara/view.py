"""What is secret, and from everyone alike: the order of the decks, face-down Events and those out of play."""

from rules.core import secrets
from rules.core.chance import Chance
from rules.hara.box.geography import TILE_OF
from rules.hara.box.terms import WORLDS
from rules.hara.state import Position, State


def hide(state: State, seat: int | None) -> None:
    secrets.mask(*state.decks.values(), *state.out_of_play.values())
    secrets.mask(state.item_deck, state.quest_deck, state.shift_deck, state.rival_deck)
    for space in state.face_down:
        state.cards[space] = secrets.HIDDEN


def redeal(position: Position, seat: int | None, chance: Chance) -> None:
    state, events = position.state, position.box.events
    for world in WORLDS:
        deck, dropped = state.decks[world], state.out_of_play[world]
        spaces = [space for space in state.face_down if TILE_OF[space] == world]
        unseen = [card for card in deck if card in events] + dropped + [state.cards[space] for space in spaces]
        unseen = chance.shuffle(sorted(unseen))
        for space in spaces:
            state.cards[space] = unseen.pop()
        dropped[:], unseen = unseen[: len(dropped)], unseen[len(dropped) :]
        deck[:] = chance.shuffle(sorted([card for card in deck if card not in events]) + unseen)
    for pile in (state.decks["dusk"], state.item_deck, state.quest_deck, state.shift_deck, state.rival_deck):
        pile.sort()
        chance.shuffle(pile)
