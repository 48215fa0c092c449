"""Secret in Tapestry: hands, the Automa's reserve, face-down cards and the order of every deck.

Territory tiles, space tiles, tech cards, masterpieces, landmark cards and all discards lie face up.
"""

from tests.support import mix


def decks(position, seat, random):
    state = position.state
    for deck in (state.tapestry, state.tech, state.tiles, state.space, state.masterpieces, state.civilizations):
        mix([deck.pile], random)
    for deck in filter(None, (state.automa and state.automa.charmed, state.kaiju and state.kaiju.deck)):
        mix([deck.pile], random)


def hands(position, seat, random):
    """The Automa's hand is its reserve."""
    state = position.state
    mix([state.tapestry.pile, *(player.hand for other, player in enumerate(state.players) if other != seat)], random)


def face_down_cards(position, seat, random):
    """Not even their owner has seen them."""
    if piles := [player.unseen for player in position.state.players if player.unseen]:
        mix([position.state.tapestry.pile, *piles], random)


def decision_deck(position, seat, random):
    if automa := position.state.automa:
        mix([automa.deck], random)


def progress_deck(position, seat, random):
    """Its order, and which of its cards have joined the decision deck unseen."""
    if automa := position.state.automa:
        added = [card for card in automa.deck if card not in automa.known]
        mix([added, automa.progress], random)
        automa.deck = [card if card in automa.known else added.pop() for card in automa.deck]


def private_decks(position, seat, random):
    """The revised Mystics know what is in theirs, but not its order."""
    state = position.state
    for owner, player in enumerate(state.players):
        if player.private:
            mix([player.private.pile, *([] if owner == seat else [state.tapestry.pile])], random)


def submerged_cards(position, seat, random):
    state = position.state
    mix([state.tapestry.pile, *(each.submerged for other, each in enumerate(state.players) if other != seat)], random)


def foretold_cards(position, seat, random):
    """Only a solo player has them, so they are hidden from onlookers alone."""
    if seat != 0:
        mix([position.state.tapestry.pile, position.state.players[0].foretold], random)


def glimpsed_things(position, seat, random):
    """What the Psionics and others have drawn to choose from."""
    state = position.state
    decks = {"card": state.tapestry, "tech": state.tech, "tile": state.tiles, "space": state.space}
    for other, player in enumerate(state.players):
        for kind, things in player.glimpsed.items() if other != seat else ():
            mix([decks.get(kind, state.masterpieces).pile, things], random)


BRING_SECRETS = ("civilization:mystics", "civilization:merfolk")
"""Options to take whenever they are offered."""
SECRETS = {
    "Deck.pile": decks,
    "Player.hand": hands,
    "Player.private": private_decks,
    "Player.submerged": submerged_cards,
    "Player.unseen": face_down_cards,
    "Automa.deck": decision_deck,
    "Automa.progress": progress_deck,
}
PASSING_SECRETS = {"Player.glimpsed": glimpsed_things, "Player.foretold": foretold_cards}
"""Those that no rival meets between two steps. `play/test_second_sight.py` changes them."""
PUBLIC = {
    "State": "players tracks map first active phase tapestry tech tiles space masterpieces civilizations "
    "landmark_cards landmarks achieved automa laid items decrees turns dice turn_kind notes kaiju focus campaign",
    "Player": "role home capital city tokens stock built outposts mat era finished singularity vp scored territories "
    "tiles space_tiles explored_space tech masterpieces spent_masterpieces inspired landmarks footings landmark_cards "
    "powers lapsed lost collected island spying_on civilization_offers capital_offers reserve covered "
    "lost_outposts playing_on",
    "Deck": "shown discards",
    "Tech": "card row landmark marked turned",
    "Held": "power era marks pieces",
    "Reserved": "card thing",
    "Kaiju": "district came_from deck hexes tolls",
    "Footing": "landmark row column turn",
    "Laid": "tile turn",
    "Item": "owner kind toppled_by",
    "Decree": "seat track turns",
    "Automa": "level discards pair known favourites civilizations pool markers bought trendy charmed",
}
