"""What a city is worth at the end of a round."""

from itertools import chain
from math import fsum
from pathlib import Path
from typing import get_args

import msgspec

from rules.core.decision import Decision
from rules.core.evaluator import Effort
from rules.core.fitted import FittedEvaluator, Recipe
from rules.khora.bot import features, move_order
from rules.khora.bot.features import Features
from rules.khora.box.terms import Perk, Test
from rules.khora.box.types import Box
from rules.khora.play import city
from rules.khora.state import Position, State

_TESTS: tuple[Test, ...] = get_args(Test)
_REMEMBERED = 2000
_CLOSING_PHASES = ("progress", "event", "achievements")
_STAKES = {"assign": 1.0, "explore": 0.6, "progress": 0.5, "politics": 0.5, "draft": 0.6}


class KhoraEvaluator(FittedEvaluator[State, Box]):
    easy = Effort(width=4)
    normal = Effort(width=7, lines=44)
    crowded = Effort(width=7, lines=60, horizon=2, sequel=Effort(width=4, lines=8), deals=2, prior=4.0)
    hard = Effort(width=7, lines=600, horizon=2, sequel=Effort(width=7, lines=25), prior=2.5)
    shared_turns = True
    turn_share, hopeless = 0.25, 5.0
    contenders, negligible = 6, 0.5
    doubt = 6.0
    stages = 9
    recipe = Recipe(
        tables=[(seats, {}) for seats in (2, 2, 3, 2, 4, 2)],
        generations=1,
        games=1500,
        sweeps=5,
        exploration=0.04,
        td_lambda=0.4,
        ridge=100,
        smoothing=3000,
    )
    banked_words = "VP, with Glory times major tokens"
    themes = {
        "your cards and developments in play": "|".join(
            ["^on |^in play|triggers|swap|unlocked|end-game", *(f"^{perk}$" for perk in get_args(Perk))]
        ),
        "progress towards your developments": "^development",
        "the cards in your hand": "^cards|best card",
        "an achievement within reach": "^achievements",
        "your Economy level": "^economy",
        "your Culture level": "^culture|third die",
        "your Military level": "military",
        "Troops for exploring": "troops|persepolis",
        "drachmas to spend": "^drachmas|money",
        "Philosophy to spend": "^philosophy",
        "Citizens for later dice": "^citizens",
        "Tax in later rounds": "^tax",
        "Glory": "^glory",
        "Knowledge tokens": "minors|majors|colours",
        "the rounds still to come": "^any city",
    }
    rank = staticmethod(move_order.rank)

    def __init__(self, shipped: Box) -> None:
        self.guesses = features.guesses(shipped)
        self._at = {name: at for at, name in enumerate(self.guesses)}
        super().__init__(Path(__file__).parents[1])
        self._memory: tuple[Box, object, dict[object, float]] = shipped, self.weights, {}

    def turn(self, state: State) -> int:
        """A round is one turn: a tile's worth only shows once it has been resolved."""
        return state.round + (state.phase in ("announce", "over"))

    def stakes(self, decision: Decision) -> float:
        return _STAKES.get(decision.kind, 0.35)

    def may_end(self, position: Position, seat: int) -> bool:
        state = position.state
        return state.round == len(state.events) and state.phase in _CLOSING_PHASES

    def stage(self, position: Position, seat: int) -> int:
        state = position.state
        return max(0, self.stages - max(1, len(state.events) - state.round))

    def progress(self, position: Position, seat: int) -> int:
        return 2 * self.stage(position, seat) + (position.state.phase in ("progress", "event", "achievements"))

    def banked(self, position: Position, seat: int) -> float:
        player = position.state.players[seat]
        return player.vp + player.glory * sum(player.majors.values())

    def features(self, position: Position, seat: int) -> list[float]:
        found, places = [0.0] * len(self._at), self._at
        player = position.state.players[seat]
        for name, value in chain(features.of_city(position, player), features.of_table(position, player)):
            if name in places:
                found[places[name]] += value
        return found

    def worth(self, position: Position, seat: int) -> float:
        """As `features` would give it, but quicker: most lines of a round leave a rival's city just the same."""
        box, weights, known = self._memory
        if box is not position.box or weights is not self.weights or len(known) > _REMEMBERED:
            known = {}
            self._memory = position.box, self.weights, known
        state, stage = position.state, self.weights[self.stage(position, seat)]
        player = state.players[seat]
        key = msgspec.msgpack.encode((player, state.round, [city.holds(position, player, test) for test in _TESTS]))
        if (own := known.get(key)) is None:
            own = known[key] = self._weigh(stage, features.of_city(position, player))
        return self.banked(position, seat) + own + self._weigh(stage, features.of_table(position, player))

    def _weigh(self, weights: list[float], found: Features) -> float:
        places = self._at
        return fsum([weights[places[name]] * value for name, value in found if name in places])
