"""What carries from one game to the next: reward cards, scenarios won, and the next chapter."""

from collections.abc import Mapping, Sequence

from rules.core.english import counted, listed
from rules.hara.scenarios import SCENARIOS
from rules.hara.state import Position, State


def full_title(scenario: str) -> str:
    return f"{scenario}. " * scenario.isdigit() + SCENARIOS[scenario].title


def player_counts(scenario: str) -> str:
    seats = SCENARIOS[scenario].seats
    if len(seats) == 1:
        return counted(seats[0], "player")
    return (
        f"{seats[0]} to {seats[-1]} players" if isinstance(seats, range) else f"{listed(map(str, seats), 'or')} players"
    )


def won_mark(scenario: str) -> str:
    return f"scenario-{scenario}"


def earned(state: State, winners: Sequence[int]) -> list[str]:
    """The reward card needs a win by the featured champion's side, or by anyone if that champion is absent."""
    script = state.script
    if not winners or not script.rolls:
        return []
    deserved = all(player.seat in winners for player in state.players if player.champion == script.hero)
    return [won_mark(state.scenario), *([script.reward] if script.reward and deserved else [])]


def sequels(position: Position) -> list[tuple[str, Mapping[str, str]]]:
    """After Versus Arena: the winner's own scenarios, or for a champion without any, those open to all."""
    state = position.state
    if state.script.rolls or state.ending is None or not state.ending.winners:
        return []
    heroes = {state.players[seat].champion for seat in state.ending.winners}
    names = [name for name, each in SCENARIOS.items() if each.hero in heroes]
    names = names or [name for name, each in SCENARIOS.items() if each.hero and not each.needs_hero]
    names.sort(key=lambda name: len(state.players) not in SCENARIOS[name].seats)
    return [(f"{full_title(name)} ({player_counts(name)})", {"scenario": name, "heroic": "no"}) for name in names]
