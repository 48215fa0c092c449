"""What a city is worth at the end of a round."""

from rules.core.judge import Effort, Judge
from rules.khora import city, instinct
from rules.khora.box import Box
from rules.khora.scoring import end_points
from rules.khora.state import Position, State


class KhoraJudge(Judge[State, Box]):
    easy = Effort(width=4)
    normal = Effort(width=7, lines=14, samples=1)
    hard = Effort(width=8, lines=30, samples=2)
    horizon = 10
    rank = staticmethod(instinct.rank)

    def turn(self, state: State) -> int:
        """A round is one turn: a tile's worth only shows once it has been resolved."""
        return state.round + (state.phase in ("announce", "over"))

    def worth(self, position: Position, seat: int) -> float:
        player, box = position.state.players[seat], position.box
        guess = instinct.Instinct(position, player)
        worth = sum(price * getattr(player, what) for what, price in guess.prices.items() if what != "glory")
        worth += sum(end_points(box, player).values()) + 0.4 * guess.left * (
            player.glory + city.measure(player, "majors")
        )
        worth += guess.left * 0.5 * (player.economy + player.culture + player.military + player.developments)
        return (
            worth
            + sum(map(guess.lasting, city.powers(box, player)))
            + min(2, guess.left) * city.measure(player, "tokens")
        )
