"""The three achievements."""

from collections.abc import Sequence

from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import Achievement
from rules.tapestry.play import report
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import scripts
from rules.tapestry.state import Play, Position, State

TOPPLES_NEEDED = 2


def places(position: Position, name: Achievement) -> Sequence[int]:
    prize = position.box.figures.achievements[name]
    return prize.small if position.state.map == "small" else prize.large


def on_offer(position: Position, seat: int, name: Achievement) -> int | None:
    holders, values = position.state.achieved[name], places(position, name)
    return values[len(holders)] if seat not in holders and len(holders) < len(values) else None


def award(play: Play, seat: int, name: Achievement) -> Flow[None]:
    player = play.state.players[seat]
    if (vp := on_offer(play, seat, name)) is not None and not player.finished and player.role != "twin":
        play.state.achieved[name].append(seat)
        title, source = play.box.figures.achievements[name].name, ids.make("achievement", name)
        with play.moment(seat, report.ACHIEVEMENT, "earns the achievement {}", title, places=(source,)):
            gain_vp(play, seat, vp, source)
        for script in scripts(play, seat, Hooks.earned_achievement):
            yield from script.earned_achievement()


def toppled_by(state: State, seat: int) -> int:
    lying = (item for items in state.items.values() for item in items if item.toppled_by == seat)
    return sum(item.owner != seat and item.kind != "token" for item in lying)


def check_topples(play: Play, seat: int) -> Flow[None]:
    if toppled_by(play.state, seat) >= TOPPLES_NEEDED:
        yield from award(play, seat, "topple")
