"""Tapestry, as the engine sees it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from rules.core.errors import SetupError
from rules.core.evaluator import Evaluator
from rules.core.events import HEAD_START
from rules.core.ruleset import Ruleset
from rules.tapestry import invariants, view
from rules.tapestry.box import checks, scenarios, variants
from rules.tapestry.box.terms import MAX_SEATS
from rules.tapestry.box.types import Box
from rules.tapestry.play import campaign, opening, outlook, registry, scoring, turns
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
    campaign = True
    learning_settings = {"expansions": "none"}
    learning_seed = 24
    wording = TapestryWording()

    step = staticmethod(turns.step)
    set_up = staticmethod(opening.set_up)
    hide = staticmethod(view.hide)
    redeal = staticmethod(view.redeal)
    settled = staticmethod(scenarios.settled)
    box_in_play = staticmethod(variants.in_play)
    result = staticmethod(scoring.result)
    final_scoring = staticmethod(outlook.final_scoring)
    check = staticmethod(invariants.check)

    @cached_property
    def evaluator(self) -> Evaluator[State, Box]:
        from rules.tapestry.bot.valuation import TapestryEvaluator

        return TapestryEvaluator()

    @cached_property
    def expert(self) -> Evaluator[State, Box]:
        from rules.tapestry.bot.expert import TapestryExpert

        return TapestryExpert()

    def mistakes(self, box: Box) -> Iterator[str]:
        yield from checks.mistakes(box)
        yield from registry.mistakes(box)

    def check_seats(self, seats: int, settings: Mapping[str, str]) -> None:
        super().check_seats(seats, settings)
        if (billing := scenarios.SCENARIOS.get(settings["scenario"])) and seats not in billing.seats:
            raise SetupError(f"{billing.title} is for {billing.table}, not for {seats}.")
        settled = scenarios.settled(settings)
        if not set(variants.civilization_boxes(settled)) <= set(variants.boxes(settled)):
            raise SetupError(
                f"The civilizations cannot come from {settled['civilization-box']}, as that expansion is not in play."
            )
        if settings["shadow-empire"] == "yes" and seats > 2:
            raise SetupError(f"The Shadow Empire joins a game for two, not for {seats}.")

    def automatic_rivals(self, seats: int, settings: Mapping[str, str]) -> Sequence[str]:
        return [AUTOMATIC[role] for role in scenarios.automatic_roles(seats, settings)]

    def draws_on_campaign(self, settings: Mapping[str, str]) -> bool:
        return settings["scenario"] != scenarios.NONE

    def sequels(self, position: Position) -> Sequence[tuple[str, Mapping[str, str]]]:
        name = campaign.sequel(position.settings["scenario"])
        return [(scenarios.SCENARIOS[name].title, {"scenario": name})] if name else []

    def ladder(self, seats: int, settings: Mapping[str, str]) -> str:
        return "automa" if seats == 1 and settings["scenario"] == scenarios.NONE else ""

    def give_head_start(self, state: State, seat: int, points: int) -> None:
        state.players[seat].vp += points
        state.players[seat].scored[HEAD_START] = points

    def stand_still(self, play: Play, seat: int) -> None:
        if play.state.phase == "play" and not play.state.players[seat].finished:
            play.state.active = seat

    def trial_is_over(self, began: State, state: State, seat: int) -> bool:
        """An era, with the income turn that ends it."""
        player = state.players[seat]
        return state.phase != began.phase or player.finished or player.era > began.players[seat].era

    def is_set_up(self, state: State) -> bool:
        return state.phase == "play"

    def has_outlook(self, position: Position) -> bool:
        return variants.scenario(position.box, position.settings).goal != "target"

    def is_over(self, state: State) -> bool:
        return state.phase == "over"

    def round(self, state: State) -> int:
        """The number of income turns begun, by anyone."""
        return sum(player.era for player in state.players)

    def scores(self, position: Position) -> Sequence[int]:
        return [player.vp for player in position.state.players[: len(position.names)]]


RULES = Tapestry()
