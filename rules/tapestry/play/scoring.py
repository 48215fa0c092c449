"""Who wins."""

from rules.core.english import joined
from rules.core.result import Result
from rules.tapestry.play import seats
from rules.tapestry.state import Position


def result(position: Position) -> Result:
    players, count = position.state.players, len(position.names)
    standings = [(player.vp, sum(player.stock.values())) for player in players if player.role != "shadow"]
    best = max(standings)
    winners = [seat for seat in range(count) if standings[seat] == best]
    reasons = [_automatic(position, seat) for seat in range(count, len(players))]
    if sum(vp == best[0] for vp, _ in standings) > 1:
        reasons.append("The tie stands." if standings.count(best) > 1 else "Resources left over broke the tie.")
    sources = [dict(sorted(player.scored.items())) for player in players[:count]]
    return Result([player.vp for player in players[:count]], winners, sources, " ".join(reasons))


def _automatic(position: Position, seat: int) -> str:
    player, automa = position.state.players[seat], position.state.automa
    favourite = automa.favourites.get(player.role) if automa else None
    fared = f"scored {player.vp} VP" if player.role == "automa" else "never scores"
    return joined(
        f"The {seats.name(position, seat)} {fared}.",
        favourite and f"It favoured {favourite}, and reached space {player.reach(favourite)}.",
        by=" ",
    )
