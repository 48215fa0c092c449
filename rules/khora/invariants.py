"""What is true between any two steps."""

from rules.core.errors import require
from rules.khora.box.terms import ACTIONS, COLOURS, TRACKS
from rules.khora.state import Player, Position

_ONE_AT_A_TIME = ("draft", "assign", "pay", "progress")
_TILES_SHOWN = ("pay", "actions", "progress", "event", "achievements")


def check(position: Position) -> None:
    state, box, seats = position.state, position.box, len(position.names)
    require(len(state.players) == seats, "the number of cities is not the number of players.")
    cards = state.deck + [card for each in state.players for card in each.hand + each.offered + each.played]
    require(sorted(cards) == sorted(box.cards), "a politics card is missing, or is in two places.")
    require(len(set(state.board)) == len(state.board), "an exploration space is listed twice.")
    require(len(set(state.events)) == len(state.events) == box.figures.rounds, "there is not one event a round.")
    turns = {**dict.fromkeys(_ONE_AT_A_TIME, seats), "actions": len(ACTIONS)}.get(state.phase, 1)
    require(state.turn < turns, f"the turn is out of range for the phase {state.phase!r}.")
    first = 0 if state.phase in ("setup", "draft", "announce") else 1
    last = 0 if state.phase in ("setup", "draft") else box.figures.rounds - (state.phase == "announce")
    require(first <= state.round <= last, f"the round is out of range for the phase {state.phase!r}.")
    for place, seat in enumerate(state.order()):
        player = state.players[seat]
        _check_city(position, player, position.names[seat])
        placed = state.phase in _TILES_SHOWN or (state.phase == "assign" and place < state.turn)
        if placed or state.phase in ("setup", "draft", "assign"):
            require(len(player.tiles) == len(player.roll) * placed, "the action tiles do not match the dice.")
        if state.phase in ("setup", "draft"):
            packet = len(state.players[state.order()[-1]].offered)
            require(packet and len(player.offered) == packet - (place < state.turn), "the draft packets are uneven.")
        else:
            require(not player.offered, "cards are on offer outside the draft.")


def _check_city(position: Position, player: Player, name: str) -> None:
    box = position.box
    for what, limit in box.limits.items():
        require(getattr(player, what) <= limit, f"{name} has more {what} than the limit of {limit}.")
    for track in TRACKS:
        require(getattr(player, track) <= len(box.tracks[track]) + 1, f"{name} is beyond the top of {track}.")
    require(player.developments <= len(box.cities[player.city].developments), f"{name} has too many developments.")
    require(set(player.minors) == set(player.majors) == set(COLOURS), f"{name}'s tokens lack a colour.")
    require(len(player.roll) <= box.limits["dice"], f"{name} has rolled too many dice.")
    require(len(set(player.tiles) & set(ACTIONS)) == len(player.tiles), f"{name} has an unknown or repeated tile.")
    require(set(player.dropped) <= set(player.tiles), f"{name} has dropped a tile that was never placed.")
    require(sum(player.scored.values()) == player.vp, f"{name}'s score is not the sum of its sources.")
