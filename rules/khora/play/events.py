"""The Event and Achievements phases."""

from rules.core.decision import Flow, subject
from rules.khora.box.names import achievement_name, read_reward
from rules.khora.box.types import Event
from rules.khora.play import effects
from rules.khora.play.city import glory_swap, towards
from rules.khora.play.gains import decide, gain
from rules.khora.state import Play, Position


def current_event(position: Position) -> Event:
    return position.box.events[position.state.events[position.state.round - 1]]


def event_place(position: Position) -> str:
    return f"event:{position.state.events[position.state.round - 1]}"


def resolve_event(play: Play) -> Flow[None]:
    event, order = current_event(play), play.state.order()
    troops = [player.troops for player in play.state.players]
    if not (event.all or event.most or event.fewest):
        return
    parts = ((event.all, None, ""), (event.most, max(troops), "most"), (event.fewest, min(troops), "fewest"))
    with play.moment(None, "event", "{} takes effect", event.name, places=(event_place(play),)):
        for outcome, count, rank in parts:
            for seat in order if outcome else ():
                if troops[seat] == count:
                    play.move(seat, "troops", "has the {} Troops ({})", rank, count)
                if count in (None, troops[seat]):
                    yield from effects.resolve(play, seat, outcome, event.name)


def award_achievements(play: Play) -> Flow[None]:
    state, order = play.state, play.state.order()
    for seat in order:
        if could_swap_for_achievement(play, seat):
            yield from decide(play, seat, "achievement-swap", lambda: ["pass"])
    # All are judged on one position, before any reward is taken.
    earned = {
        name: [seat for seat in order if towards(state.players[seat], goal.what) >= goal.amount]
        for name, goal in play.box.achievements.items()
        if name not in state.achieved
    }
    if any(earned.values()):
        with play.moment(None, "achievement", "Achievements"):
            for name, seats in earned.items():
                yield from _award(play, name, seats)


def could_swap_for_achievement(position: Position, seat: int) -> bool:
    """Whether swapping Glory could still bring a player an open achievement."""
    player = position.state.players[seat]
    if (swap := glory_swap(position.box, player)) is None:
        return False
    goals = (goal for name, goal in position.box.achievements.items() if name not in position.state.achieved)
    return any(
        0 < goal.amount - towards(player, what) <= player.glory * count
        for goal in goals
        for what, count in swap.glory_swap.items()
        if what == goal.what
    )


def _award(play: Play, name: str, seats: list[int]) -> Flow[None]:
    if seats:
        play.state.achieved[name] = seats
    for seat in seats:
        goal = achievement_name(play.box.achievements[name])
        play.move(seat, "achievement", "earns the achievement for {}", goal, places=(f"achievement:{name}",))
        answer = "gain:1-tax"
        if len(seats) == 1:
            answer = yield from decide(play, seat, "achievement", lambda: ["gain:1-tax", "gain:1-glory"], (name,))
        gain(play, seat, read_reward(subject(answer))[1], 1, "achievement")
