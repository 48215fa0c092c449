"""What a player can do with the Rift, Dark Rift or Event on their space."""

from rules.core.decision import Flow
from rules.hara.box import ids
from rules.hara.box.geography import TILE_OF
from rules.hara.play import combat, decks, effects, gains
from rules.hara.play.challenges import challenge
from rules.hara.play.pieces import take_off
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Figure, Play, Player

DARK_RIFT_DAMAGE = 2


def close_rift(play: Play, player: Player) -> Flow[None]:
    """Closes the Rift underfoot. Its challenge decides only how much it pays."""
    state, space = play.state, player.space
    card = state.cards[space]
    rift, state.turn.playing = play.box.rifts[card], ids.place("card", card)
    play.log(player.seat, "closes a {}", rift)
    passed = yield from challenge(play, player, rift.rating)
    state.turn.playing = ""
    if state.cards.get(space) == card:
        state.discards.append(decks.lift(state, space))
    scenario_of(state).rift_closed(play, player, passed)
    yield from gains.gain(play, player, rift.colour, rift.passed if passed else rift.failed, from_rift=True)
    yield from effects.fire(play, player, "rift-closed")
    yield from gains.record_feat(play, player, "close", TILE_OF[space])


def close_dark_rift(play: Play, player: Player, rift: Figure) -> Flow[None]:
    state = play.state
    state.turn.spend("seal", rift.id)
    play.log(player.seat, "tries to close a Dark Rift")
    if (yield from challenge(play, player, scenario_of(state).dark_rift_rating)):
        take_off(state, rift)
        play.log(None, "The Dark Rift closes")
        yield from effects.fire(play, player, "rift-closed")
        yield from scenario_of(state).dark_rift_closed(play, player)
    else:
        yield from combat.hit(play, rift, player, DARK_RIFT_DAMAGE)


def trigger_event(play: Play, player: Player) -> Flow[None]:
    state, space = play.state, player.space
    if space in state.face_down:
        play.reveal()
    card = decks.lift(state, space)
    event = play.box.events[card]
    state.discards.append(card)
    play.log(player.seat, "triggers {}", event)
    yield from scenario_of(state).instead_of_event(play, player, card) or effects.perform(
        play, player, ids.place("card", card), event.effects
    )
    yield from gains.record_feat(play, player, "trigger", event.deck)
