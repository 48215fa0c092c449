"""Tapestry, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from rules.core.chance import Chance
from rules.core.errors import SetupError
from rules.core.evaluator import Evaluator
from rules.core.events import HEAD_START
from rules.core.ruleset import Ruleset
from rules.tapestry import invariants, view
from rules.tapestry.box import checks, variants
from rules.tapestry.box.terms import MAX_SEATS
from rules.tapestry.box.types import Box
from rules.tapestry.play import opening, outlook, registry, scoring, turns
from rules.tapestry.play.seats import AUTOMATIC
from rules.tapestry.state import MIGRATIONS, Play, Position, State
from rules.tapestry.words.settings import SETTINGS
from rules.tapestry.words.wording import TapestryWording


class Tapestry(Ruleset[State, Box]):
    id = "tapestry"
    title = "Tapestry"
    folder = Path(__file__).parent
    state_type = State
    box_type = Box
    seats = range(1, MAX_SEATS + 1)
    settings = SETTINGS
    migrations = MIGRATIONS
    learning_settings = {"expansions": "none"}
    learning_seed = 24
    wording = TapestryWording()

    step = staticmethod(turns.step)
    hide = staticmethod(view.hide)
    redeal = staticmethod(view.redeal)
    box_in_play = staticmethod(variants.in_play)
    result = staticmethod(scoring.result)
    final_scoring = staticmethod(outlook.final_scoring)
    check = staticmethod(invariants.check)

    @cached_property
    def evaluator(self) -> Evaluator[State, Box]:
        from rules.tapestry.bot.valuation import TapestryEvaluator

        return TapestryEvaluator()

    def set_up(
        self, box: Box, seats: int, settings: Mapping[str, str], chance: Chance, carried: Sequence[str]
    ) -> State:
        return opening.set_up(box, seats, settings, chance)

    def mistakes(self, box: Box) -> Iterator[str]:
        yield from checks.mistakes(box)
        yield from registry.mistakes(box)

    def check_seats(self, seats: int, settings: Mapping[str, str]) -> None:
        super().check_seats(seats, settings)
        if settings["shadow-empire"] == "yes" and seats > 2:
            raise SetupError(f"The Shadow Empire joins a game for two, not for {seats}.")

    def automatic_rivals(self, seats: int, settings: Mapping[str, str]) -> Sequence[str]:
        if seats == 1:
            return tuple(AUTOMATIC.values())
        return (AUTOMATIC["shadow"],) if settings["shadow-empire"] == "yes" else ()

    def ladder(self, seats: int, settings: Mapping[str, str]) -> str:
        return "automa" if seats == 1 else ""

    def give_head_start(self, state: State, seat: int, points: int) -> None:
        state.players[seat].vp += points
        state.players[seat].scored[HEAD_START] = points

    def stand_still(self, play: Play, seat: int) -> None:
        if play.state.phase == "play" and not play.state.players[seat].finished:
            play.state.active = seat

    def trial_is_over(self, began: State, state: State, seat: int) -> bool:
        """An era, with the income turn that ends it."""
        return state.phase != began.phase or state.players[seat].era > began.players[seat].era

    def is_set_up(self, state: State) -> bool:
        return state.phase == "play"

    def is_over(self, state: State) -> bool:
        return state.phase == "over"

    def round(self, state: State) -> int:
        """The number of income turns begun, by anyone."""
        return sum(player.era for player in state.players)

    def scores(self, position: Position) -> Sequence[int]:
        return [player.vp for player in position.state.players[: len(position.names)]]


RULES = Tapestry()
