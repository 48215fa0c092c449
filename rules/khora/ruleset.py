"""Khôra, as the engine sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from rules.core.chance import Chance
from rules.core.components import load_box
from rules.core.evaluator import Evaluator
from rules.core.events import HEAD_START
from rules.core.result import Result
from rules.core.ruleset import Ruleset
from rules.core.settings import Setting
from rules.khora import invariants, view
from rules.khora.box import checks
from rules.khora.box.types import MAX_SEATS, Box
from rules.khora.play import draft, rounds, scoring
from rules.khora.state import Play, Position, State
from rules.khora.words.wording import KhoraWording


class Khora(Ruleset[State, Box]):
    id = "khora"
    title = "Khôra"
    folder = Path(__file__).parent
    state_type = State
    box_type = Box
    seats = range(2, MAX_SEATS + 1)
    settings = (
        Setting(
            "cities",
            "Cities",
            {"random": "Dealt at random", "choose": "Chosen in turn"},
            "The rulebook deals them. Choosing lets everyone read all the cities first.",
        ),
        Setting(
            "start",
            "Politics cards",
            {"draft": "Drafted", "quick": "Dealt, for a quick start"},
            "The rulebook drafts the five cards one at a time. Dealing them saves time, and adds luck.",
        ),
        Setting(
            "ask-gains",
            "Plain gains",
            {"no": "Taken without asking", "yes": "Asked, so that they can be declined"},
            "The rules let you decline what an action gives. That almost never helps.",
        ),
    )
    wording = KhoraWording()

    step = staticmethod(rounds.step)
    final_scoring = staticmethod(scoring.score)
    hide = staticmethod(view.hide)
    show_as_chosen = staticmethod(view.show_as_chosen)
    redeal = staticmethod(view.redeal)
    check = staticmethod(invariants.check)
    mistakes = staticmethod(checks.mistakes)

    @cached_property
    def evaluator(self) -> Evaluator[State, Box]:
        from rules.khora.bot.valuation import KhoraEvaluator

        return KhoraEvaluator(load_box(self, {}))

    @cached_property
    def expert(self) -> Evaluator[State, Box]:
        from rules.khora.bot.expert import KhoraExpert

        return KhoraExpert(load_box(self, {}))

    def set_up(
        self, box: Box, seats: int, settings: Mapping[str, str], chance: Chance, carried: Sequence[str]
    ) -> State:
        return draft.set_up(box, seats, chance)

    def give_head_start(self, state: State, seat: int, points: int) -> None:
        state.players[seat].vp += points
        state.players[seat].scored[HEAD_START] = points

    def stand_still(self, play: Play, seat: int) -> None:
        """Rivals have no dice, and so no actions."""
        for other, player in enumerate(play.state.players):
            if other != seat and play.state.phase in ("assign", "pay", "actions"):
                player.roll, player.tiles = [], []

    def trial_is_over(self, began: State, state: State, seat: int) -> bool:
        return state.phase in ("announce", "scoring", "draft")

    def is_set_up(self, state: State) -> bool:
        return state.round > 0

    def is_over(self, state: State) -> bool:
        return state.phase == "over"

    def round(self, state: State) -> int:
        return state.round

    def choosing_together(self, state: State) -> Sequence[int]:
        return state.order()[state.turn :] if state.phase in ("draft", "assign") else ()

    def scores(self, position: Position) -> Sequence[int]:
        return [player.vp for player in position.state.players]

    def result(self, position: Position) -> Result:
        return scoring.result(position.state)


RULES = Khora()
