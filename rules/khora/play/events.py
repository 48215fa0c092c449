"""The Event and Achievements phases."""

from typing import cast

from rules.core.decision import Flow
from rules.khora.box.names import achievement_name
from rules.khora.box.terms import Stock
from rules.khora.box.types import Event
from rules.khora.play import effects
from rules.khora.play.city import measure
from rules.khora.play.gains import decide, gain
from rules.khora.state import Play, Position


def current_event(position: Position) -> Event:
    return position.box.events[position.state.events[position.state.round - 1]]


def resolve_event(play: Play) -> Flow[None]:
    event, order = current_event(play), play.state.order()
    troops = [player.troops for player in play.state.players]
    for wording, count in ((event.all, None), (event.most, max(troops)), (event.fewest, min(troops))):
        for seat in order if wording else ():
            if count is None or troops[seat] == count:
                yield from effects.resolve(play, seat, wording, event.name)


def award_achievements(play: Play) -> Flow[None]:
    state, order = play.state, play.state.order()
    # All are judged on one position, before any reward is taken.
    earned = {
        name: [seat for seat in order if measure(state.players[seat], goal.what) >= goal.amount]
        for name, goal in play.box.achievements.items()
        if name not in state.achieved
    }
    for name, seats in earned.items():
        if seats:
            state.achieved[name] = seats
        for seat in seats:
            play.log(seat, "earns the achievement for {}", achievement_name(play.box.achievements[name]))
            answer = "gain:1-tax"
            if len(seats) == 1:
                answer = yield from decide(play, seat, "achievement", lambda: ["gain:1-tax", "gain:1-glory"], (name,))
            gain(play, seat, cast(Stock, answer.partition("-")[2]), 1, "achievement")
