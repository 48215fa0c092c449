"""The order of play, cut into steps: one for each phase, or for each player's turn within it.

Dice are seeded by the step's number, which no choice changes, so an undo cannot change a later roll.
"""

from rules.core.decision import Flow
from rules.khora.box.terms import ACTIONS, Phase
from rules.khora.play import actions, dice, draft, effects, events, grants, progress, scoring
from rules.khora.play.gains import gain
from rules.khora.state import Play, State

effects.GRANTS.update(grants.BY_EFFECT)


def step(play: Play) -> Flow[None]:
    state = play.state
    seats = len(state.players)
    seat = (state.start + state.turn) % seats
    match state.phase:
        case "setup":
            yield from draft.found_cities(play)
            state.phase = "draft"
            if play.settings["start"] == "quick":
                draft.deal_hands(play)
                state.phase = "announce"
        case "draft":
            yield from draft.pick(play, seat)
            if _next(state, seats, "draft" if state.players[seat].offered else "announce"):
                draft.pass_left(play)
        case "announce":
            yield from _open_round(play)
            state.phase = "assign"
        case "assign":
            yield from dice.assign(play, seat)
            if _next(state, seats, "pay"):
                dice.reveal(play)
        case "pay":
            yield from dice.pay(play, seat)
            _next(state, seats, "actions")
        case "actions":
            action = ACTIONS[state.turn]
            for actor in state.order():
                player = state.players[actor]
                if action in player.tiles and action not in player.dropped:
                    yield from actions.take(play, actor, action)
            _next(state, len(ACTIONS), "progress")
        case "progress":
            yield from progress.progress(play, seat)
            _next(state, seats, "event")
        case "event":
            yield from events.resolve_event(play)
            state.phase = "achievements"
        case "achievements":
            yield from events.award_achievements(play)
            state.phase = "announce" if state.round < len(state.events) else "scoring"
        case "scoring":
            yield from scoring.score(play)
            state.phase = "over"


def _next(state: State, turns: int, then: Phase) -> bool:
    """Moves to the phase's next turn, or after the last one to `then`."""
    state.turn += 1
    if state.turn < turns:
        return False
    state.turn, state.phase = 0, then
    return True


def _open_round(play: Play) -> Flow[None]:
    """Announces the event, collects tax and rolls."""
    state = play.state
    play.reveal("the next round begins")
    state.round += 1
    event = events.current_event(play)
    for player in state.players:
        player.roll, player.tiles, player.dropped = [], [], []
    with play.moment(
        None, "round", "Round {}: {}", state.round, event.name, places=(events.event_place(play),), heading=True
    ):
        for seat in state.order():
            gain(play, seat, "drachmas", state.players[seat].tax, "Tax")
            yield from effects.fire(play, seat, "tax")
        dice.roll(play)
        for seat in state.order() if event.rolled else ():
            yield from effects.resolve(play, seat, event.rolled, event.name)
