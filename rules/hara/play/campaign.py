"""What carries from one game to the next: reward cards, scenarios won, and the next chapter."""

from collections.abc import Sequence

from rules.hara.play.scenario import scenario_of
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.state import Position, State


def won_mark(scenario: str) -> str:
    return f"scenario-{scenario}"


def earned(state: State, winners: Sequence[int]) -> list[str]:
    """What a win carries into later games: its mark, and the reward card unless its own champion lost."""
    scenario = scenario_of(state)
    if not winners or not scenario.rolls:
        return []
    deserved = all(player.seat in winners for player in state.players if player.champion == scenario.hero)
    return [won_mark(state.scenario), *([scenario.reward] if scenario.reward and deserved else [])]


def sequels(position: Position) -> list[str]:
    """After a scenario is won, the next. After Versus Arena, the winner's own, or else those open to all."""
    state = position.state
    if state.ending is None or not state.ending.winners:
        return []
    if scenario_of(state).rolls:
        names = list(SCENARIOS)
        return names[names.index(state.scenario) + 1 :][:1]
    heroes = {state.players[seat].champion for seat in state.ending.winners}
    names = [name for name, each in SCENARIOS.items() if each.hero in heroes]
    names = names or [name for name, each in SCENARIOS.items() if each.hero and not each.needs_hero]
    return sorted(names, key=lambda name: len(state.players) not in SCENARIOS[name].seats)
