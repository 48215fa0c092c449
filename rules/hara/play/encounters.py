"""What a player can do with the Rift, Dark Rift or Event on their space."""

from rules.core.decision import Flow
from rules.core.events import DRAWN
from rules.hara.box import ids
from rules.hara.box.geography import TILE_OF
from rules.hara.play import combat, decks, effects, gains, report
from rules.hara.play.challenges import challenge
from rules.hara.play.pieces import name_of, space_name, take_off
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Figure, Play, Player

DARK_RIFT_DAMAGE = 2


def close_rift(play: Play, player: Player) -> Flow[None]:
    """Closes the Rift underfoot. Its challenge decides only how much it pays."""
    state, space = play.state, player.space
    card = state.cards[space]
    rift, state.turn.playing = play.box.rifts[card], ids.place("card", card)
    play.move(player.seat, "close", "closes a {} on {}", rift, space_name(play, space), places=report.at(space))
    passed = yield from challenge(play, player, rift.rating, rift.name)
    state.turn.playing = ""
    yield from rift_closes(play, player, space, card, passed=passed)


def rift_closes(play: Play, player: Player, space: str, card: str, *, passed: bool) -> Flow[None]:
    state, rift = play.state, play.box.rifts[card]
    if state.cards.get(space) == card:
        state.discards.append(decks.lift(state, space))
    scenario_of(state).rift_closed(play, player, passed)
    yield from gains.gain(play, player, rift.colour, rift.passed if passed else rift.failed, rift.name, from_rift=True)
    yield from effects.fire(play, player, "rift-closed")
    yield from gains.record_feat(play, player, "close", TILE_OF[space])


def close_dark_rift(play: Play, player: Player, rift: Figure) -> Flow[None]:
    state = play.state
    state.turn.spend("seal", rift.id)
    where, places = space_name(play, rift.space), report.at(rift.space)
    play.move(player.seat, "seal", "tries to close the Dark Rift on {}", where, places=places)
    if (yield from challenge(play, player, scenario_of(state).dark_rift_rating, name_of(play, rift))):
        take_off(state, rift)
        play.deed(player.seat, "sealed", "closes it", places=places)
        scenario_of(state).count_dark_rift(play)
        yield from effects.fire(play, player, "rift-closed")
        yield from scenario_of(state).dark_rift_closed(play, player)
    else:
        yield from combat.hit(play, rift, player, DARK_RIFT_DAMAGE)


def trigger_event(play: Play, player: Player) -> Flow[None]:
    state, space = play.state, player.space
    if play.logging:
        name = "the Event" if space in state.face_down else name_of(play, space)
        play.move(player.seat, "trigger", "triggers {} on {}", name, space_name(play, space), places=report.at(space))
    if hidden := space in state.face_down:
        play.reveal("turn it up")
    card = decks.lift(state, space)
    event, place = play.box.events[card], ids.place("card", card)
    state.discards.append(card)
    if hidden:
        play.deed(player.seat, DRAWN, "turns up {}", event, places=(place,))
    instead = scenario_of(state).instead_of_event(play, player, card)
    yield from instead or effects.perform(play, player, place, event.effects, event.name)
    yield from gains.record_feat(play, player, "trigger", event.deck)
