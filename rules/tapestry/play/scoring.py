"""Who wins."""

from collections.abc import Sequence

from rules.core.english import joined
from rules.core.result import Result
from rules.tapestry.play import campaign, goals, powers, seats
from rules.tapestry.state import Position


def result(position: Position) -> Result:
    players, count = position.state.players, len(position.names)
    standings = [(player.vp, sum(player.stock.values())) for player in players if not player.never_scores]
    best = max(standings)
    winners = [seat for seat in range(count) if standings[seat] == best]
    reasons = [_automatic(position, seat) for seat in range(count, len(players))]
    tied = sum(vp == best[0] for vp, _ in standings) > 1
    if tied and powers.table_has(position, "automa-wins-ties"):
        reasons.append("It wins a tie.")
        winners = []
    elif tied:
        reasons.append("The tie stands." if standings.count(best) > 1 else "Resources left over broke the tie.")
    if goal := goals.progress(position):
        reasons.insert(0, _goal(position, goal, ahead=bool(winners)))
        winners = winners if goal.is_met else []
    outcome = campaign.outcome(position, won=bool(winners))
    earned = [outcome.mark] if outcome else []
    if outcome and outcome.points:
        reasons.append(f"Campaign: {standing([*position.state.campaign, *earned])}")
    sources = [dict(sorted(player.scored.items())) for player in players[:count]]
    return Result([player.vp for player in players[:count]], winners, sources, " ".join(reasons), earned=earned)


def _goal(position: Position, goal: goals.Progress, *, ahead: bool) -> str:
    told = f"The goal was {'met' if goal.is_met else 'missed'}: {goal.have} {goal.what}, with {goal.need} needed."
    if position.state.automa:
        return f"{told} On VP you {'won' if ahead else 'lost'}."
    return joined(told, not goals.outposts_on_map(position.state) and "The kaiju took your last outpost.", by=" ")


def standing(carried: Sequence[str]) -> str:
    own, theirs = campaign.points(carried)
    verdict = "You win it." if own > theirs else "The Automa wins it."
    return joined(f"you {own}, the Automa {theirs}.", campaign.is_complete(carried) and verdict, by=" ")


def _automatic(position: Position, seat: int) -> str:
    player, automa = position.state.players[seat], position.state.automa
    favourite = automa.favourites.get(player.role) if automa else None
    fared = f"scored {player.vp} VP" if player.role == "automa" else "never scores"
    return joined(
        f"The {seats.name(position, seat)} {fared}.",
        favourite and f"It favoured {favourite}, and reached space {player.reach(favourite)}.",
        by=" ",
    )
