"""Kreta, as the engine sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from rules.core.chance import Chance
from rules.core.evaluator import Evaluator
from rules.core.result import Result
from rules.core.ruleset import Ruleset
from rules.core.settings import Setting
from rules.kreta import invariants, view
from rules.kreta.box import checks
from rules.kreta.box.types import MAX_SEATS, Box
from rules.kreta.play import scoring, turns
from rules.kreta.state import MIGRATIONS, Play, Position, State
from rules.kreta.words import maps
from rules.kreta.words.wording import KretaWording


class Kreta(Ruleset[State, Box]):
    id = "kreta"
    title = "Kreta"
    folder = Path(__file__).parent
    state_type = State
    box_type = Box
    illustrations = {"drawings.toml": ("provinces.toml", "forts.toml")}
    seats = range(2, MAX_SEATS + 1)
    settings = (
        Setting(
            "private-cards",
            "Private fort cards",
            {"no": "No: the base game", "yes": "Yes: one secret card each"},
            "The designer's own variant. The castellan may swap the card just turned up for a secret one.",
        ),
        Setting(
            "first-player",
            "First player",
            {"first": "The first seat", "random": "Drawn by lot"},
            "Who takes the first turn. Play then goes down the seats.",
        ),
    )
    migrations = MIGRATIONS
    wording = KretaWording()

    step = staticmethod(turns.take_turn)
    hide = staticmethod(view.hide)
    redeal = staticmethod(view.redeal)
    check = staticmethod(invariants.check)
    mistakes = staticmethod(checks.mistakes)
    warnings = staticmethod(maps.warnings)

    @cached_property
    def evaluator(self) -> Evaluator[State, Box]:
        from rules.kreta.bot.valuation import KretaEvaluator

        return KretaEvaluator(self.folder)

    def set_up(
        self, box: Box, seats: int, settings: Mapping[str, str], chance: Chance, carried: Sequence[str]
    ) -> State:
        private_cards, random_first = settings["private-cards"] == "yes", settings["first-player"] == "random"
        return turns.set_up(box, seats, chance, private_cards=private_cards, random_first=random_first)

    def give_head_start(self, state: State, seat: int, points: int) -> None:
        scoring.add_points(state.players[seat], points, "head start")

    def stand_still(self, play: Play, seat: int) -> None:
        state = play.state
        state.turn += (seat - state.seat) % len(state.players)

    def is_over(self, state: State) -> bool:
        return not state.row

    def round(self, state: State) -> int:
        return len(state.scored) + 1

    def scores(self, position: Position) -> Sequence[int]:
        return [player.score for player in position.state.players]

    def result(self, position: Position) -> Result:
        return scoring.result(position.state)


RULES = Kreta()
