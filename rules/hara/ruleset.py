"""Champions of Hara, as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from rules.core.errors import SetupError
from rules.core.evaluator import Evaluator
from rules.core.result import Result
from rules.core.ruleset import Ruleset
from rules.core.settings import Setting
from rules.hara import invariants, view
from rules.hara.box import changes, checks
from rules.hara.box.terms import MAX_SEATS
from rules.hara.box.types import Box
from rules.hara.play import campaign, rounds, setup
from rules.hara.play.scenario import scenario_of
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.state import Position, State
from rules.hara.words import titles
from rules.hara.words.wording import HaraWording


class Hara(Ruleset[State, Box]):
    id = "hara"
    title = "Champions of Hara"
    folder = Path(__file__).parent
    state_type = State
    box_type = Box
    seats = range(1, MAX_SEATS + 1)
    settings = (
        Setting("scenario", "Scenario", {name: titles.full_title(name) for name in SCENARIOS}),
        Setting("heroic", "Heroic", {"no": "No", "yes": "Yes: face Ame"}),
        Setting("unlocks", "Reward cards", {"earned": "Those won so far", "all": "All eight"}),
    )
    editions = (
        "1: our first cards",
        "2: cards that combine, and figures for each scenario",
        "3: stronger Corrupted in five scenarios",
    )
    keeps_vp = False
    campaign = True
    learning_seed = 10
    wording = HaraWording()

    box_in_play = staticmethod(changes.in_play)
    set_up = staticmethod(setup.set_up)
    step = staticmethod(rounds.step)
    hide = staticmethod(view.hide)
    redeal = staticmethod(view.redeal)
    check = staticmethod(invariants.check)

    @cached_property
    def evaluator(self) -> Evaluator[State, Box]:
        from rules.hara.bot.valuation import HaraEvaluator

        return HaraEvaluator()

    def mistakes(self, box: Box) -> Iterable[str]:
        return checks.mistakes(box, {name: each.reward for name, each in SCENARIOS.items()})

    def check_seats(self, seats: int, settings: Mapping[str, str]) -> None:
        name = settings["scenario"]
        if seats not in SCENARIOS[name].seats:
            raise SetupError(f"{SCENARIOS[name].title} takes {titles.player_counts(name)}, not {seats}.")

    def draws_on_campaign(self, settings: Mapping[str, str]) -> bool:
        return settings["unlocks"] != "all"

    def trial_is_over(self, began: State, state: State, seat: int) -> bool:
        """One turn, with the attacks that end it."""
        return True

    def is_set_up(self, state: State) -> bool:
        return state.round > 0

    def is_over(self, state: State) -> bool:
        return state.phase == "over"

    def round(self, state: State) -> int:
        return state.round

    def scores(self, position: Position) -> Sequence[int]:
        state = position.state
        return [sum(scenario_of(state).score(player, state).values()) for player in state.players]

    def result(self, position: Position) -> Result:
        state = position.state
        winners, reason = (state.ending.winners, state.ending.reason) if state.ending else ([], "")
        sources = [scenario_of(state).score(player, state) for player in state.players]
        earned = campaign.earned(state, winners)
        if scenario_of(state).reward in earned and scenario_of(state).reward not in state.unlocked:
            reason += f" Reward: the card {position.box.abilities[scenario_of(state).reward]}."
        return Result(self.scores(position), winners, sources, reason, [each.side for each in state.players], earned)

    def sequels(self, position: Position) -> Sequence[tuple[str, Mapping[str, str]]]:
        return [
            (f"{titles.full_title(name)} ({titles.player_counts(name)})", {"scenario": name, "heroic": "no"})
            for name in campaign.sequels(position)
        ]


RULES = Hara()
