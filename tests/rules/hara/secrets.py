"""Secret in Hara, from everyone alike: the order of each deck, face-down Events, and the Events left out of play."""

from rules.hara.box.geography import TILE_OF
from tests.support import mix


def decks(position, seat, random):
    for deck in position.state.decks.values():
        mix([deck], random)


def trade_events(position, pile, key, world, random):
    """Trades one unseen Event for another in its World's deck."""
    deck = position.state.decks[world]
    if others := [at for at, card in enumerate(deck) if card in position.box.events]:
        at = random.choice(others)
        pile[key], deck[at] = deck[at], pile[key]


def left_out(position, seat, random):
    for world, pile in position.state.out_of_play.items():
        for at in range(len(pile)):
            trade_events(position, pile, at, world, random)


def face_down(position, seat, random):
    for space in position.state.face_down:
        trade_events(position, position.state.cards, space, TILE_OF[space], random)


def order_of(pile):
    return lambda position, seat, random: mix([getattr(position.state, pile)], random)


SECRETS = {
    "State.decks": decks,
    "State.out_of_play": left_out,
    "State.cards": face_down,
    **{f"State.{pile}": order_of(pile) for pile in ("item_deck", "quest_deck", "shift_deck", "rival_deck")},
}
PUBLIC = {
    "State": "scenario heroic unlocked players order layout phase round place turn face_down allies figures discards "
    "removed item_discards symbol number foes fallen rolling doom tally unsealed armour token_pool rival_queue ending",
    "Player": "seat side health spirit energy champion space resources hand board used pile levels items dreamstones "
    "quests might shield pinned anima spores tokens defeats",
    "Figure": "id kind role space health side owner resilience charges item card carrying dropping",
    "Turn": "seat activations over moved tidal playing spent wounds hitters",
    "HeldItem": "item charges",
    "HeldQuest": "quest feats done",
    "Layout": "tiles turns missing",
    "Ending": "winners reason",
}
