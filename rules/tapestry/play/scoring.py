"""Who wins."""

from rules.core.result import Result
from rules.tapestry.state import Position


def result(position: Position) -> Result:
    players, count = position.state.players, len(position.names)
    standings = [(player.vp, sum(player.stock.values())) for player in players if player.role != "shadow"]
    best = max(standings)
    winners = [seat for seat in range(count) if standings[seat] == best]
    reasons = [f"The Automa scored {player.vp} VP." for player in players if player.role == "automa"]
    if sum(vp == best[0] for vp, _ in standings) > 1:
        reasons.append("The tie stands." if standings.count(best) > 1 else "Resources left over broke the tie.")
    sources = [dict(sorted(player.scored.items())) for player in players[:count]]
    return Result([player.vp for player in players[:count]], winners, sources, " ".join(reasons))
