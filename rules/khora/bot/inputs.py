"""What `hard`'s network sees of a city at the end of a round."""

from rules.core.network import Inputs
from rules.khora.box.terms import COLOURS, TRACKS
from rules.khora.play import city
from rules.khora.state import Player, Position

_STEPS = {"drachmas": 12, "philosophy": 5, "citizens": 12, "troops": 15, "economy": 7, "culture": 7, "military": 7}
"""Up to these, each amount also has an input of its own."""
_MOST_TOKENS = _MOST_CARDS = 3
_WATCHED = ("troops", *TRACKS, "citizens", "drachmas", "glory", "philosophy")


def of_city(position: Position, player: Player) -> Inputs:
    box = position.box
    yield from (("any city", 1), (f"{player.city} {player.developments}", 1))
    if power := city.next_development(box, player):
        yield f"development lacks {min(4, city.missing_tokens(player, power))}", 1
    for what, most in _STEPS.items():
        amount = getattr(player, what)
        yield from ((what, amount), (f"{what} {min(amount, most)}", 1))
    for colour in COLOURS:
        held = city.tokens(player, colour)
        yield from ((colour, held), (f"{colour} {min(held, _MOST_TOKENS)}", 1))
    yield from (("tax", player.tax), ("glory", player.glory), ("majors", sum(player.majors.values())))
    played = len(player.played)
    yield from (("hand", len(player.hand)), ("cards", played), (f"cards {min(played, _MOST_CARDS)}", 1))
    for name in player.hand:
        yield f"{name} lacks {min(2, city.missing_tokens(player, box.cards[name]))}", 1
    for name in player.played:
        yield f"{name} played", 1


def of_table(position: Position, player: Player) -> Inputs:
    state, box = position.state, position.box
    rivals = [other for other in state.players if other is not player]
    yield from ((f"round {state.round}", 1), (f"seats {len(state.players)}", 1))
    for name in box.spaces.keys() - state.board:
        yield f"{name} explored", bool(box.spaces[name].majors)
    for name in state.events[1 : state.round]:
        yield f"{name} past", 1
    for name in box.achievements.keys() - state.achieved.keys():
        yield f"{name} open", 1
    for what in _WATCHED:
        yield f"rivals' {what}", max([getattr(rival, what) for rival in rivals])
    yield "rivals' cards", max([len(rival.played) for rival in rivals])
    if "vp" not in state.achieved:
        yield "vp", city.towards(player, "vp")
        yield "rivals' vp", max([city.towards(rival, "vp") for rival in rivals])
