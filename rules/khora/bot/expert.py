"""`hard`'s valuation, which knows the shipped cities and cards by name."""

from itertools import chain

from rules.core.decision import Decision, subject
from rules.core.evaluator import Effort
from rules.core.network import Inputs, NetworkEvaluator
from rules.khora.bot import inputs
from rules.khora.bot.valuation import KhoraEvaluator
from rules.khora.box.terms import TILE_NUMBER
from rules.khora.box.types import Box
from rules.khora.play.scoring import end_points
from rules.khora.state import Position, State


class KhoraExpert(NetworkEvaluator[State, Box], KhoraEvaluator):
    hard = Effort(width=12, lines=1500, thorough=True, horizon=1, prior=1.0)
    turn_share, contenders = 0.6, 8

    def rank(self, position: Position, decision: Decision) -> list[str]:
        """The highest tile on the highest die never costs more, so each set of tiles is tried in that order alone."""
        options = super().rank(position, decision)
        if decision.kind != "assign":
            return options
        player = position.state.players[decision.seat]
        lowest = min([TILE_NUMBER[tile] for tile in player.tiles], default=len(TILE_NUMBER))
        numbers = range(len(player.roll) - len(player.tiles) - 1, lowest)
        return [option for option in options if TILE_NUMBER.get(subject(option)) in numbers] or options

    def inputs(self, position: Position, seat: int) -> Inputs:
        player = position.state.players[seat]
        return chain(inputs.of_city(position, player), inputs.of_table(position, player))

    def assured(self, position: Position, seat: int) -> float:
        player = position.state.players[seat]
        return player.vp + sum(end_points(position.box, player).values())
