"""Secret in Kreta: the face-down fort cards and, in the variant, those that a rival holds or has put back."""

from tests.support import mix


def rivals(position, seat):
    return [player for other, player in enumerate(position.state.players) if other != seat]


def row(position, seat, random):
    state = position.state
    face_down = state.row[2:]
    mix([face_down, state.pile], random)
    state.row[2:] = face_down


def pile(position, seat, random):
    mix([position.state.pile], random)


def private(position, seat, random):
    mix_with_pile(position, [rival.private for rival in rivals(position, seat)], random)


def returned(position, seat, random):
    mix_with_pile(position, [rival.returned for rival in rivals(position, seat)], random)


def mix_with_pile(position, held, random):
    if any(held):
        mix([position.state.pile, *held], random)


SECRETS = {"State.row": row, "State.pile": pile, "Player.private": private, "Player.returned": returned}
PUBLIC = {
    "State": "players tiles scored rejected turn counting first",
    "Player": "villagers villages abbot ships forts harvested played score scored",
}
