"""Final scoring."""

from rules.core.decision import Flow
from rules.core.result import Result
from rules.khora.box.types import Box
from rules.khora.play.city import amount_of, measure, powers
from rules.khora.play.gains import decide, gain
from rules.khora.state import Play, Player, State


def end_points(box: Box, player: Player) -> dict[str, int]:
    """What final scoring would add now, by source."""
    points: dict[str, int] = {}
    for power in powers(box, player):
        if power.end:
            source = power.name or box.cities[player.city].name
            points[source] = points.get(source, 0) + sum(amount_of(player, e) for e in power.end if e.what == "vp")
    points["Glory × majors"] = player.glory * measure(player, "majors")
    return points


def score(play: Play) -> Flow[None]:
    for seat in play.state.order():
        yield from decide(play, seat, "last-swap", lambda: ["pass"])
    with play.moment(None, "final", "Final scoring", heading=True):
        for seat in play.state.order():
            for source, points in end_points(play.box, play.state.players[seat]).items():
                gain(play, seat, "vp", points, source)


def result(state: State) -> Result:
    standings = [(player.vp, player.drachmas) for player in state.players]
    best = max(standings)
    winners = [seat for seat, standing in enumerate(standings) if standing == best]
    tied = sum(vp == best[0] for vp, _ in standings) > len(winners)
    return Result(
        scores=[player.vp for player in state.players],
        winners=winners,
        sources=[dict(sorted(player.scored.items())) for player in state.players],
        reason="The scores are tied, so drachmas decide." if tied else "",
    )
