"""Champions of Hara, as the engine sees it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from rules.core.errors import SetupError
from rules.core.evaluator import Evaluator
from rules.core.result import Result
from rules.core.ruleset import Ruleset
from rules.core.settings import Setting
from rules.hara import box_checks, campaign, invariants, muster, rounds, view
from rules.hara.box.types import Box
from rules.hara.scenarios import SCENARIOS
from rules.hara.state import Position, State
from rules.hara.terms import MAX_SEATS
from rules.hara.words.wording import HaraWording


class Hara(Ruleset[State, Box]):
    id = "hara"
    title = "Champions of Hara"
    folder = Path(__file__).parent
    state_type = State
    box_type = Box
    seats = range(1, MAX_SEATS + 1)
    settings = (
        Setting("scenario", "Scenario", {name: campaign.full_title(name) for name in SCENARIOS}),
        Setting("heroic", "Heroic", {"no": "No", "yes": "Yes: face Ame"}),
        Setting("unlocks", "Reward cards", {"earned": "Those won so far", "all": "All eight"}),
    )
    campaign = True
    wording = HaraWording()

    set_up = staticmethod(muster.set_up)
    step = staticmethod(rounds.step)
    hide = staticmethod(view.hide)
    redeal = staticmethod(view.redeal)
    check = staticmethod(invariants.check)
    check_box = staticmethod(box_checks.check_box)

    @cached_property
    def evaluator(self) -> Evaluator[State, Box]:
        from rules.hara.bot.valuation import HaraEvaluator

        return HaraEvaluator(self.folder)

    def check_seats(self, seats: int, settings: Mapping[str, str]) -> None:
        name = settings["scenario"]
        if seats not in SCENARIOS[name].seats:
            raise SetupError(f"{SCENARIOS[name].title} takes {campaign.player_counts(name)}, not {seats}.")

    def is_over(self, state: State) -> bool:
        return state.phase == "over"

    def round(self, state: State) -> int:
        return state.round

    def scores(self, position: Position) -> Sequence[int]:
        state = position.state
        return [sum(state.script.score(player, state).values()) for player in state.players]

    def result(self, position: Position) -> Result:
        state = position.state
        winners, reason = (state.ending.winners, state.ending.reason) if state.ending else ([], "")
        sources = [state.script.score(player, state) for player in state.players]
        earned = campaign.earned(state, winners)
        if state.script.reward in earned and state.script.reward not in state.unlocked:
            reason += f" Reward: the card {position.box.abilities[state.script.reward]}."
        return Result(self.scores(position), winners, sources, reason, [each.side for each in state.players], earned)

    def sequels(self, position: Position) -> Sequence[tuple[str, Mapping[str, str]]]:
        return campaign.sequels(position)


RULES = Hara()
