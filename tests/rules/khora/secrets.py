"""Secret in Khôra: hands, draft packets, tiles until they are revealed, and the order of both decks."""

from rules.khora.box.terms import ACTIONS
from tests.support import mix


def rivals(position, seat):
    return [player for other, player in enumerate(position.state.players) if other != seat]


def deck(position, seat, random):
    mix([position.state.deck], random)


def events(position, seat, random):
    state = position.state
    unseen = [event for event in position.box.random_events if event not in state.events[: state.round]]
    state.events[max(1, state.round) : -1] = random.sample(unseen, len(state.events[max(1, state.round) : -1]))


def hands(position, seat, random):
    mix([position.state.deck, *(rival.hand for rival in rivals(position, seat))], random)


def packets(position, seat, random):
    mix([rival.offered for rival in rivals(position, seat)], random)


def tiles(position, seat, random):
    for rival in rivals(position, seat) if position.state.phase == "assign" else ():
        rival.tiles = random.sample(ACTIONS, len(rival.tiles))


SECRETS = {
    "State.deck": deck,
    "State.events": events,
    "Player.hand": hands,
    "Player.offered": packets,
    "Player.tiles": tiles,
}
PUBLIC = {
    "State": "players board start round phase turn achieved",
    "Player": "city minors majors developments economy culture military drachmas vp philosophy citizens troops tax "
    "glory dice roll dropped played scored",
}
